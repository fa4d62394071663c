apiVersion: bundler/v1
kind: Images
rules:
  - kinds: [NicClusterPolicy]
    at: [[spec, ofedDriver]]
    when: [{at: [spec, ofedDriver, forcePrecompiled]}]
    suffix: "-{kernel}-{os}-{arch}"
  - kinds: [NicClusterPolicy]
    at: [[spec, ofedDriver]]
    suffix: "-{os}-{arch}"
  - kinds: [NicClusterPolicy]
    at:
      - [spec, ofedDriver]
      - [spec, rdmaSharedDevicePlugin]
      - [spec, sriovDevicePlugin]
      - [spec, ibKubernetes]
      - [spec, nvIpam]
      - [spec, nicFeatureDiscovery]
      - [spec, docaTelemetryService]
      - [spec, secondaryNetwork, multus]
      - [spec, secondaryNetwork, cniPlugins]
      - [spec, secondaryNetwork, ipoib]
    takesSecretNames: true
  # It runs inside the driver's pods.
  - kinds: [Deployment]
    toldAs: [OFED_INIT_CONTAINER_IMAGE]
    secretElsewhere: true
