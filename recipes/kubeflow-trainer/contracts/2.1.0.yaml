# Written by `bundler registry lock`. Do not edit.
apiVersion: bundler/v1
kind: Contract
chart:
  name: kubeflow-trainer
  version: "2.1.0"
  digest: sha256:dab8d8fc4e19bbbe276ff40db86f233d668a129a454ee4abe578db0d5bdd7b95
  origin: git tag v2.1.0 of kubeflow/trainer
switches:
  jobset.install: true
workloads:
- {object: Deployment/jobset-controller, role: system, when: {jobset.install: true}}
- {object: Deployment/kubeflow-trainer-controller-manager, role: system}
routes:
- {intent: system.nodeSelector, path: manager.nodeSelector, status: proven, sinks: [Deployment/kubeflow-trainer-controller-manager spec.template.spec.nodeSelector]}
- {intent: system.nodeSelector, path: jobset.controller.nodeSelector, status: proven, sinks: [Deployment/jobset-controller spec.template.spec.nodeSelector]}
- {intent: system.tolerations, path: manager.tolerations, status: proven, sinks: [Deployment/kubeflow-trainer-controller-manager spec.template.spec.tolerations]}
- {intent: system.tolerations, path: jobset.controller.tolerations, status: proven, sinks: [Deployment/jobset-controller spec.template.spec.tolerations]}
- {intent: images.registry, path: image.registry, status: proven, found: true, defaults: [ghcr.io], tails: ['/{image.repository=kubeflow/trainer/trainer-controller-manager}'], sinks: ['Deployment/kubeflow-trainer-controller-manager spec.template.spec.containers[0].image']}
- {intent: images.registry, path: jobset.image.repository, status: proven, found: true, defaults: [us-central1-docker.pkg.dev/k8s-staging-images/jobset/jobset], tails: [""], sinks: ['Deployment/jobset-controller spec.template.spec.containers[0].image']}
- {intent: images.pullSecrets, path: image.pullSecrets, status: proven, found: true, sinks: [Deployment/kubeflow-trainer-controller-manager spec.template.spec.imagePullSecrets]}
- {intent: images.pullSecrets, path: jobset.image.pullSecrets, status: proven, found: true, sinks: [Deployment/jobset-controller spec.template.spec.imagePullSecrets]}
clusterObjects:
- {when: {jobset.install: true}, others: [ClusterRole/jobset-controller, ClusterRoleBinding/jobset-controller, MutatingWebhookConfiguration/jobset-mutating-webhook-configuration, ValidatingWebhookConfiguration/jobset-validating-webhook-configuration], crds: [jobsets.jobset.x-k8s.io]}
- {crds: [clustertrainingruntimes.trainer.kubeflow.org, trainingruntimes.trainer.kubeflow.org, trainjobs.trainer.kubeflow.org], others: [ValidatingWebhookConfiguration/validator.trainer.kubeflow.org]}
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
  digestFault: ClusterRole/kubeflow-trainer-controller-manager metadata.labels.app\.kubernetes\.io/version becomes invalid
  clusterKinds:
  - ClusterTrainingRuntime.trainer.kubeflow.org
searched:
- accelerated.nodeSelector
- system.nodeSelector
- images.registry
- images.pullSecrets
- proxy
- storageClass
stamp:
  prover: 2
  content: sha256:0e4287b6cc15f98d5a7d6042553cde16ef7fc3f42fe01d53d5df042da5240600
