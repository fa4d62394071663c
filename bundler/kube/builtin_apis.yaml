# The kinds that an API server serves with no feature gate, by the minor versions of Kubernetes 1
# that serve them. With no `since`, a kind is older than 1.17. The tests ask a real server.
apiVersion: bundler/v1
served:
  - api: v1
    kinds:
      [Binding, ComponentStatus, ConfigMap, Endpoints, Event, LimitRange, Namespace, Node,
       PersistentVolume, PersistentVolumeClaim, Pod, PodTemplate, ReplicationController,
       ResourceQuota, Secret, Service, ServiceAccount]
  - api: admissionregistration.k8s.io/v1
    kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
  - api: admissionregistration.k8s.io/v1
    kinds: [ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding]
    since: 30
  - api: admissionregistration.k8s.io/v1
    kinds: [MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding]
    since: 36
  - {api: apiextensions.k8s.io/v1, kinds: [CustomResourceDefinition]}
  - {api: apiregistration.k8s.io/v1, kinds: [APIService]}
  - {api: apps/v1, kinds: [ControllerRevision, DaemonSet, Deployment, ReplicaSet, StatefulSet]}
  - {api: authentication.k8s.io/v1, kinds: [TokenReview]}
  - {api: authentication.k8s.io/v1, kinds: [SelfSubjectReview], since: 28}
  - api: authorization.k8s.io/v1
    kinds:
      [LocalSubjectAccessReview, SelfSubjectAccessReview, SelfSubjectRulesReview,
       SubjectAccessReview]
  - {api: autoscaling/v1, kinds: [HorizontalPodAutoscaler]}
  - {api: autoscaling/v2, kinds: [HorizontalPodAutoscaler], since: 23}
  - {api: autoscaling/v2beta1, kinds: [HorizontalPodAutoscaler], until: 24}
  - {api: autoscaling/v2beta2, kinds: [HorizontalPodAutoscaler], until: 25}
  - {api: batch/v1, kinds: [Job]}
  - {api: batch/v1, kinds: [CronJob], since: 21}
  - {api: batch/v1beta1, kinds: [CronJob], until: 24}
  - {api: certificates.k8s.io/v1, kinds: [CertificateSigningRequest], since: 19}
  - {api: coordination.k8s.io/v1, kinds: [Lease]}
  - {api: discovery.k8s.io/v1, kinds: [EndpointSlice], since: 21}
  - {api: events.k8s.io/v1, kinds: [Event], since: 19}
  - {api: extensions/v1beta1, kinds: [Ingress], until: 21}
  - api: flowcontrol.apiserver.k8s.io/v1
    kinds: &flows [FlowSchema, PriorityLevelConfiguration]
    since: 29
  - {api: flowcontrol.apiserver.k8s.io/v1beta2, kinds: *flows, since: 23, until: 28}
  - {api: flowcontrol.apiserver.k8s.io/v1beta3, kinds: *flows, since: 26, until: 31}
  - {api: networking.k8s.io/v1, kinds: [NetworkPolicy]}
  - {api: networking.k8s.io/v1, kinds: [Ingress, IngressClass], since: 19}
  - {api: networking.k8s.io/v1, kinds: [IPAddress, ServiceCIDR], since: 33}
  - {api: networking.k8s.io/v1beta1, kinds: [Ingress], until: 21}
  - {api: node.k8s.io/v1, kinds: [RuntimeClass], since: 20}
  - {api: policy/v1, kinds: [PodDisruptionBudget], since: 21}
  - {api: policy/v1beta1, kinds: [PodDisruptionBudget, PodSecurityPolicy], until: 24}
  - {api: rbac.authorization.k8s.io/v1, kinds: [ClusterRole, ClusterRoleBinding, Role, RoleBinding]}
  - api: resource.k8s.io/v1
    kinds: [DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice]
    since: 34
  - {api: scheduling.k8s.io/v1, kinds: [PriorityClass]}
  - {api: storage.k8s.io/v1, kinds: [StorageClass, VolumeAttachment]}
  - {api: storage.k8s.io/v1, kinds: [CSINode], since: 17}
  - {api: storage.k8s.io/v1, kinds: [CSIDriver], since: 18}
  - {api: storage.k8s.io/v1, kinds: [CSIStorageCapacity], since: 24}
  - {api: storage.k8s.io/v1, kinds: [VolumeAttributesClass], since: 34}
