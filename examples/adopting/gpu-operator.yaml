apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: nvidia-gpu-operator
  namespace: argocd
spec:
  project: platform
  destination: {server: "https://kubernetes.default.svc", namespace: gpu}
  source:
    repoURL: https://helm.ngc.nvidia.com/nvidia
    chart: gpu-operator
    targetRevision: v25.10.1
    helm:
      values: |
        driver: {enabled: false}
        daemonsets:
          nodeSelector: {nodeGroup: gpu-worker}
        operator:
          nodeSelector: {nodeGroup: system}
        node-feature-discovery:
          master: {nodeSelector: {nodeGroup: system}}
          gc: {nodeSelector: {nodeGroup: system}}
  syncPolicy:
    automated: {prune: true}
