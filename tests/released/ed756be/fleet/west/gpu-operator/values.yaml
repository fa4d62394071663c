daemonsets:
  tolerations:
  - effect: NoSchedule
    key: nvidia.com/gpu
    operator: Exists
  - effect: NoSchedule
    key: dedicated
    operator: Equal
    value: gpu
mig:
  strategy: mixed
node-feature-discovery:
  gc:
    nodeSelector:
      nodeGroup: system
  master:
    nodeSelector:
      nodeGroup: system
  worker:
    tolerations:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
      operator: Equal
      value: ""
    - effect: NoSchedule
      key: nvidia.com/gpu
      operator: Exists
    - effect: NoSchedule
      key: dedicated
      operator: Equal
      value: gpu
operator:
  nodeSelector:
    nodeGroup: system
