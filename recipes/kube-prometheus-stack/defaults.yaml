apiVersion: bundler/v1
kind: Defaults
values:
  prometheus:
    prometheusSpec:
      # Otherwise Prometheus sees only monitors with this release's label, and no GPU metric.
      serviceMonitorSelectorNilUsesHelmValues: false
      podMonitorSelectorNilUsesHelmValues: false
variants:
  - unless: {grafana.enabled: false, grafana.admin.existingSecret: "*", grafana.adminPassword: "*"}
    notes:
      - code: random-output
        deployers: [argocd]
        message: Argo CD draws a new Grafana password at each render, which restarts Grafana.
        hint: Set kube-prometheus-stack:grafana.admin.existingSecret to a Secret of your own.
  # A CRD takes one owner.
  - beside: [prometheus-operator-crds]
    values: {crds: {enabled: false}}
