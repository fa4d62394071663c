# A section with `enabled: false` is passed over without a rule.
apiVersion: bundler/v1
kind: Images
rules:
  - kinds: [ClusterPolicy]
    at:
      - [spec, vfioManager]
      - [spec, vgpuManager]
      - [spec, vgpuDeviceManager]
      - [spec, sandboxDevicePlugin]
      - [spec, kataSandboxDevicePlugin]
      - [spec, kataManager]
      - [spec, ccManager]
    when: [{at: [spec, sandboxWorkloads, enabled], negate: true}]
    unused: true
  # NVIDIADriver objects name these instead.
  - kinds: [ClusterPolicy]
    at: [[spec, driver], [spec, gds], [spec, gdrcopy]]
    when: [{at: [spec, driver, useNvidiaDriverCRD]}]
    unused: true
  - kinds: [ClusterPolicy]
    at: [[spec, driver]]
    when: [{at: [spec, driver, usePrecompiled]}]
    suffix: "-{kernel}-{os}"
  - kinds: [ClusterPolicy]
    at: [[spec, driver], [spec, gds], [spec, gdrcopy], [spec, vgpuManager]]
    suffix: "-{os}"
  - kinds: [NVIDIADriver]
    at: [[spec]]
    when: [{at: [spec, usePrecompiled]}]
    suffix: "-{kernel}-{os}"
  - kinds: [NVIDIADriver]
    at: [[spec], [spec, gds], [spec, gdrcopy]]
    suffix: "-{os}"
    takesSecretNames: true
  - kinds: [ClusterPolicy]
    at:
      - [spec, driver]
      - [spec, gds]
      - [spec, gdrcopy]
      - [spec, toolkit]
      - [spec, devicePlugin]
      - [spec, gfd]
      - [spec, dcgm]
      - [spec, dcgmExporter]
      - [spec, migManager]
      - [spec, nodeStatusExporter]
      - [spec, validator]
      - [spec, vfioManager]
      - [spec, vgpuManager]
      - [spec, vgpuDeviceManager]
      - [spec, sandboxDevicePlugin]
    takesSecretNames: true
  # These run inside the operands' pods.
  - kinds: [Deployment]
    toldAs: [DRIVER_MANAGER_IMAGE, VALIDATOR_IMAGE]
    secretElsewhere: true
