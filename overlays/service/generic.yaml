apiVersion: bundler/v1
kind: Overlay
summary: Any other conformant Kubernetes, which the charts' defaults suit
