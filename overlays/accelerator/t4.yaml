apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA T4, which the charts' defaults suit
