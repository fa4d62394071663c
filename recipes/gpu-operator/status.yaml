# What `status` reads of the operator, and why one of its nodes is not ready for GPU work.
apiVersion: bundler/v1
kind: Status

# A state of `ready` proves nothing: the operator reports it with no operand on any node.
reads:
  - kind: ClusterPolicy
    group: nvidia.com
    plural: clusterpolicies
    versions: [v1]
    ours: .
    faults: &states
      - when: [{at: [status, state], matches: ^(notReady|ignored)$}]
        severity: warning
        says: "is {status.state}. {conditions.Error.message}"
        hint: If no node's finding explains it, the operator's log does.
  - {kind: NVIDIADriver, group: nvidia.com, plural: nvidiadrivers, versions: [v1alpha1], ours: ., faults: *states}
  - {kind: GPUCluster, group: nvidia.com, plural: gpuclusters, versions: [v1alpha1], ours: ., faults: *states}
  - kind: MutatingAdmissionPolicy
    group: admissionregistration.k8s.io
    plural: mutatingadmissionpolicies
    versions: [v1, v1beta1]
    ours: ^confine-gpu-operator$
  - kind: MutatingAdmissionPolicyBinding
    group: admissionregistration.k8s.io
    plural: mutatingadmissionpolicybindings
    versions: [v1, v1beta1]
    ours: ^confine-gpu-operator$

nodes:
  labeller: {step: NFD label, container: ^(nfd-)?worker$, image: node-feature-discovery|nfd}
  steps:
    - {name: driver, deployLabel: driver}
    - {name: toolkit, deployLabel: container-toolkit}
    - {name: validator, deployLabel: operator-validator, waitsFor: {plugin-validation: plugin}}
    - {name: plugin, deployLabel: device-plugin, offers: true}
  resources: ^nvidia\.com/(gpu|mig-)
  countLabel: nvidia.com/gpu.count

  causes:
    # The node itself
    - when: [{at: [node, ready], negate: true}]
      passing: true
      says: the node is not Ready
      hint: "`kubectl describe node {node.name}` says why. Its pods' states are stale until it is back."
    - when: [{at: [step, name]}, {at: [labels, nvidia.com/gpu.deploy.operands], equals: "false"}]
      says: it is labelled nvidia.com/gpu.deploy.operands=false, which opts it out of every operand
      hint: |-
        Remove that label, here and from the pool's definition:
         kubectl label node {node.name} nvidia.com/gpu.deploy.operands-

    # A pod that cannot start. It comes before an upgrade, which it would make fail.
    - when: [&driver {at: [step, name], equals: driver}, &pull {at: [pod, reason], matches: ^(ErrImage|ImagePull|InvalidImageName)}]
      severity: error
      says: "the image {pod.image} cannot be pulled"
      hint: >-
        The operator adds the node's OS to the driver's tag, whether or not such an image exists.
        Choose a driver.version that is published for this OS, mirror that tag, or use the host's
        driver.
    - when: [*pull]
      severity: error
      says: "the image {pod.image} cannot be pulled"
      hint: Check that the registry has it, and the pull secret. `bundler images` lists what to mirror.

    # A driver upgrade
    - when: [{at: &upgrade [labels, nvidia.com/gpu-driver-upgrade-state], matches: ^(wait-for-jobs|pod-deletion|drain)-required$|^upgrade-failed$}, {at: [node, gpuPods]}, {at: [node, cordoned]}]
      severity: error
      passing: true
      says: "its driver upgrade is at {labels.nvidia.com/gpu-driver-upgrade-state} and the node is cordoned, while these pods hold its GPUs: {node.gpuPods}"
      hint: >-
        Let them finish, or delete them. A pod with no controller is removed only under
        driver.upgradePolicy.gpuPodDeletion.force, and one with an emptyDir under .deleteEmptyDir.
    - when: [{at: *upgrade, equals: upgrade-failed}]
      severity: error
      passing: true
      says: its driver upgrade has failed (upgrade-failed)
      hint: |-
        Read the log of its driver pod, mend the cause, and start the upgrade again:
         kubectl label node {node.name} nvidia.com/gpu-driver-upgrade-state=upgrade-required --overwrite

    # A pod that keeps failing
    - when: [*driver, &crash {at: [pod, crashing]}, {at: [pod, container], equals: k8s-driver-manager}]
      severity: error
      says: the driver manager cannot unload the driver that is there
      hint: &logs |-
        Its log says why:
         kubectl logs -n {pod.namespace} {pod.name} -c {pod.container}
    - when: [*driver, *crash]
      severity: error
      says: the driver fails to build or load
      hint: |-
        Likely causes are a driver of the host's own (or nouveau), a kernel with no headers to download, and Secure Boot. Its log says which:
         kubectl logs -n {pod.namespace} {pod.name} -c {pod.container}
    - when: [{at: [pod, container], equals: driver-validation}, {at: [node, steps, driver], negate: true}]
      says: it waits for the host's own driver, as the operator installs none here
      hint: Check `nvidia-smi` on the host, or let the operator install the driver.
    - when: [*crash, {at: [pod, container], equals: plugin-validation}]
      severity: error
      says: the validator crash-loops in plugin-validation
      hint: |-
        With WITH_WORKLOAD=true its test pod is unprivileged, and the toolkit may be set to refuse such a pod its GPUs. Its log says:
         kubectl logs -n {pod.namespace} {pod.name} -c {pod.container}
    - when: [*crash, {at: [pod, container], equals: toolkit-validation}]
      severity: error
      says: toolkit-validation crash-loops, so containers do not get the GPUs
      hint: Check that toolkit.env names the socket and the config file of this node's runtime.
    - when: [*crash, {at: [pod, container], matches: ^config-manager}]
      severity: error
      says: "{pod.container} crash-loops"
      hint: Check that the label nvidia.com/device-plugin.config, or the default, names a key of the plugin's ConfigMap.
    - when: [*crash]
      severity: error
      says: "{pod.container} crash-loops"
      hint: *logs

    # MIG
    - when: [{at: [labels, nvidia.com/mig.config.state], equals: failed}]
      severity: error
      passing: true
      says: "its MIG layout {labels.nvidia.com/mig.config} could not be applied (mig.config.state=failed)"
      hint: >-
        The layout must exist and fit this GPU, and no pod may hold a GPU while it changes. Some
        clouds need WITH_REBOOT=true in migManager.env. The MIG manager's log says which.

    # What passes by itself
    - when: [{at: [labels, nvidia.com/mig.config.state], matches: ^(pending|rebooting)$}]
      passing: true
      says: "its MIG layout is being changed (mig.config.state={labels.nvidia.com/mig.config.state})"
      hint: &wait This takes some minutes. --wait ends when it is done.
    - when: [{at: *upgrade, matches: -required$}, {anyOf: [{at: [node, cordoned]}, {at: [step, name]}]}]
      passing: true
      says: "its driver is being upgraded ({labels.nvidia.com/gpu-driver-upgrade-state})"
      hint: *wait

    # No pod at all
    - when: [{at: [step, taints]}]
      says: "{step.daemonSet} does not tolerate {step.taints}"
      hint: Add that taint to the pool's tolerations and build again, or lift it.
    - when: [{at: [step, name], equals: NFD label}, {at: [pod, ready]}]
      says: NFD's worker runs there, and the node has no label for an NVIDIA device
      hint: Check that `lspci` shows the GPU on the host, and that NFD's master runs.
    - when: [{at: [step, name]}, {at: [pod], exists: false}, {at: [step, obstacle]}]
      says: "{step.daemonSet} stays off it, as {step.obstacle}"
      hint: >-
        Mend the node's label if it was set by hand. If the DaemonSet has an earlier selector of the
        pool, delete it: the operator makes it anew, and its pods restart.
    - when: [{at: [step, name]}, {at: [pod], exists: false}, {at: [step, daemonSet], negate: true}]
      says: no DaemonSet for it is in sight
      hint: Check that the operator runs and, for the driver, that an NVIDIADriver selects this node.
    - when: [{at: [step, name]}, {at: [pod], exists: false}]
      says: "{step.daemonSet} selects it, and has made no pod there"
      hint: "`kubectl describe daemonset {step.daemonSet}` shows what refused the pod."

    - when: [{at: [step, name]}]
      says: "its pod is not ready: {pod.problem}"
      hint: "`kubectl describe pod -n {pod.namespace} {pod.name}` has its events."
    - when: [{at: [node, cordoned]}]
      says: the node is cordoned
      hint: "When its maintenance is over: `kubectl uncordon {node.name}`."
