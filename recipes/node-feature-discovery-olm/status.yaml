apiVersion: bundler/v1
kind: Status
reads:
  - {kind: NodeFeatureDiscovery, group: nfd.openshift.io, plural: nodefeaturediscoveries, versions: [v1]}
