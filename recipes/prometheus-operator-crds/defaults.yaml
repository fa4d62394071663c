apiVersion: bundler/v1
kind: Defaults
values:
  # Otherwise removing this release deletes every monitor and rule in the cluster.
  crds: {annotations: {helm.sh/resource-policy: keep}}
