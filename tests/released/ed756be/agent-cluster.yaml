apiVersion: bundler/v1
kind: Cluster
stock: false
pools:
  accelerated: {nodeSelector: {nodeGroup: gpu-worker}}
components:
  agent: {enabled: true, values: {level: debug}}
