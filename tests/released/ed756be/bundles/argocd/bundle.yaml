apiVersion: bundler/v1
kind: Bundle
name: prod
deployer: argocd
components:
- {name: cert-manager, chart: cert-manager, repository: 'https://charts.jetstack.io', version: v1.21.1, namespace: cert-manager}
- {name: gpu-operator, chart: gpu-operator, repository: 'https://helm.ngc.nvidia.com/nvidia', version: v26.7.0, namespace: gpu-operator, apiVersions: [resource.k8s.io/v1/DeviceClass]}
routes:
- {component: cert-manager, intent: system.nodeSelector, path: nodeSelector, status: proven, workloads: [Deployment/cert-manager]}
- {component: cert-manager, intent: system.nodeSelector, path: cainjector.nodeSelector, status: proven, workloads: [Deployment/cert-manager-cainjector]}
- {component: cert-manager, intent: system.nodeSelector, path: webhook.nodeSelector, status: proven, workloads: [Deployment/cert-manager-webhook]}
- {component: cert-manager, intent: system.nodeSelector, path: startupapicheck.nodeSelector, status: proven, workloads: [Job/cert-manager-startupapicheck]}
- {component: gpu-operator, intent: accelerated.tolerations, path: daemonsets.tolerations, status: proven, workloads: [ClusterPolicy/cluster-policy]}
- {component: gpu-operator, intent: accelerated.tolerations, path: node-feature-discovery.worker.tolerations, status: proven, workloads: [DaemonSet/gpu-operator-node-feature-discovery-worker]}
- {component: gpu-operator, intent: system.nodeSelector, path: operator.nodeSelector, status: proven, workloads: [Deployment/gpu-operator, Job/gpu-operator-cleanup-gpucluster, Job/gpu-operator-upgrade-crd]}
- {component: gpu-operator, intent: system.nodeSelector, path: node-feature-discovery.master.nodeSelector, status: proven, workloads: [Deployment/gpu-operator-node-feature-discovery-master, Job/gpu-operator-node-feature-discovery-prune]}
- {component: gpu-operator, intent: system.nodeSelector, path: node-feature-discovery.gc.nodeSelector, status: proven, workloads: [Deployment/gpu-operator-node-feature-discovery-gc]}
- {component: gpu-operator, intent: accelerated.nodeSelector, status: manual, workloads: [ClusterPolicy/cluster-policy]}
