apiVersion: helm.cattle.io/v1
kind: HelmChart
metadata:
  name: cert-manager
  namespace: kube-system
spec:
  repo: https://charts.jetstack.io
  chart: cert-manager
  version: v1.21.1
  targetNamespace: cert-manager
  createNamespace: true
  failurePolicy: abort
  timeout: "15m"
  valuesContent: |
    cainjector:
      nodeSelector:
        nodeGroup: system
    nodeSelector:
      nodeGroup: system
    startupapicheck:
      nodeSelector:
        nodeGroup: system
    webhook:
      nodeSelector:
        nodeGroup: system
