apiVersion: bundler/v1
kind: Status
reads:
  - {kind: Config, group: kai.scheduler, plural: configs, versions: [v1]}
