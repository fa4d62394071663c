apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: gpu-fleet
  namespace: argocd
spec:
  goTemplate: true
  goTemplateOptions:
  - missingkey=error
  syncPolicy:
    preserveResourcesOnDeletion: true
  ignoreApplicationDifferences:
  - jsonPointers:
    - /spec/syncPolicy/automated
  template:
    metadata:
      name: '{{ .cluster }}-gpu-stack'
    spec:
      project: default
      source:
        repoURL: https://git.example.com/clusters.git
        targetRevision: main
        path: '{{ .cluster }}/apps'
      destination:
        name: in-cluster
        namespace: argocd
      syncPolicy:
        automated:
          prune: true
          selfHeal: true
  generators:
  - list:
      elements:
      - cluster: east
      - cluster: west
