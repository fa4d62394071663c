# The ways to keep the operands on the GPU pools, and when each cannot work.
apiVersion: bundler/v1
kind: Confinement
optOutLabel: {nvidia.com/gpu.deploy.operands: "false"}
resources: [ClusterPolicy, NVIDIADriver, GPUCluster]
labellerSelectorAt: [node-feature-discovery, worker, nodeSelector]
ownerGroup: nvidia.com
rolloutAt: [daemonsets, annotations, bundler/confined-to]

refusals:
  - modes: [label, workers]
    versions: ">=v26.7.0"
    when: [{at: [values, gpuCluster, deployCR]}]
    says: the GPUCluster stack never reads the opt-out label
    hint: Use --confine policy or --confine nfd, or accept it with --confine none.
  - modes: [policy]
    when: [{at: [policyIsStable], negate: true}, {at: [service], matches: ^(eks|gke|aks|oke)$}]
    says: before Kubernetes 1.36 it needs a feature gate, which this service does not let you set
    hint: Use --confine auto, or give --kube-version if the cluster runs 1.36 or later.
  - modes: [workers]
    when:
      - at: [selector]
        matches: '(^|,)nvidia\.com/(gpu\.(?!present=|workload\.)|mig\.(capable|strategy)|mig-|mps\.|cuda\.|gfd\.)'
    says: a selector names a label that only an operand writes, and a new node starts opted out
    hint: Select the pool by a label of its own definition.
  - modes: [workers]
    when: [{at: [labeller, worker, extraArgs], matches: '[''"]--?(options|label-sources|no-publish)\b(?!-)'}]
    says: your worker.extraArgs for NFD would override the argument that writes a pool's labels
    hint: Move that setting to NFD's worker.config.
  - modes: [workers]
    when:
      - anyOf:
          - {at: [labeller, worker, config, core, labelWhiteList]}
          - {at: [labeller, worker, config, core, noPublish]}
          - {at: [labeller, master, config, labelWhiteList]}
          - {at: [labeller, master, config, noPublish]}
          - {at: [labeller, worker, config, core, labelSources], matches: &noCustom "^(?!.*'(all|custom)')|'-custom'"}
          - {at: [labeller, worker, config, core, sources], matches: *noCustom}
          - allOf:
              - anyOf:
                  - {at: [labeller, master, denyLabelNs], matches: &ours "'(\\*|\\*\\.com|nvidia\\.com)'"}
                  - {at: [labeller, master, config, denyLabelNs], matches: *ours}
              - {at: [labeller, master, extraLabelNs], matches: &allowed "'nvidia\\.com'", negate: true}
              - {at: [labeller, master, config, extraLabelNs], matches: *allowed, negate: true}
    says: your NFD values limit which labels it writes, and may keep it from writing a pool's
    hint: Let its custom source write labels under nvidia.com/, with no whitelist.
  - modes: [nfd, pool-driver]
    when: [{at: [chart], negate: true}]
    says: it works through the Helm chart's values, and this install has no chart
    hint: Use --confine label or --confine policy, and bring an NVIDIADriver as a manifest.
  - modes: [nfd]
    when: [{at: [values, nfd, enabled], negate: true}]
    says: nfd.enabled is false, so the chart has no NFD worker to carry the selector
    hint: Set nfd.enabled=true, or use --confine label.
  - modes: [nfd]
    when: [{at: [others, network-operator], exists: true}, {at: [others, network-operator, nfd, enabled], default: true}]
    says: network-operator brings a second NFD, which labels the other pools all the same
    hint: Add --set network-operator:nfd.enabled=false, or use --confine label.
  - modes: [nfd]
    when: [{at: [others, node-feature-discovery], exists: true}]
    says: node-feature-discovery is a second NFD, which labels the other pools all the same
    hint: Add --disable node-feature-discovery, or use --confine label.
  - modes: [nfd]
    when:
      - anyOf:
          - {at: [others, amd-gpu-operator, node-feature-discovery, enabled]}
          - {at: [others, nvidia-device-plugin, nfd, enabled]}
    says: another component's values enable a second NFD, which labels the other pools all the same
    hint: Leave NFD off in amd-gpu-operator and nvidia-device-plugin, or use --confine label.
  - modes: [nfd]
    when: [{at: [selector], matches: '(^|,)(feature\.node\.kubernetes\.io|nvidia\.com)/'}]
    says: the selector names a label that appears only after NFD's worker has run, so it never would
    hint: Select the pool by a label of its own definition, or use --confine label.
  - modes: [pool-driver]
    versions: "<v23.9.0"
    says: this chart has no NVIDIADriver resource
    hint: Move to chart v23.9.0 or later.
  - modes: [pool-driver]
    when: [{at: [values, driver, enabled], negate: true}]
    says: driver.enabled is false, so the operator installs no driver
    hint: Drop one of the two.
  - modes: [pool-driver]
    when: [{at: [given, driver, nvidiaDriverCRD, enabled], equals: false}]
    says: driver.nvidiaDriverCRD.enabled is set to false
    hint: Drop one of the two.

cautions:
  - modes: [workers]
    when:
      - anyOf:
          - allOf: [{at: [others, network-operator], exists: true}, {at: [others, network-operator, nfd, enabled], default: true}]
          - allOf: [{at: [others, node-feature-discovery], exists: true}, {at: [values, nfd, enabled]}]
          - {at: [others, amd-gpu-operator, node-feature-discovery, enabled]}
          - {at: [others, nvidia-device-plugin, nfd, enabled]}
    says: >-
      a second NFD can report a new node's GPU before the opt-out arrives, and operands then start
      there for a moment
    hint: Leave NFD on in one component only.
  - modes: [workers]
    when: [{at: [labeller, worker, networkPolicy, enabled]}]
    says: NFD's NetworkPolicy selects the chart's own worker, and not its copies
    hint: Add a NetworkPolicy for the pods labelled role=worker-POOL and role=worker-other-pools.

labelForms:
  - services: [eks]
    says: In an eksctl node group, or under spec.template.metadata of a Karpenter NodePool
    text: "labels: {map}"
  - services: [gke]
    says: To gcloud container node-pools create. An update replaces all labels, so repeat the others
    text: --node-labels={commas}
  - services: [aks]
    says: To az aks nodepool add. An update replaces all labels, so repeat the others
    text: --labels {spaces}
  - services: [ocp, okd]
    says: Under spec.template.spec.metadata of the MachineSet. An edit does not reach existing machines
    text: "labels: {map}"
  - services: [rke2, k3s]
    says: In each node's config.yaml, which is read only when the node first registers
    text: "node-label: {list}"
  - says: As the kubelet's argument, which Cluster API takes in kubeletExtraArgs
    text: --node-labels={commas}

driverResourceAt: [driver, nvidiaDriverCRD, enabled]
driverResourceWhen:
  - {at: [values, driver, enabled]}
  - {at: [values, driver, nvidiaDriverCRD, enabled]}
  - {at: [values, driver, nvidiaDriverCRD, deployDefaultCR]}
driverHandover: ">=v26.7.0"
poolDriver:
  - versions: ">=v23.9.0 <v25.3.0"
    selectorAt: [driver, nvidiaDriverCRD, nodeSelector]
  # The chart's own NVIDIADriver takes one pool's selector. For several, the bundle brings its own.
  - versions: ">=v25.3.0 <v26.7.0"
    selectorAt: [driver, nvidiaDriverCRD, nodeSelector]
    sets: &noDefault [{at: [driver, nvidiaDriverCRD, deployDefaultCR], value: false}]
    manifest: &driver
      object: {apiVersion: nvidia.com/v1alpha1, kind: NVIDIADriver, metadata: {name: accelerated, namespace: ""}}
      copies:
        - {value: [driver, nvidiaDriverCRD, driverType], to: [spec, driverType]}
        - {value: [driver, repository], to: [spec, repository], required: true}
        - {value: [driver, image], to: [spec, image], required: true}
        - {value: [driver, version], to: [spec, version], required: true}
        - {value: [driver, manager], to: [spec, manager]}
        - {value: [driver, kernelModuleType], to: [spec, kernelModuleType]}
        - {value: [driver, usePrecompiled], to: [spec, usePrecompiled]}
        - {value: [driver, imagePullSecrets], to: [spec, imagePullSecrets]}
        - {value: [driver, startupProbe], to: [spec, startupProbe]}
        - {value: [driver, livenessProbe], to: [spec, livenessProbe]}
        - {value: [driver, readinessProbe], to: [spec, readinessProbe]}
        - {value: [driver, upgradePolicy, autoUpgrade], to: [spec, upgradePolicy, autoUpgrade], versions: ">=v26.7.0"}
        - {value: [driver, upgradePolicy, maxParallelUpgrades], to: [spec, upgradePolicy, maxParallelUpgrades], versions: ">=v26.7.0"}
        - {value: [driver, upgradePolicy, maxUnavailable], to: [spec, upgradePolicy, maxUnavailable], versions: ">=v26.7.0"}
        - {value: [driver, upgradePolicy, waitForCompletion], to: [spec, upgradePolicy, waitForCompletion], versions: ">=v26.7.0"}
        - {value: [driver, upgradePolicy, gpuPodDeletion], to: [spec, upgradePolicy, podDeletion], versions: ">=v26.7.0"}
        - {value: [driver, upgradePolicy, drain], to: [spec, upgradePolicy, drain], versions: ">=v26.7.0"}
        - {value: [driver, rdma], to: [spec, rdma]}
        - {value: [driver, repoConfig, configMapName], to: [spec, repoConfig, name]}
        - {value: [driver, certConfig, name], to: [spec, certConfig, name]}
        - {value: [driver, licensingConfig, secretName], to: [spec, licensingConfig, secretName]}
        - value: [driver, licensingConfig, configMapName]
          to: [spec, licensingConfig, name]
          when: [{at: [values, driver, licensingConfig, secretName], negate: true}]
        - value: [driver, licensingConfig, nlsEnabled]
          to: [spec, licensingConfig, nlsEnabled]
          when:
            - anyOf:
                - {at: [values, driver, licensingConfig, secretName]}
                - {at: [values, driver, licensingConfig, configMapName]}
        - {value: [driver, virtualTopology, config], to: [spec, virtualTopologyConfig, name]}
        - {value: [driver, kernelModuleConfig, name], to: [spec, kernelModuleConfig, name]}
        - {value: [driver, secretEnv], to: [spec, secretEnv], versions: ">=v25.10.0"}
        - {value: [driver, resources], to: [spec, resources]}
        - {value: [driver, env], to: [spec, env]}
        - {value: [driver, args], to: [spec, args]}
        - {value: [driver, hostNetwork], to: [spec, hostNetwork], versions: ">=v26.3.3"}
        - {value: [gds], to: [spec, gds], when: [{at: [values, gds, enabled]}]}
        - {value: [gdrcopy], to: [spec, gdrcopy], when: [{at: [values, gdrcopy, enabled]}]}
        - {value: [daemonsets, labels], to: [spec, labels]}
        - {value: [daemonsets, annotations], to: [spec, annotations]}
        - {value: [daemonsets, tolerations], to: [spec, tolerations]}
  # This chart's own NVIDIADriver takes no selector at all.
  - {versions: ">=v26.7.0", sets: *noDefault, manifest: *driver}
