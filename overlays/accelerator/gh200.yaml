apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA GH200 Grace Hopper
requires:
  - {of: gpu-operator, range: ">=v23.9.1", reason: that release added the GH200}
  - {of: gpu-operator, range: ">=v24.3.0", severity: warning, reason: before it the GH200 was a preview}
components:
  gpu-operator:
    # It runs on the open kernel modules alone, which `auto` does not choose on older driver branches.
    variants:
      - versions: ">=v25.3.0"
        unless: {driver.enabled: false}
        values: {driver: {kernelModuleType: open}}
      - versions: ">=v23.9.1 <v25.3.0"
        unless: {driver.enabled: false}
        values: {driver: {useOpenKernelModules: true}}
notes:
  - code: host-prerequisite
    message: GH200 nodes need NVIDIA's Linux kernel, started with init_on_alloc=0 and memhp_default_state=online_movable.
