# What the operator does with its custom resources, read in the source of each release in `known`.
apiVersion: bundler/v1
kind: Operands
known: ">=v22.9.0 <=v26.7.0"

discovery:
  labeller: nfd-worker
  prefix: feature.node.kubernetes.io/
  gpuLabels:
    - feature.node.kubernetes.io/pci-10de.present
    - feature.node.kubernetes.io/pci-0302_10de.present
    - feature.node.kubernetes.io/pci-0300_10de.present
  osLabels:
    id: &id feature.node.kubernetes.io/system-os_release.ID
    version: &version feature.node.kubernetes.io/system-os_release.VERSION_ID
    major: &major feature.node.kubernetes.io/system-os_release.VERSION_ID.major
    kernel: &kernel feature.node.kubernetes.io/kernel-version.full
  # For names whose first word and first number are not the ID and VERSION_ID of os-release.
  osImages:
    - {id: ubuntu, matches: '^Ubuntu (\d+\.\d+)'}
    - {id: rhcos, matches: '^Red Hat Enterprise Linux CoreOS (4)(\d\d)\.'}
    - {id: rhel, matches: '^Red Hat Enterprise Linux (?:CoreOS )?(\d+\.\d+)'}
    - {id: ol, matches: '^Oracle Linux \D*(\d+\.\d+)'}
    - {id: sles, matches: '^SUSE Linux Enterprise Server (\d+)(?: SP(\d+))?'}
    - {id: amzn, matches: '^Amazon Linux (\d+)'}
    - {id: gardenlinux, matches: '^Garden Linux (\d+\.\d+)'}
    - {id: cos, matches: '^Container-Optimized OS'}
  signs:
    - says: they offer the resource nvidia.com/gpu or a MIG slice
      when: [{at: [resources], matches: 'nvidia\.com/(gpu|mig-)'}]
    - says: their cloud labels them as NVIDIA nodes
      when:
        - anyOf:
            - {at: [labels, cloud.google.com/gke-accelerator], matches: ^nvidia}
            - {at: [labels, k8s.amazonaws.com/accelerator], matches: ^nvidia}
            - {at: [labels, eks.amazonaws.com/instance-gpu-manufacturer], equals: nvidia}
            - {at: [labels, karpenter.k8s.aws/instance-gpu-manufacturer], equals: nvidia}
            - {at: [labels, kubernetes.azure.com/accelerator], equals: nvidia}
            - {at: [labels, karpenter.azure.com/sku-gpu-manufacturer], equals: nvidia}
            - {at: [labels, doks.digitalocean.com/gpu-brand], equals: nvidia}
            - {at: [labels, accelerator], matches: ^nvidia}
            - {at: [labels, nvidia.com/gpu], equals: "true"}
            - {at: [labels, nvidia.com/gpu.present], equals: "true"}
    - says: their instance type has NVIDIA GPUs
      when:
        # The families of AWS, Google, Azure and Oracle, less those with AMD GPUs or FPGAs.
        - at: [labels, node.kubernetes.io/instance-type]
          matches: '^(p\d|gr?\d)[a-z0-9-]*\.|^(a[234]x?|g[24])-|(?i:^Standard_N[CDV])|^(BM|VM)\.GPU'
        - at: [labels, node.kubernetes.io/instance-type]
          matches: '^g4ad|MI\d{3}|(?i:_NV\d+as_v4|_V710)'
          negate: true
  lateLabels: [feature.node.kubernetes.io/, nvidia.com/]
  hostDriverLabels: {nvidia.com/gpu.deploy.driver: pre-installed}
  tolerationValues: [[daemonsets, tolerations], [node-feature-discovery, worker, tolerations]]
  poolLabels: [nvidia.com/gpu.deploy.operands, nvidia.com/device-plugin.config, nvidia.com/mig.config]
  hardware:
    # The instance types of AWS, Google, Azure and Oracle that have an A100 or a later training GPU.
    - when:
        - {at: [labels, nvidia.com/gpu.product], exists: false}
        - at: [labels, node.kubernetes.io/instance-type]
          matches: '^p[4-6][a-z0-9-]*\.|^a[234]x?-|(?i:[AH]100|H200|B[23]00|^Standard_ND96asr_v4)|^BM\.GPU4'
      labels: {nvidia.com/mig.capable: "true"}

labelling:
  resources: [ClusterPolicy, GPUCluster]
  present: nvidia.com/gpu.present
  prefix: nvidia.com/gpu.deploy.
  fillsEmpty: ">=v26.7.0"
  driverResources:
    - name: driver
      versions: ">=v23.9.0"
      when:
        - {at: [ClusterPolicy, spec, driver, enabled], default: true}
        - {at: [ClusterPolicy, spec, driver, useNvidiaDriverCRD]}
  # The first profile that holds decides. A node that none fits is left as it is.
  profiles:
    - says: the operator sees no GPU on it
      when:
        - {at: [gpu], negate: true}
        - anyOf: [{versions: ">=v26.7.0"}, {at: [labels, nvidia.com/gpu.present], equals: "true"}]
    - says: the GPUCluster stack does not use it
      when: [&gpu {at: [gpu]}, {at: [GPUCluster]}]
      versions: ">=v26.7.0"
      writes:
        - {name: driver}
        - {name: dra-driver}
        - {name: dra-validator}
        - {name: dcgm-dra}
        - {name: dcgm-exporter-dra}
      keeps: [vgpu-manager]
    - says: it is labelled nvidia.com/gpu.deploy.operands=false
      when: [*gpu, {at: [labels, nvidia.com/gpu.deploy.operands], equals: "false"}]
      optOut: true
    - says: its GPU workload is vm-passthrough, in kata mode
      versions: ">=v26.3.0"
      when:
        - *gpu
        - &sandbox {at: [ClusterPolicy, spec, sandboxWorkloads, enabled]}
        - &passthrough
          anyOf:
            - {at: [labels, nvidia.com/gpu.workload.config], equals: vm-passthrough}
            - allOf:
                - &unset
                  at: [labels, nvidia.com/gpu.workload.config]
                  matches: ^(container|vm-passthrough|vm-vgpu)$
                  negate: true
                - {at: [ClusterPolicy, spec, sandboxWorkloads, defaultWorkload], equals: vm-passthrough}
        - &kata {at: [ClusterPolicy, spec, sandboxWorkloads, mode], equals: kata}
      writes:
        - {name: kata-sandbox-device-plugin}
        - {name: sandbox-validator}
        - {name: vfio-manager}
        - {name: kata-manager}
        - {name: cc-manager}
        - &client {name: client, versions: ">=v26.7.0"}
    - says: its GPU workload is vm-passthrough
      when: [*gpu, *sandbox, *passthrough]
      writes:
        - {name: sandbox-device-plugin}
        - {name: sandbox-validator}
        - {name: vfio-manager}
        - {name: kata-manager, versions: ">=v23.6.0"}
        - {name: cc-manager, versions: ">=v23.6.0"}
        - *client
    - says: its GPU workload is vm-vgpu
      when:
        - *gpu
        - *sandbox
        - anyOf:
            - {at: [labels, nvidia.com/gpu.workload.config], equals: vm-vgpu}
            - allOf:
                - *unset
                - {at: [ClusterPolicy, spec, sandboxWorkloads, defaultWorkload], equals: vm-vgpu}
      writes:
        - {name: sandbox-device-plugin}
        - {name: sandbox-validator}
        - {name: vgpu-manager}
        - {name: vgpu-device-manager}
        - {name: cc-manager, versions: ">=v23.6.0"}
        - *client
    - says: its GPU workload is container
      when: [*gpu]
      writes:
        - {name: driver}
        - {name: container-toolkit}
        - {name: operator-validator}
        - {name: device-plugin}
        - {name: dcgm}
        - {name: dcgm-exporter}
        - {name: gpu-feature-discovery}
        - {name: node-status-exporter}
        - *client
        - name: mig-manager
          unless: its labels do not show a GPU that can do MIG
          when:
            - {at: [labels, nvidia.com/gpu.deploy.mig-manager], exists: false}
            - {at: [labels, nvidia.com/vgpu.host-driver-version], negate: true}
            - anyOf:
                - {at: [labels, nvidia.com/mig.capable], equals: "true"}
                - allOf:
                    - {at: [labels, nvidia.com/mig.capable], exists: false}
                    - {at: [labels, nvidia.com/gpu.product], matches: "(?i)h100|a100|a30"}

facts:
  os:
    - {labels: [*id, *version]}
  # The suffix of the driver's image.
  osTag:
    - versions: ">=v26.7.0"
      when: [{at: [labels, *id], matches: ^(rhel|rocky|ol)$}]
      labels: [*id, *version]
      selects: [*id, *major]
      replace: &majorOnly [['\..*', ""]]
    - versions: ">=v26.3.0"
      when:
        - anyOf:
            - {at: [labels, *id], equals: rocky}
            - allOf: [{at: [labels, *id], equals: rhel}, {at: [labels, *version], matches: '^\d\d'}]
      labels: [*id, *version]
      replace: *majorOnly
    - {labels: [*id, *version]}
  kernel:
    - {labels: [*kernel]}
  kernelName:
    - labels: [*kernel]
      replace: [["(x86_64|aarch64)(_64k)?", ""], [_, .], ['\.$', ""]]
      lower: true
  # On OpenShift the driver is built for each RHCOS release.
  rhcos:
    - when: [{at: [labels, node.openshift.io/os_id]}, {at: [labels, &ostree feature.node.kubernetes.io/system-os_release.OSTREE_VERSION]}]
      labels: [*ostree]
      replace: [[^, "-"]]
    - {labels: []}

resources:
  - apiGroup: nvidia.com
    kind: ClusterPolicy
    needsGpuNode: true
    tolerationsAt: [spec, daemonsets, tolerations]
    halts:
      - when: [&driver {at: [spec, driver, enabled], default: true}, &precompiled {at: [spec, driver, usePrecompiled]}]
        versions: ">=v23.3.0"
        fact: kernel
        under: os
        says: with precompiled drivers, it stops at a kernel that two OS versions share
    operands:
      - name: nvidia-driver-daemonset{rhcos}
        when:
          - *driver
          - &ownDriver {at: [spec, driver, useNvidiaDriverCRD], negate: true}
          - {at: [spec, driver, usePrecompiled], negate: true}
        deployLabel: driver
        onePer: [rhcos]
        hostNetwork: [{at: [spec, driver, hostNetwork]}]
        tolerations: &gpuTaint [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
      - name: nvidia-driver-daemonset-{kernelName}-{os}
        when: [*driver, *ownDriver, *precompiled]
        deployLabel: driver
        onePer: [kernelName]
        hostNetwork: [{at: [spec, driver, hostNetwork]}]
        tolerations: *gpuTaint
      - name: nvidia-container-toolkit-daemonset
        when: [{at: [spec, toolkit, enabled], default: true}]
        deployLabel: container-toolkit
        hostNetwork: [{at: [spec, toolkit, hostNetwork]}]
        tolerations: *gpuTaint
      - name: nvidia-operator-validator
        deployLabel: operator-validator
        hostNetwork: [{at: [spec, validator, hostNetwork]}]
        tolerations: *gpuTaint
      - name: nvidia-device-plugin-daemonset
        when: [&plugin {at: [spec, devicePlugin, enabled], default: true}]
        deployLabel: device-plugin
        hostNetwork: [{at: [spec, devicePlugin, hostNetwork]}]
        tolerations: *gpuTaint
      - name: nvidia-device-plugin-mps-control-daemon
        versions: ">=v24.3.0"
        when: [*plugin]
        deployLabel: device-plugin
        nodeSelector: {nvidia.com/mps.capable: "true"}
        hostNetwork: [{at: [spec, devicePlugin, hostNetwork]}]
        tolerations: *gpuTaint
      - name: nvidia-dcgm
        when: [{at: [spec, dcgm, enabled], default: true}]
        deployLabel: dcgm
        hostNetwork: [{anyOf: [{versions: "<v24.6.0"}, {at: [spec, dcgm, hostNetwork]}]}]
        tolerations: *gpuTaint
      - name: nvidia-dcgm-exporter
        when: [{at: [spec, dcgmExporter, enabled], default: true}]
        deployLabel: dcgm-exporter
        hostNetwork: [{at: [spec, dcgmExporter, hostNetwork]}]
        tolerations: *gpuTaint
      - name: gpu-feature-discovery
        when: [{at: [spec, gfd, enabled], default: true}]
        deployLabel: gpu-feature-discovery
        hostNetwork: [{at: [spec, gfd, hostNetwork]}]
        tolerations: *gpuTaint
      - name: nvidia-mig-manager
        when: [{at: [spec, migManager, enabled], default: true}]
        deployLabel: mig-manager
        hostNetwork: [{at: [spec, migManager, hostNetwork]}]
        tolerations: *gpuTaint
      - name: nvidia-node-status-exporter
        when: [{at: [spec, nodeStatusExporter, enabled]}]
        deployLabel: node-status-exporter
        tolerations: *gpuTaint
      - name: nvidia-sandbox-validator
        when: [*sandbox]
        deployLabel: sandbox-validator
        tolerations: *gpuTaint
      - name: nvidia-sandbox-device-plugin-daemonset
        when:
          - *sandbox
          - {at: [spec, sandboxDevicePlugin, enabled]}
          - anyOf:
              - {versions: "<v26.3.0"}
              - {at: [spec, sandboxWorkloads, mode], default: kubevirt, equals: kubevirt}
        deployLabel: sandbox-device-plugin
        tolerations: *gpuTaint
      - name: nvidia-kata-sandbox-device-plugin-daemonset
        versions: ">=v26.3.0"
        when: [*sandbox, *kata, {at: [spec, kataSandboxDevicePlugin, enabled]}]
        deployLabel: kata-sandbox-device-plugin
        tolerations: *gpuTaint
      - name: nvidia-vfio-manager
        when: [*sandbox, {at: [spec, vfioManager, enabled]}]
        deployLabel: vfio-manager
        tolerations: *gpuTaint
      - name: nvidia-vgpu-manager-daemonset{rhcos}
        when: [*sandbox, {at: [spec, vgpuManager, enabled]}, {anyOf: [{versions: "<v24.3.0"}, *ownDriver]}]
        deployLabel: vgpu-manager
        onePer: [rhcos]
        tolerations: *gpuTaint
      - name: nvidia-vgpu-device-manager
        versions: "<v26.7.0"
        when: &vgpuDevices [*sandbox, {at: [spec, vgpuDeviceManager, enabled]}]
        deployLabel: vgpu-device-manager
      - name: nvidia-vgpu-device-manager
        versions: ">=v26.7.0"
        when: *vgpuDevices
        deployLabel: vgpu-device-manager
        tolerations: *gpuTaint
      - name: nvidia-kata-manager
        versions: ">=v23.6.0 <v26.7.0"
        when: [*sandbox, {at: [spec, kataManager, enabled]}]
        deployLabel: kata-manager
        tolerations: *gpuTaint
      - name: nvidia-cc-manager
        versions: ">=v23.6.0 <v26.3.0"
        when: [*sandbox, &cc {at: [spec, ccManager, enabled]}]
        deployLabel: cc-manager
        nodeSelector: {nvidia.com/cc.capable: "true"}
        tolerations: *gpuTaint
      - name: nvidia-cc-manager
        versions: ">=v26.3.0"
        when: [*sandbox, *kata, *cc]
        deployLabel: cc-manager
        tolerations: *gpuTaint

  - apiGroup: nvidia.com
    kind: NVIDIADriver
    versions: ">=v23.9.0"
    when:
      - anyOf:
          - {at: [ClusterPolicy, spec, driver, useNvidiaDriverCRD]}
          - {allOf: [{versions: "<v26.3.0"}, {at: [ClusterPolicy]}]}
          - {at: [GPUCluster]}
    needsGpuNode: true
    podAt: [spec]
    claims:
      - versions: ">=v26.7.0"
        fallback: [{at: [spec, default]}]
        label: nvidia.com/gpu-operator.driver.owner
      - {}
    # Each name gets a hash of the resource's UID, which nothing can know before the install.
    operands:
      - name: nvidia-{spec.driverType|gpu}-driver-{osTag}
        when:
          - &guest {at: [spec, driverType], equals: vgpu-host-manager, negate: true}
          - {at: [spec, usePrecompiled], negate: true}
        deployLabel: driver
        onePer: [osTag, rhcos]
        tolerations: *gpuTaint
        ifIdle: &churn the operator creates and deletes this DaemonSet without end
      - name: nvidia-{spec.driverType|gpu}-driver-{osTag}
        when: [*guest, {at: [spec, usePrecompiled]}]
        deployLabel: driver
        onePer: [osTag, kernel]
        tolerations: *gpuTaint
        ifIdle: *churn
      - name: nvidia-vgpu-host-manager-driver-{osTag}
        when: [{at: [spec, driverType], equals: vgpu-host-manager}]
        deployLabel: vgpu-manager
        onePer: [osTag, rhcos]
        tolerations: *gpuTaint

  - apiGroup: nvidia.com
    kind: GPUCluster
    versions: ">=v26.7.0"
    addedTolerationsAt: [spec, daemonsets, tolerations]
    operands:
      - {name: nvidia-dra-driver-kubelet-plugin, deployLabel: dra-driver}
      - {name: nvidia-dra-validator, deployLabel: dra-validator}
      - name: nvidia-dcgm-dra
        when: [{at: [spec, dcgm, enabled]}]
        deployLabel: dcgm-dra
        hostNetwork: [{at: [spec, dcgm, hostNetwork]}]
      - name: nvidia-dcgm-exporter-dra
        when: [{at: [spec, dcgmExporter]}, {at: [spec, dcgmExporter, enabled], default: true}]
        deployLabel: dcgm-exporter-dra
        hostNetwork: [{at: [spec, dcgmExporter, hostNetwork]}]
      - name: nvidia-dra-driver-controller
        kind: Deployment
        when: [{at: [spec, draDriver, computeDomains, enabled]}]
        tolerations:
          - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
          - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
          - {key: CriticalAddonsOnly, operator: Exists}
