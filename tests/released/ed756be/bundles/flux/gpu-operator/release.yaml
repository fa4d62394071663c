apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: gpu-stack-gpu-operator
  namespace: flux-system
spec:
  interval: "1h"
  url: https://helm.ngc.nvidia.com/nvidia
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: gpu-operator
  namespace: flux-system
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  interval: "10m"
  timeout: "15m"
  releaseName: gpu-operator
  targetNamespace: gpu-operator
  storageNamespace: gpu-operator
  chart:
    spec:
      chart: gpu-operator
      version: v26.7.0
      sourceRef:
        kind: HelmRepository
        name: gpu-stack-gpu-operator
  install:
    createNamespace: true
    crds: CreateReplace
    strategy:
      name: RetryOnFailure
      retryInterval: "2m"
  upgrade:
    crds: CreateReplace
    strategy:
      name: RetryOnFailure
      retryInterval: "2m"
  valuesFrom:
  - kind: ConfigMap
    name: gpu-stack-gpu-operator-values
