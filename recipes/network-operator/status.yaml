apiVersion: bundler/v1
kind: Status
reads:
  - {kind: NicClusterPolicy, group: mellanox.com, plural: nicclusterpolicies, versions: [v1alpha1]}
  - {kind: SriovOperatorConfig, group: sriovnetwork.openshift.io, plural: sriovoperatorconfigs, versions: [v1]}
