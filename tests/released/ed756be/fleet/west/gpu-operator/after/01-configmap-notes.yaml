apiVersion: v1
kind: ConfigMap
metadata:
  name: notes
  namespace: gpu-operator
  annotations:
    argocd.argoproj.io/sync-wave: "1"
    argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
data:
  owner: platform
