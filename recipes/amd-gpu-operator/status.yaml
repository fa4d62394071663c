apiVersion: bundler/v1
kind: Status
reads:
  - {kind: DeviceConfig, group: amd.com, plural: deviceconfigs, versions: [v1alpha1]}
