apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA's NIM inference services
components:
  k8s-nim-operator: {enabled: true}
