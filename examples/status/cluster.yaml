apiVersion: bundler/v1
kind: Cluster
stock: false
components:
  gpu-operator: {enabled: true}
pools:
  system: {nodeSelector: {nodeGroup: system}}
gpuPools:
  train: {nodeSelector: {nodeGroup: gpu-worker}}
