apiVersion: bundler/v1
kind: Cluster
name: west
stock: false
deployer: argocd
repo: https://git.example.com/clusters.git
repoPath: west
revision: main
argocd:
  destination: west
pools:
  accelerated:
    nodeSelector:
      nodeGroup: gpu-worker
    tolerations:
    - dedicated=gpu:NoSchedule
  system:
    nodeSelector:
      nodeGroup: system
components:
  cert-manager:
    enabled: false
  gpu-operator:
    enabled: true
    manifests:
      after:
      - apiVersion: v1
        data:
          owner: platform
        kind: ConfigMap
        metadata:
          name: notes
    values:
      mig:
        strategy: mixed
