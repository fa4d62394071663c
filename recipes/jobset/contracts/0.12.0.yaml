# Written by `bundler registry lock`. Do not edit.
apiVersion: bundler/v1
kind: Contract
chart:
  name: jobset
  version: "0.12.0"
  digest: sha256:102cc945b87366eb38c009d10a5fc8b52bf332ad2138936f74d6d5e7008ab86d
  origin: git tag v0.12.0 of kubernetes-sigs/jobset
workloads:
- {object: Deployment/jobset-controller, role: system}
routes:
- {intent: system.nodeSelector, path: controller.nodeSelector, status: proven, sinks: [Deployment/jobset-controller spec.template.spec.nodeSelector]}
- {intent: system.tolerations, path: controller.tolerations, status: proven, sinks: [Deployment/jobset-controller spec.template.spec.tolerations]}
- {intent: images.registry, path: image.repository, status: proven, found: true, defaults: [us-central1-docker.pkg.dev/k8s-staging-images/jobset/jobset], tails: [""], sinks: ['Deployment/jobset-controller spec.template.spec.containers[0].image']}
- {intent: images.pullSecrets, path: image.pullSecrets, status: proven, found: true, sinks: [Deployment/jobset-controller spec.template.spec.imagePullSecrets]}
clusterObjects:
- {crds: [jobsets.jobset.x-k8s.io]}
delivery:
  kinds:
  - ClusterRole.rbac.authorization.k8s.io
  - ClusterRoleBinding.rbac.authorization.k8s.io
  - ConfigMap
  - CustomResourceDefinition.apiextensions.k8s.io
  - Deployment.apps
  - MutatingWebhookConfiguration.admissionregistration.k8s.io
  - Role.rbac.authorization.k8s.io
  - RoleBinding.rbac.authorization.k8s.io
  - Secret
  - Service
  - ServiceAccount
  - ValidatingWebhookConfiguration.admissionregistration.k8s.io
  digestFault: ClusterRole/jobset-controller metadata.labels.app\.kubernetes\.io/version becomes invalid
searched:
- accelerated.nodeSelector
- system.nodeSelector
- images.registry
- images.pullSecrets
- proxy
- storageClass
stamp:
  prover: 2
  content: sha256:391596436e3090fd6b5c42b52833bef270991b994fbba8398deab2fbedac7433
