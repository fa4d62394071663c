apiVersion: v1
kind: Node
metadata: {name: gpu-1, labels: {nodeGroup: gpu-worker}}
