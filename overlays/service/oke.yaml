apiVersion: bundler/v1
kind: Overlay
summary: Oracle Kubernetes Engine
notes:
  - code: host-prerequisite
    message: OKE's NVIDIA GPU Plugin add-on is a second device plugin, and must be off.
    hint: For Oracle Linux's GPU images pass --os ol. If another image has a driver, set gpu-operator:driver.enabled=false.
