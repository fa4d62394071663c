# What the API server knows of its built-in types and their published JSON schemas leave out.
# The tests put every rule here to a real server. In these types, null and "" mean "not set".
apiVersion: bundler/v1

clusterScoped:
  [APIService, CSIDriver, CSINode, CertificateSigningRequest, ClusterRole, ClusterRoleBinding,
   ClusterTrustBundle, ComponentStatus, CustomResourceDefinition, DeviceClass, DeviceTaintRule,
   FlowSchema, IPAddress, IngressClass, MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding,
   MutatingWebhookConfiguration, Namespace, Node, PersistentVolume, PodSecurityPolicy,
   PriorityClass, PriorityLevelConfiguration, ResourceSlice, RuntimeClass, SelfSubjectAccessReview,
   SelfSubjectReview, SelfSubjectRulesReview, ServiceCIDR, StorageClass, StorageVersion,
   StorageVersionMigration, SubjectAccessReview, TokenReview, ValidatingAdmissionPolicy,
   ValidatingAdmissionPolicyBinding, ValidatingWebhookConfiguration, VolumeAttachment,
   VolumeAttributesClass]

shapes:
  - &count {minimum: 0}
  - &port {minimum: 1, maximum: 65535}
  - &optionalPort {minimum: 0, maximum: 65535}
  - &protocol {enum: [TCP, UDP, SCTP], default: TCP}
  - &label {format: dns-label}
  - &subdomain {format: dns-subdomain}
  - &labels {propertyNames: {format: label-key}, additionalProperties: {format: label-value}}
  - &annotations {propertyNames: {format: annotation-key}}
  - &data {propertyNames: {format: data-key}}
  - &named {properties: {name: *subdomain}}
  - &selector
    properties:
      matchLabels: *labels
      matchExpressions: {items: {properties: {operator: {enum: [In, NotIn, Exists, DoesNotExist]}}}}
  - &webhook
    failurePolicy: {enum: [Ignore, Fail]}
    matchPolicy: {enum: [Exact, Equivalent]}
    timeoutSeconds: {minimum: 1, maximum: 30}

# The metadata of every object, custom ones too.
metadata: &metadata {properties: {labels: *labels, annotations: *annotations}}

# By type, what is laid over the schema of each field.
fields:
  admissionregistration.v1.MutatingWebhook: *webhook
  admissionregistration.v1.ValidatingWebhook: *webhook
  apps.v1.DaemonSet: {metadata: *named}
  apps.v1.DaemonSetSpec: {minReadySeconds: *count, revisionHistoryLimit: *count}
  apps.v1.DaemonSetUpdateStrategy: {type: {enum: [RollingUpdate, OnDelete]}}
  apps.v1.Deployment: {metadata: *named}
  apps.v1.DeploymentSpec: {replicas: *count, minReadySeconds: *count, revisionHistoryLimit: *count}
  apps.v1.DeploymentStrategy: {type: {enum: [RollingUpdate, Recreate]}}
  apps.v1.StatefulSet: {metadata: *named}
  apps.v1.StatefulSetSpec:
    replicas: *count
    podManagementPolicy: {enum: [OrderedReady, Parallel]}
  autoscaling.v2.HorizontalPodAutoscalerSpec: {maxReplicas: {minimum: 1}}
  batch.v1.CronJob: {metadata: {properties: {name: {format: dns-subdomain, maxLength: 52}}}}
  batch.v1.CronJobSpec: {concurrencyPolicy: {enum: [Allow, Forbid, Replace]}}
  batch.v1.Job: {metadata: *named}
  batch.v1.JobSpec: {backoffLimit: *count, parallelism: *count, ttlSecondsAfterFinished: *count}
  core.v1.ConfigMap: {metadata: *named, data: *data}
  core.v1.Container:
    name: *label
    imagePullPolicy: {enum: [Always, IfNotPresent, Never]}
    terminationMessagePolicy: {enum: [File, FallbackToLogsOnError]}
  core.v1.ContainerPort:
    name: {format: port-name}
    containerPort: *port
    hostPort: *optionalPort
    protocol: *protocol
  core.v1.HTTPGetAction: {port: *port, scheme: {enum: [HTTP, HTTPS]}}
  core.v1.HostPathVolumeSource:
    type: {enum: [Directory, DirectoryOrCreate, File, FileOrCreate, Socket, CharDevice, BlockDevice]}
  core.v1.Namespace: {metadata: {properties: {name: *label}}}
  core.v1.NodeSelectorRequirement: {operator: {enum: [In, NotIn, Exists, DoesNotExist, Gt, Lt]}}
  core.v1.PersistentVolumeClaim:
    spec:
      properties:
        accessModes: {items: {enum: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod]}}
  core.v1.PodAffinityTerm: {labelSelector: *selector, topologyKey: {format: label-key}}
  core.v1.PodSecurityContext:
    fsGroup: *count
    runAsGroup: *count
    runAsUser: *count
    fsGroupChangePolicy: {enum: [OnRootMismatch, Always]}
  core.v1.PodSpec:
    dnsPolicy: {enum: [ClusterFirst, ClusterFirstWithHostNet, Default, None]}
    nodeSelector: *labels
    priorityClassName: *subdomain
    restartPolicy: {enum: [Always, OnFailure, Never]}
    runtimeClassName: *subdomain
    serviceAccountName: *subdomain
  core.v1.PodTemplateSpec: {metadata: *metadata}
  core.v1.PreferredSchedulingTerm: {weight: {minimum: 1, maximum: 100}}
  core.v1.Probe: {initialDelaySeconds: *count, periodSeconds: *count, timeoutSeconds: *count}
  core.v1.SeccompProfile: {type: {enum: [RuntimeDefault, Unconfined, Localhost]}}
  core.v1.Secret: {metadata: *named, data: *data, stringData: *data}
  core.v1.SecurityContext: {runAsGroup: *count, runAsUser: *count}
  core.v1.Service: {metadata: {properties: {name: *label}}}
  core.v1.ServiceAccount: {metadata: *named}
  core.v1.ServicePort: {name: *label, port: *port, protocol: *protocol, targetPort: *optionalPort}
  core.v1.ServiceSpec:
    type: {enum: [ClusterIP, NodePort, LoadBalancer, ExternalName]}
    externalTrafficPolicy: {enum: [Cluster, Local]}
    selector: *labels
    sessionAffinity: {enum: [None, ClientIP]}
  core.v1.TCPSocketAction: {port: *port}
  core.v1.Toleration:
    key: {format: label-key}
    # Lt and Gt pass from Kubernetes 1.35, behind a feature gate.
    operator: {enum: [Equal, Exists], gated: [Lt, Gt]}
    effect: {enum: [NoSchedule, PreferNoSchedule, NoExecute]}
  core.v1.TopologySpreadConstraint:
    maxSkew: {minimum: 1}
    whenUnsatisfiable: {enum: [DoNotSchedule, ScheduleAnyway]}
  core.v1.Volume: {name: *label}
  core.v1.VolumeMount: {mountPropagation: {enum: [None, HostToContainer, Bidirectional]}}
  core.v1.WeightedPodAffinityTerm: {weight: {minimum: 1, maximum: 100}}
  networking.v1.HTTPIngressPath: {pathType: {enum: [Exact, Prefix, ImplementationSpecific]}}
  storage.v1.StorageClass:
    reclaimPolicy: {enum: [Delete, Recycle, Retain]}
    volumeBindingMode: {enum: [Immediate, WaitForFirstConsumer]}

# The published schemas call more fields required than the server does, so only these count.
required:
  core.v1.Container: [name]
  core.v1.ContainerPort: [containerPort]
  core.v1.EnvVar: [name]
  core.v1.NodeSelectorRequirement: [key, operator]
  core.v1.PodAffinityTerm: [topologyKey]
  core.v1.ServicePort: [port]
  core.v1.TopologySpreadConstraint: [maxSkew, topologyKey, whenUnsatisfiable]
  core.v1.Volume: [name]
  core.v1.VolumeMount: [name, mountPath]

# A field that is set, refused because of what another field is. "" stands for an unset one.
conflicts:
  apps.v1.DeploymentStrategy:
    - {field: rollingUpdate, with: type, of: [Recreate], message: must not be set when type is Recreate}
  core.v1.Toleration:
    - {field: value, with: operator, of: [Exists], message: must be empty when operator is Exists}
    - field: tolerationSeconds
      with: effect
      of: ["", NoSchedule, PreferNoSchedule]
      message: needs the effect NoExecute
    - {field: value, with: key, of: [""], message: needs a key}
