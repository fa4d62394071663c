apiVersion: bundler/v1
kind: Overlay
summary: AMD's GPUs on clouds that have none
criteria: {service: [lke, mk8s], accelerator: mi300x}
refuse: that cloud offers NVIDIA's GPUs only
