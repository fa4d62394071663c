apiVersion: bundler/v1
kind: Overlay
summary: Training on GPUs that are built to work across nodes
criteria: {intent: training, os: ubuntu, accelerator: [h100, a100, h200, gh200, b200, b300, gb200, gb300]}
components:
  gpu-operator:
    variants:
      # GPUDirect RDMA needs no value: NVIDIA recommends DMA-BUF, which the open kernel modules have.
      # GDRCopy is left to the user, as a change to the driver's pods evicts running jobs.
      - versions: ">=v23.9.2"
        unless: {gdrcopy.enabled: "*", driver.enabled: false, driver.usePrecompiled: true}
        notes:
          - code: recommended-setting
            message: GDRCopy speeds up small transfers between nodes. It is off, as turning it on restarts each node's driver.
            hint: Set gpu-operator:gdrcopy.enabled=true in a new cluster, or when jobs may be evicted.
