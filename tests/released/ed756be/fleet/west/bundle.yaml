apiVersion: bundler/v1
kind: Bundle
name: west
deployer: argocd
components:
- {name: gpu-operator, chart: gpu-operator, repository: 'https://helm.ngc.nvidia.com/nvidia', version: v26.7.0, namespace: gpu-operator, apiVersions: [resource.k8s.io/v1/DeviceClass]}
routes:
- {component: gpu-operator, intent: accelerated.tolerations, path: daemonsets.tolerations, status: proven, workloads: [ClusterPolicy/cluster-policy]}
- {component: gpu-operator, intent: accelerated.tolerations, path: node-feature-discovery.worker.tolerations, status: proven, workloads: [DaemonSet/gpu-operator-node-feature-discovery-worker]}
- {component: gpu-operator, intent: system.nodeSelector, path: operator.nodeSelector, status: proven, workloads: [Deployment/gpu-operator, Job/gpu-operator-cleanup-gpucluster, Job/gpu-operator-upgrade-crd]}
- {component: gpu-operator, intent: system.nodeSelector, path: node-feature-discovery.master.nodeSelector, status: proven, workloads: [Deployment/gpu-operator-node-feature-discovery-master, Job/gpu-operator-node-feature-discovery-prune]}
- {component: gpu-operator, intent: system.nodeSelector, path: node-feature-discovery.gc.nodeSelector, status: proven, workloads: [Deployment/gpu-operator-node-feature-discovery-gc]}
- {component: gpu-operator, intent: accelerated.nodeSelector, status: manual, workloads: [ClusterPolicy/cluster-policy]}
