apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: prod-gpu-stack
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/clusters.git
    targetRevision: main
    path: apps
  destination:
    name: in-cluster
    namespace: argocd
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
