apiVersion: bundler/v1
kind: Overlay
summary: NIM on AMD's GPUs
criteria: {accelerator: mi300x, platform: nim}
refuse: NIM runs only on NVIDIA's GPUs
