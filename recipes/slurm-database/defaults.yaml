apiVersion: bundler/v1
kind: Defaults
manifests:
  after: [database.yaml]
