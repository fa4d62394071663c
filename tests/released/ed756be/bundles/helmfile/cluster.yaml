apiVersion: bundler/v1
kind: Cluster
name: prod
stock: false
deployer: helmfile
repo: https://git.example.com/clusters.git
revision: main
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
    enabled: true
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
