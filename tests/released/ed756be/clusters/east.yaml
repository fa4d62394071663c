apiVersion: bundler/v1
kind: Cluster
name: east
extends: ../cluster.yaml
deployer: argocd
components:
  cert-manager: {enabled: false}
