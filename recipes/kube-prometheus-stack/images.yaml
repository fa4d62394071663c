apiVersion: bundler/v1
kind: Images
rules:
  # These run inside the pods of a Prometheus, an Alertmanager or a ThanosRuler.
  - kinds: [Deployment]
    toldAs: [--prometheus-config-reloader, --thanos-default-base-image]
    secretElsewhere: true
