apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  name: gpu-stack-cert-manager
  namespace: flux-system
spec:
  interval: "1h"
  url: https://charts.jetstack.io
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: cert-manager
  namespace: flux-system
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  interval: "10m"
  timeout: "15m"
  releaseName: cert-manager
  targetNamespace: cert-manager
  storageNamespace: cert-manager
  chart:
    spec:
      chart: cert-manager
      version: v1.21.1
      sourceRef:
        kind: HelmRepository
        name: gpu-stack-cert-manager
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
    name: gpu-stack-cert-manager-values
