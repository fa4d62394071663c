apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA RTX PRO 6000 Blackwell Server Edition
requires:
  - {of: gpu-operator, range: ">=v25.3.0", reason: no older release lists the RTX PRO 6000}
notes:
  - code: host-prerequisite
    message: On some hosts CUDA fails to start on the RTX PRO 6000 while Heterogeneous Memory Management is on.
    hint: If it does, turn HMM off for the nvidia-uvm module, through gpu-operator:driver.kernelModuleConfig.
