apiVersion: bundler/v1
kind: Defaults
manifests:
  before: [operator.yaml]
  after: [cluster-policy.yaml]
notes:
  - code: olm-channel
    message: OLM installs the newest patch release in this version's channel, and keeps it so.
    hint: To approve each one, set the Subscription's installPlanApproval to Manual under `manifests`.
variants:
  - beside: [nvidia-device-plugin]
    values: {devicePlugin: {enabled: false}}
  - beside: [dcgm-exporter]
    values: {dcgmExporter: {enabled: false}}
  - versions: "<v26.7.0"
    notes:
      - code: operand-image
        message: Before OpenShift 4.17, Node Feature Discovery makes no pod unless it is given an image.
        hint: With --kube-version, the bundle names the right one where it is needed.
  # Each minor release has a channel.
  - versions: ">=v24.3.0 <v24.4.0"
    manifests: {before: [{kind: Subscription, metadata: {name: gpu-operator-certified}, spec: {channel: v24.3}}]}
  - versions: ">=v24.6.0 <v24.7.0"
    manifests: {before: [{kind: Subscription, metadata: {name: gpu-operator-certified}, spec: {channel: v24.6}}]}
  - versions: ">=v24.9.0 <v24.10.0"
    manifests: {before: [{kind: Subscription, metadata: {name: gpu-operator-certified}, spec: {channel: v24.9}}]}
  - versions: ">=v25.3.0 <v25.4.0"
    manifests: {before: [{kind: Subscription, metadata: {name: gpu-operator-certified}, spec: {channel: v25.3}}]}
  - versions: ">=v25.10.0 <v25.11.0"
    manifests: {before: [{kind: Subscription, metadata: {name: gpu-operator-certified}, spec: {channel: v25.10}}]}
  - versions: ">=v26.3.0 <v26.4.0"
    manifests: {before: [{kind: Subscription, metadata: {name: gpu-operator-certified}, spec: {channel: v26.3}}]}
  - versions: ">=v26.7.0 <v26.8.0"
    manifests: {before: [{kind: Subscription, metadata: {name: gpu-operator-certified}, spec: {channel: v26.7}}]}
