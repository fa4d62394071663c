apiVersion: v1
kind: ConfigMap
metadata:
  name: notes
  namespace: gpu-operator
data:
  owner: platform
