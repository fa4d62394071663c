apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: east-gpu-operator
  namespace: argocd
  annotations:
    argocd.argoproj.io/sync-wave: "0"
spec:
  project: default
  sources:
  - repoURL: https://helm.ngc.nvidia.com/nvidia
    chart: gpu-operator
    targetRevision: v26.7.0
    helm:
      releaseName: gpu-operator
      valueFiles:
      - $values/east/gpu-operator/values.yaml
  - repoURL: https://git.example.com/clusters.git
    targetRevision: main
    ref: values
  - repoURL: https://git.example.com/clusters.git
    targetRevision: main
    path: east/gpu-operator/after
  destination:
    name: east
    namespace: gpu-operator
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    syncOptions:
    - CreateNamespace=true
    - ServerSideApply=true
    retry:
      limit: 20
      backoff:
        duration: "10s"
        factor: 2
        maxDuration: "3m"
    managedNamespaceMetadata:
      labels:
        pod-security.kubernetes.io/enforce: privileged
