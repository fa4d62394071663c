# How a pool's sharing, MIG layout and driver reach the operator, and what cannot work.
apiVersion: bundler/v1
kind: PoolRules
resource: nvidia.com/gpu
offersWhen:
  - {at: [values, gpuCluster, deployCR], negate: true}
  - negate: true
    allOf:
      - {at: [values, sandboxWorkloads, enabled]}
      - {at: [values, sandboxWorkloads, defaultWorkload], matches: ^vm-}

sharing:
  label: nvidia.com/device-plugin.config
  configMap: {name: pools, at: [devicePlugin, config], chartWritesIt: ">=v23.3.0"}
  mpsLabels: {nvidia.com/mps.capable: "true"}

mig:
  label: nvidia.com/mig.config
  configMap: {name: mig-layouts, at: [migManager, config], chartWritesIt: ">=v24.6.0"}
  strategyAt: [mig, strategy]
  resourcePrefix: nvidia.com/mig-
  capableLabel: nvidia.com/mig.capable

driver:
  enabledAt: [driver, enabled]
  versionAt: [driver, version]
  ifAllOnHosts:
    - {at: [driver, enabled], value: false}
    - {component: nvidia-dra-driver-gpu, at: [nvidiaDriverRoot], value: /}
    - {component: nvidia-device-plugin, at: [nvidiaDriverRoot], value: /}

refusals:
  - when: [&sliced {at: [pool, timeSlicing]}, &mps {at: [pool, mps]}]
    says: it asks for both time-slicing and MPS, and the device plugin would drop the first in silence
    hint: Keep one of the two.
  - when: [*mps, &mig {at: [pool, mig]}]
    says: the device plugin refuses MPS on a MIG slice
    hint: Share the slices with timeSlicing, or drop mig.
  - when: [*mps, {at: [pool, mig], negate: true}, {at: [pools, strategy], equals: mixed}]
    says: >-
      the device plugin refuses MPS under mig.strategy=mixed, which holds for every node and is
      what a MIG pool gets by default
    hint: Use timeSlicing, or set gpu-operator:mig.strategy=single, which offers slices as nvidia.com/gpu.
  - when: [*mps]
    versions: "<v24.3.0"
    says: this operator has no MPS control daemon
    hint: Move to v24.3.0 or later, or use timeSlicing.
  - when: [*mps, {at: [values, gfd, enabled], default: true, negate: true}]
    says: gfd.enabled is false, and the MPS daemon runs only where GFD has labelled the node for it
    hint: Leave GFD on, or use timeSlicing.
  - when: [&shared {anyOf: [*sliced, *mps]}, {at: [values, devicePlugin, enabled], negate: true}]
    says: devicePlugin.enabled is false, and it is the operator's device plugin that shares GPUs
    hint: Leave that plugin on and the nvidia-device-plugin component out, or drop `sharing`. Bottlerocket shares GPUs by its own settings.
  - when: [{anyOf: [*shared, *mig]}, {at: [values, gpuCluster, deployCR]}]
    says: the GPUCluster stack has no device plugin and no MIG manager
    hint: Ask for shares and slices in ResourceClaims, and drop them from the pool.
  - when:
      - anyOf: [*shared, *mig]
      - {at: [values, sandboxWorkloads, enabled]}
      - {at: [values, sandboxWorkloads, defaultWorkload], matches: ^vm-}
    severity: warning
    says: nodes serve virtual machines by default, and then run no device plugin and no MIG manager
    hint: Put nvidia.com/gpu.workload.config=container in the pool's definition.
  - when: [*mig, {at: [values, migManager, enabled], default: true, negate: true}]
    says: migManager.enabled is false, so nothing would apply its MIG layout
    hint: Leave the MIG manager on, or drop mig.
  - when: [*mig, {at: [pools, strategy], matches: "^(none)?$"}]
    says: with mig.strategy none or empty, no slice is offered
    hint: Drop that value.
  - when: [{at: [pool, mixesProfiles]}, {at: [pools, strategy], equals: single}]
    says: its layout has several profiles, on which the device plugin fails under mig.strategy=single
    hint: Drop that value, or give the pool one profile.

  - when: [&version {at: [pool, driverVersion]}, {at: [values, driver, enabled], negate: true}]
    says: it names a driver version, and driver.enabled is false, so the operator installs none
    hint: "Write `driver: host`, or let the operator install drivers."
  - when:
      - {at: [pool, driverVersion], matches: '\.'}
      - &precompiled {at: [values, driver, usePrecompiled]}
    says: a precompiled driver is named by its branch alone, so no image has that version
    hint: Give the branch, such as 580.
  - when: [{at: [pool, driverVersion], matches: '^[^.]*$'}, {allOf: [*precompiled], negate: true}]
    says: its driver version is a branch, which only precompiled images are named by
    hint: Give a whole version, such as 580.126.20, or set gpu-operator:driver.usePrecompiled=true.
  - when:
      - {at: [pools, driversDiffer]}
      - {at: [pool, hostDriver], negate: true}
      - *precompiled
      - anyOf: [{at: [values, gds, enabled]}, {at: [values, gdrcopy, enabled]}]
    says: the operator refuses a precompiled NVIDIADriver with GDS or GDRCopy
    hint: Turn off those, or driver.usePrecompiled.
  - when: [{at: [pool, selector], matches: 'nvidia\.com/gpu-operator\.driver\.owner='}]
    says: its selector names the label by which the operator assigns drivers
    hint: Select the pool by a label of its own definition.
  - code: partial-reach
    severity: warning
    when:
      - {at: [pool, hostDriver]}
      - {at: [pools, driversDiffer]}
      - {at: [others, nvidia-dra-driver-gpu], exists: true}
    says: >-
      the DRA driver takes one nvidiaDriverRoot for all nodes, so its kubelet plugin will not find
      the host's driver there
    hint: Pass --disable nvidia-dra-driver-gpu if no job needs ComputeDomains, or accept this warning.

  # An OS that differs from the cluster's gets none of its overlay's values.
  - when: [&ownOs {at: [pool, osDiffers]}, {at: [pool, os], matches: ^(cos|gardenlinux)$}]
    says: its OS needs the toolkit in another folder, and the operator has one folder for all nodes
    hint: Run that OS in every GPU pool, or in none.
  - when: [*ownOs, {at: [pool, os], matches: ^(bottlerocket|talos)$}]
    says: its OS brings its own toolkit and needs other operands than the rest, and the operator has one set for all nodes
    hint: Run that OS in every GPU pool, or in none.
  - when: [*ownOs, {at: [os], matches: ^(cos|gardenlinux|amazonlinux|sles|bottlerocket|talos|ol)$}]
    says: the cluster's OS brings driver and toolkit values for all nodes, which do not suit this pool's
    hint: Drop the cluster's `os`, and name the OS of each pool.
  - when:
      - *ownOs
      - {at: [pool, os], matches: ^(amazonlinux|sles|ol)$}
      - {at: [pool, hostDriver], negate: true}
      - {at: [values, driver, enabled]}
    says: NVIDIA publishes no driver image for its OS
    hint: "Install the driver on its hosts, and write `driver: host`."

mostMpsReplicas: 48

# A GPU has eight slots of memory, or four. A slice takes `size` of them, from one of its `starts`.
gpus:
  a100: {oneOf: [a100-80gb, a100-40gb]}
  a100-40gb:
    profiles:
      1g.5gb: &1g {size: 1, starts: [0, 1, 2, 3, 4, 5, 6]}
      1g.5gb+me: &1gMedia {size: 1, starts: [0, 1, 2, 3, 4, 5, 6], most: 1}
      1g.10gb: &1gDouble {size: 2, starts: [0, 2, 4, 6]}
      2g.10gb: &2g {size: 2, starts: [0, 2, 4]}
      3g.20gb: &3g {size: 4, starts: [0, 4]}
      4g.20gb: &4g {size: 4, starts: [0]}
      7g.40gb: &7g {size: 8, starts: [0]}
    balanced: {1g.5gb: 2, 2g.10gb: 1, 3g.20gb: 1}
  a100-80gb: &80gb
    profiles: {1g.10gb: *1g, 1g.10gb+me: *1gMedia, 1g.20gb: *1gDouble, 2g.20gb: *2g, 3g.40gb: *3g, 4g.40gb: *4g, 7g.80gb: *7g}
    balanced: {1g.10gb: 2, 2g.20gb: 1, 3g.40gb: 1}
  a800: {oneOf: [a100-80gb, a100-40gb]}
  h100: *80gb
  h800: *80gb
  h100-nvl:
    profiles: {1g.12gb: *1g, 1g.12gb+me: *1gMedia, 1g.24gb: *1gDouble, 2g.24gb: *2g, 3g.47gb: *3g, 4g.47gb: *4g, 7g.94gb: *7g}
    balanced: {1g.12gb: 2, 2g.24gb: 1, 3g.47gb: 1}
    stockLayouts: ">=v23.9.0"
  h100-96gb: &96gb
    profiles: {1g.12gb: *1g, 1g.12gb+me: *1gMedia, 1g.24gb: *1gDouble, 2g.24gb: *2g, 3g.48gb: *3g, 4g.48gb: *4g, 7g.96gb: *7g}
    balanced: {1g.12gb: 2, 2g.24gb: 1, 3g.48gb: 1}
    stockLayouts: ">=v23.9.0"
  h20: *96gb
  gh200: *96gb
  gh200-144gb:
    profiles: {1g.18gb: *1g, 1g.18gb+me: *1gMedia, 1g.36gb: *1gDouble, 2g.36gb: *2g, 3g.72gb: *3g, 4g.72gb: *4g, 7g.144gb: *7g}
    balanced: {1g.18gb: 2, 2g.36gb: 1, 3g.72gb: 1}
    stockLayouts: ">=v24.9.0"
  h200:
    profiles: {1g.18gb: *1g, 1g.18gb+me: *1gMedia, 1g.35gb: *1gDouble, 2g.35gb: *2g, 3g.71gb: *3g, 4g.71gb: *4g, 7g.141gb: *7g}
    balanced: {1g.18gb: 2, 2g.35gb: 1, 3g.71gb: 1}
    stockLayouts: ">=v24.6.0"
  b200:
    profiles: {1g.23gb: *1g, 1g.23gb+me: *1gMedia, 1g.45gb: *1gDouble, 2g.45gb: *2g, 3g.90gb: *3g, 4g.90gb: *4g, 7g.180gb: *7g}
    balanced: {1g.23gb: 2, 2g.45gb: 1, 3g.90gb: 1}
    stockLayouts: ">=v25.3.0"
    drivers: ">=570.133.20"
  gb200:
    profiles: {1g.23gb: *1g, 1g.23gb+me: *1gMedia, 1g.47gb: *1gDouble, 2g.47gb: *2g, 3g.93gb: *3g, 4g.93gb: *4g, 7g.186gb: *7g}
    balanced: {1g.23gb: 2, 2g.47gb: 1, 3g.93gb: 1}
    stockLayouts: ">=v25.3.4"
  b300:
    profiles: {1g.34gb: *1g, 1g.34gb+me: *1gMedia, 1g.67gb: *1gDouble, 2g.67gb: *2g, 3g.135gb: *3g, 4g.135gb: *4g, 7g.269gb: *7g}
    balanced: {1g.34gb: 2, 2g.67gb: 1, 3g.135gb: 1}
    stockLayouts: ">=v25.10.0"
  gb300:
    profiles: {1g.35gb: *1g, 1g.35gb+me: *1gMedia, 1g.70gb: *1gDouble, 2g.70gb: *2g, 3g.139gb: *3g, 4g.139gb: *4g, 7g.278gb: *7g}
    balanced: {1g.35gb: 2, 2g.70gb: 1, 3g.139gb: 1}
    stockLayouts: ">=v25.10.0"
  a30:
    profiles:
      1g.6gb: &quarter {size: 1, starts: [0, 1, 2, 3]}
      1g.6gb+me: &oneQuarter {size: 1, starts: [0, 1, 2, 3], most: 1}
      2g.12gb: &half {size: 2, starts: [0, 2]}
      2g.12gb+me: &oneHalf {size: 2, starts: [0, 2], most: 1}
      4g.24gb: *4g
    balanced: {1g.6gb: 2, 2g.12gb: 1}
  rtx-pro-6000:
    profiles:
      1g.24gb: *quarter
      1g.24gb+gfx: *quarter
      1g.24gb-me: *quarter
      1g.24gb+me: *oneQuarter
      1g.24gb+me.all: *oneQuarter
      2g.48gb: *half
      2g.48gb+gfx: *half
      2g.48gb-me: *half
      2g.48gb+me.all: *oneHalf
      4g.96gb: *4g
      4g.96gb+gfx: *4g
    balanced: {1g.24gb: 2, 2g.48gb: 1}
    stockLayouts: ">=v25.3.4"
    drivers: ">=575.57.08"
    migDrivers: ">575.57.08"
  l40s: {}
  l40: {}
  l4: {}
  a40: {}
  a10: {}
  a10g: {}
  t4: {}
  v100: {mostMpsReplicas: 16}
