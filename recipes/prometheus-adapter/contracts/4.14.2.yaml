# Written by `bundler registry lock`. Do not edit.
apiVersion: bundler/v1
kind: Contract
chart:
  name: prometheus-adapter
  version: "4.14.2"
  digest: sha256:31ae6f2c2fbcfb0ecd320c0b42877f1a2cb0a83c9b86659dc7718cef39de8b52
  origin: git tag prometheus-adapter-4.14.2 of prometheus-community/helm-charts
workloads:
- {object: Deployment/prometheus-adapter, role: system}
routes:
- {intent: system.nodeSelector, path: nodeSelector, status: proven, sinks: [Deployment/prometheus-adapter spec.template.spec.nodeSelector]}
- {intent: system.tolerations, path: tolerations, status: proven, sinks: [Deployment/prometheus-adapter spec.template.spec.tolerations]}
- {intent: images.registry, path: image.repository, status: proven, found: true, defaults: [registry.k8s.io/prometheus-adapter/prometheus-adapter], tails: [""], sinks: ['Deployment/prometheus-adapter spec.template.spec.containers[0].image']}
- {intent: images.pullSecrets, path: image.pullSecrets, status: proven, form: names, found: true, sinks: [Deployment/prometheus-adapter spec.template.spec.imagePullSecrets]}
delivery:
  kinds:
  - APIService.apiregistration.k8s.io
  - ClusterRole.rbac.authorization.k8s.io
  - ClusterRoleBinding.rbac.authorization.k8s.io
  - ConfigMap
  - Deployment.apps
  - RoleBinding.rbac.authorization.k8s.io
  - Service
  - ServiceAccount
searched:
- accelerated.nodeSelector
- system.nodeSelector
- images.registry
- images.pullSecrets
- proxy
- storageClass
stamp:
  prover: 2
  content: sha256:502b3efd9de8f46fdf5662fae779e681c3a5881024b70120a5dfaba6af2d4c1a
