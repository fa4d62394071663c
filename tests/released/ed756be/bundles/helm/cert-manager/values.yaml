cainjector:
  nodeSelector:
    nodeGroup: system
nodeSelector:
  nodeGroup: system
startupapicheck:
  nodeSelector:
    nodeGroup: system
webhook:
  nodeSelector:
    nodeGroup: system
