apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA L4, which the charts' defaults suit
