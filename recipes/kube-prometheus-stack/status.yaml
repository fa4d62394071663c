apiVersion: bundler/v1
kind: Status
reads:
  - {kind: Prometheus, group: monitoring.coreos.com, plural: prometheuses, versions: [v1]}
  - {kind: Alertmanager, group: monitoring.coreos.com, plural: alertmanagers, versions: [v1]}
  - {kind: ThanosRuler, group: monitoring.coreos.com, plural: thanosrulers, versions: [v1]}
