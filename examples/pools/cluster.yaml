apiVersion: bundler/v1
kind: Cluster
pools:
  system: {nodeSelector: {nodeGroup: system}}
gpuPools:
  train:
    nodeSelector: {nodeGroup: train}
    tolerations: ["dedicated=training:NoSchedule"]
    accelerator: h100
  infer:
    nodeSelector: {nodeGroup: infer}
    accelerator: l40s
    sharing: {timeSlicing: 4}
  slices:
    nodeSelector: {nodeGroup: slices}
    accelerator: h100
    mig: {1g.10gb: 7}
