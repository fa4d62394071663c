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

downloads:
  - kinds: [ClusterPolicy]
    when:
      - {at: [spec, driver, enabled], default: true}
      - {at: [spec, driver, useNvidiaDriverCRD], negate: true}
      - {at: [spec, driver, usePrecompiled], negate: true}
      - {at: [spec, driver, repoConfig, configMapName], negate: true}
    says: &packages Each driver pod downloads its kernel's headers and packages from the OS's repositories as it starts.
    hint: &mirror Mirror those, and name the mirror in a ConfigMap at driver.repoConfig.configMapName, or use a precompiled driver.
  - kinds: [NVIDIADriver]
    when:
      - {at: [spec, usePrecompiled], negate: true}
      - {at: [spec, repoConfig, name], negate: true}
    says: *packages
    hint: *mirror
