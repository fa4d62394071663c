apiVersion: helm.cattle.io/v1
kind: HelmChart
metadata:
  name: gpu-operator
  namespace: kube-system
spec:
  repo: https://helm.ngc.nvidia.com/nvidia
  chart: gpu-operator
  version: v26.7.0
  targetNamespace: gpu-operator
  createNamespace: true
  failurePolicy: abort
  timeout: "15m"
  valuesContent: |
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
