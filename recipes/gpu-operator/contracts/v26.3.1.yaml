# Written by `bundler registry lock`. Do not edit.
apiVersion: bundler/v1
kind: Contract
chart:
  name: gpu-operator
  version: v26.3.1
  digest: sha256:95df690bd597de4fb1e665cde303cf536e3fe821c825512446fa953f55d40838
  origin: published archive, NVIDIA/gpu-operator gh-pages
  kubeVersion: '>= 1.16.0-0'
switches:
  gpuCluster.deployCR: null
  driver.nvidiaDriverCRD.enabled: false
  driver.nvidiaDriverCRD.deployDefaultCR: true
  operator.upgradeCRD: true
  operator.cleanupCRD: false
  nfd.enabled: true
  node-feature-discovery.topologyUpdater.enable: false
workloads:
- {object: ClusterPolicy/cluster-policy, role: accelerated}
- {object: DaemonSet/gpu-operator-node-feature-discovery-topology-updater, role: every-node, when: {node-feature-discovery.topologyUpdater.enable: true, nfd.enabled: true}}
- {object: DaemonSet/gpu-operator-node-feature-discovery-worker, role: every-node, when: {nfd.enabled: true}}
- {object: Deployment/gpu-operator, role: system}
- {object: Deployment/gpu-operator-node-feature-discovery-gc, role: system, when: {nfd.enabled: true}}
- {object: Deployment/gpu-operator-node-feature-discovery-master, role: system, when: {nfd.enabled: true}}
- {object: Job/gpu-operator-cleanup-crd, role: system, hooks: [pre-delete], when: {operator.cleanupCRD: true}}
- {object: Job/gpu-operator-node-feature-discovery-prune, role: system, hooks: [post-delete], when: {nfd.enabled: true}}
- {object: Job/gpu-operator-upgrade-crd, role: system, hooks: [pre-upgrade], when: {operator.upgradeCRD: true}}
- {object: NVIDIADriver/default, role: accelerated, when: {driver.nvidiaDriverCRD.enabled: true, driver.nvidiaDriverCRD.deployDefaultCR: true}}
routes:
- {intent: accelerated.nodeSelector, path: driver.nvidiaDriverCRD.nodeSelector, status: proven, sinks: [NVIDIADriver/default spec.nodeSelector]}
- {intent: accelerated.nodeSelector, path: node-feature-discovery.worker.nodeSelector, status: proven, sinks: [DaemonSet/gpu-operator-node-feature-discovery-worker spec.template.spec.nodeSelector]}
- {intent: accelerated.tolerations, path: daemonsets.tolerations, status: proven, defaults: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}], sinks: [ClusterPolicy/cluster-policy spec.daemonsets.tolerations, NVIDIADriver/default spec.tolerations]}
- {intent: accelerated.tolerations, path: node-feature-discovery.worker.tolerations, status: proven, defaults: [{key: node-role.kubernetes.io/control-plane, operator: Equal, value: "", effect: NoSchedule}, {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}], sinks: [DaemonSet/gpu-operator-node-feature-discovery-worker spec.template.spec.tolerations]}
- {intent: accelerated.tolerations, path: node-feature-discovery.topologyUpdater.tolerations, status: proven, sinks: [DaemonSet/gpu-operator-node-feature-discovery-topology-updater spec.template.spec.tolerations]}
- {intent: system.nodeSelector, path: operator.nodeSelector, status: proven, sinks: [Deployment/gpu-operator spec.template.spec.nodeSelector]}
- {intent: system.nodeSelector, path: node-feature-discovery.master.nodeSelector, status: proven, sinks: [Deployment/gpu-operator-node-feature-discovery-master spec.template.spec.nodeSelector, Job/gpu-operator-node-feature-discovery-prune spec.template.spec.nodeSelector]}
- {intent: system.nodeSelector, path: node-feature-discovery.gc.nodeSelector, status: proven, sinks: [Deployment/gpu-operator-node-feature-discovery-gc spec.template.spec.nodeSelector]}
- {intent: system.tolerations, path: operator.tolerations, status: proven, defaults: [{key: node-role.kubernetes.io/control-plane, operator: Equal, value: "", effect: NoSchedule}], sinks: [Deployment/gpu-operator spec.template.spec.tolerations, Job/gpu-operator-cleanup-crd spec.template.spec.tolerations, Job/gpu-operator-upgrade-crd spec.template.spec.tolerations]}
- {intent: system.tolerations, path: node-feature-discovery.master.tolerations, status: proven, defaults: [{key: node-role.kubernetes.io/control-plane, operator: Equal, value: "", effect: NoSchedule}], sinks: [Deployment/gpu-operator-node-feature-discovery-master spec.template.spec.tolerations, Job/gpu-operator-node-feature-discovery-prune spec.template.spec.tolerations]}
- {intent: system.tolerations, path: node-feature-discovery.gc.tolerations, status: proven, sinks: [Deployment/gpu-operator-node-feature-discovery-gc spec.template.spec.tolerations]}
- {intent: system.tolerations, path: node-feature-discovery.worker.tolerations, status: proven, defaults: [{key: node-role.kubernetes.io/control-plane, operator: Equal, value: "", effect: NoSchedule}, {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}], sinks: [DaemonSet/gpu-operator-node-feature-discovery-worker spec.template.spec.tolerations]}
- {intent: system.tolerations, path: node-feature-discovery.topologyUpdater.tolerations, status: proven, sinks: [DaemonSet/gpu-operator-node-feature-discovery-topology-updater spec.template.spec.tolerations]}
clusterObjects:
- {others: [ClusterPolicy/cluster-policy], crds: [clusterpolicies.nvidia.com, nvidiadrivers.nvidia.com]}
- {when: {nfd.enabled: true}, crds: [nodefeaturegroups.nfd.k8s-sigs.io, nodefeaturerules.nfd.k8s-sigs.io, nodefeatures.nfd.k8s-sigs.io]}
- {when: {gpuCluster.deployCR: true}, others: [NVIDIADriver/default]}
delivery:
  kinds:
  - ClusterPolicy.nvidia.com
  - ClusterRole.rbac.authorization.k8s.io
  - ClusterRoleBinding.rbac.authorization.k8s.io
  - ConfigMap
  - CustomResourceDefinition.apiextensions.k8s.io
  - DaemonSet.apps
  - Deployment.apps
  - Job.batch
  - NVIDIADriver.nvidia.com
  - Role.rbac.authorization.k8s.io
  - RoleBinding.rbac.authorization.k8s.io
  - ServiceAccount
  statusKinds:
  - ClusterPolicy.nvidia.com
  - NVIDIADriver.nvidia.com
  hooks:
    post-delete:
    - ClusterRole/gpu-operator-node-feature-discovery-prune
    - ClusterRoleBinding/gpu-operator-node-feature-discovery-prune
    - Job/gpu-operator-node-feature-discovery-prune
    - ServiceAccount/gpu-operator-node-feature-discovery-prune
    pre-delete:
    - Job/gpu-operator-cleanup-crd
    pre-upgrade:
    - ClusterRole/gpu-operator-upgrade-crd-hook-role
    - ClusterRoleBinding/gpu-operator-upgrade-crd-hook-binding
    - Job/gpu-operator-upgrade-crd
    - ServiceAccount/gpu-operator-upgrade-crd-hook-sa
  clusterKinds:
  - ClusterPolicy.nvidia.com
  - NVIDIADriver.nvidia.com
  - NodeFeatureRule.nfd.k8s-sigs.io
worker:
  copiedBy: template
stamp:
  prover: 2
  content: sha256:78f489a346a9a43bda2a1bcf7da55674a670cda719578307d042ed2a43f118af
