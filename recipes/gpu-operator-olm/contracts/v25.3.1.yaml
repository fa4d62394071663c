# Written by `bundler registry lock`. Do not edit.
apiVersion: bundler/v1
kind: Contract
chart:
  name: gpu-operator
  version: v25.3.1
  digest: sha256:5148305fa7d2edd7160088f4f8dd90bebf4dd1a8f9ca5e5e65b500de6def3c59
  origin: published archive, NVIDIA/gpu-operator gh-pages
  kubeVersion: '>= 1.16.0-0'
workloads:
- {object: ClusterPolicy/gpu-cluster-policy, role: accelerated, outside: true}
- {object: Subscription/gpu-operator-certified, role: system}
routes:
- {intent: accelerated.tolerations, path: spec.daemonsets.tolerations, status: proven, manifest: ClusterPolicy/gpu-cluster-policy, sinks: [ClusterPolicy/gpu-cluster-policy spec.daemonsets.tolerations]}
- {intent: system.nodeSelector, path: spec.config.nodeSelector, status: proven, manifest: Subscription/gpu-operator-certified, sinks: [Subscription/gpu-operator-certified spec.config.nodeSelector]}
- {intent: system.tolerations, path: spec.config.tolerations, status: proven, manifest: Subscription/gpu-operator-certified, sinks: [Subscription/gpu-operator-certified spec.config.tolerations]}
- {intent: proxy, path: spec.driver.env, status: proven, manifest: ClusterPolicy/gpu-cluster-policy, sinks: [ClusterPolicy/gpu-cluster-policy spec.driver.env]}
delivery:
  clusterKinds:
  - ClusterPolicy.nvidia.com
  - NVIDIADriver.nvidia.com
  - NodeFeatureRule.nfd.k8s-sigs.io
stamp:
  prover: 2
  content: sha256:4bdc51d8b9a578fb19948a253ba28eb38ed25bb008d819accd06c4b26afe612f
