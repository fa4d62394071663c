apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: gpu-fleet
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/clusters.git
    targetRevision: main
    path: "."
    directory:
      include: applicationset.yaml
  destination:
    name: in-cluster
    namespace: argocd
  syncPolicy:
    automated:
      prune: true
      selfHeal: true
    syncOptions:
    - ServerSideApply=true
