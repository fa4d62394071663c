apiVersion: bundler/v1
kind: Cluster
name: west
extends: ../cluster.yaml
deployer: argocd
components:
  cert-manager: {enabled: false}
