apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: bundler-status
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  - nodes
  - pods
  verbs:
  - get
  - list
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - mutatingadmissionpolicies
  - mutatingadmissionpolicybindings
  verbs:
  - get
  - list
- apiGroups:
  - amd.com
  resources:
  - deviceconfigs
  verbs:
  - get
  - list
- apiGroups:
  - apps
  resources:
  - daemonsets
  - deployments
  - statefulsets
  verbs:
  - get
  - list
- apiGroups:
  - argoproj.io
  resources:
  - applications
  verbs:
  - get
  - list
- apiGroups:
  - helm.cattle.io
  resources:
  - helmcharts
  verbs:
  - get
  - list
- apiGroups:
  - helm.toolkit.fluxcd.io
  resources:
  - helmreleases
  verbs:
  - get
  - list
- apiGroups:
  - kai.scheduler
  resources:
  - configs
  verbs:
  - get
  - list
- apiGroups:
  - kustomize.toolkit.fluxcd.io
  resources:
  - kustomizations
  verbs:
  - get
  - list
- apiGroups:
  - mellanox.com
  resources:
  - nicclusterpolicies
  verbs:
  - get
  - list
- apiGroups:
  - monitoring.coreos.com
  resources:
  - alertmanagers
  - prometheuses
  - thanosrulers
  verbs:
  - get
  - list
- apiGroups:
  - nfd.openshift.io
  resources:
  - nodefeaturediscoveries
  verbs:
  - get
  - list
- apiGroups:
  - nvidia.com
  resources:
  - clusterpolicies
  - gpuclusters
  - nvidiadrivers
  verbs:
  - get
  - list
- apiGroups:
  - operators.coreos.com
  resources:
  - subscriptions
  verbs:
  - get
  - list
- apiGroups:
  - sriovnetwork.openshift.io
  resources:
  - sriovoperatorconfigs
  verbs:
  - get
  - list
