apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: gpu-stack-cert-manager
  namespace: flux-system
spec:
  interval: "10m"
  retryInterval: "30s"
  sourceRef:
    kind: GitRepository
    name: gpu-stack
  path: "./cert-manager"
  prune: true
  deletionPolicy: Orphan
  wait: true
  timeout: "15m"
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: gpu-stack-gpu-operator
  namespace: flux-system
spec:
  interval: "10m"
  retryInterval: "30s"
  sourceRef:
    kind: GitRepository
    name: gpu-stack
  path: "./gpu-operator"
  prune: true
  deletionPolicy: Orphan
  wait: true
  timeout: "15m"
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: gpu-stack-gpu-operator-after
  namespace: flux-system
spec:
  interval: "10m"
  retryInterval: "30s"
  sourceRef:
    kind: GitRepository
    name: gpu-stack
  path: "./gpu-operator/after"
  prune: true
  deletionPolicy: Orphan
  dependsOn:
  - name: gpu-stack-gpu-operator
  wait: true
  timeout: "15m"
