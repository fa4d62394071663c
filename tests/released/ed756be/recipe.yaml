apiVersion: bundler/v1
kind: Recipe
criteria: {}
overlays: []
components:
  cert-manager:
    version: v1.21.1
    namespace: cert-manager
    chart:
      name: cert-manager
      repository: https://charts.jetstack.io
  gpu-operator:
    version: v26.7.0
    namespace: gpu-operator
    chart:
      name: gpu-operator
      repository: https://helm.ngc.nvidia.com/nvidia
    values:
      mig:
        strategy: mixed
    manifests:
      after:
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: notes
        data:
          owner: platform
