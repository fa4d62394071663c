# Written by `bundler golden update`. Do not edit.
apiVersion: bundler/v1
kind: GoldenDigests
facts: fbfc77fa79fe7d6bb3140ab4825b0b7ac44880b80d439936c54697f441ac7a45
goldens:
- {number: 1, name: east, digest: fd36b664039caa67041b678415b5e32b03c604ae3c797d7061521d1c9cf56067}
- {number: 2, name: west, digest: "20ae5f00940f49c75c7fd8c6f9e6cac9a4de33cdf046b0c82ba78806f9ba312d"}
