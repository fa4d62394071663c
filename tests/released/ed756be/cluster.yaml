apiVersion: bundler/v1
kind: Cluster
name: prod
stock: false
repo: https://git.example.com/clusters.git
revision: main
pools:
  system: {nodeSelector: {nodeGroup: system}}
  accelerated:
    nodeSelector: {nodeGroup: gpu-worker}
    tolerations: ["dedicated=gpu:NoSchedule"]
components:
  cert-manager: {enabled: true}
  gpu-operator:
    enabled: true
    values: {mig: {strategy: mixed}}
    manifests:
      after:
        - {apiVersion: v1, kind: ConfigMap, metadata: {name: notes}, data: {owner: platform}}
