apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: gpu-stack
  namespace: flux-system
spec:
  interval: "1m"
  url: https://git.example.com/clusters.git
  ref:
    branch: main
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: gpu-stack
  namespace: flux-system
spec:
  interval: "10m"
  retryInterval: "30s"
  sourceRef:
    kind: GitRepository
    name: gpu-stack
  path: "./"
  prune: true
  deletionPolicy: Orphan
