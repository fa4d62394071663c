apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA B300
requires:
  - {of: gpu-operator, range: ">=v25.10.0", reason: that release added the B300}
