apiVersion: bundler/v1
kind: Defaults
manifests:
  before: [operator.yaml]
  after: [instance.yaml]
variants:
  # Before OpenShift 4.17 the operator has no default for its operand's image, and makes no pod.
  - kubeVersions: ">=1.25 <1.26"
    values: {operand: {image: "registry.redhat.io/openshift4/ose-node-feature-discovery:v4.12"}}
  - kubeVersions: ">=1.26 <1.27"
    values: {operand: {image: "registry.redhat.io/openshift4/ose-node-feature-discovery:v4.13"}}
  - kubeVersions: ">=1.27 <1.28"
    values: {operand: {image: "registry.redhat.io/openshift4/ose-node-feature-discovery:v4.14"}}
  - kubeVersions: ">=1.28 <1.29"
    values: {operand: {image: "registry.redhat.io/openshift4/ose-node-feature-discovery-rhel9:v4.15"}}
  - kubeVersions: ">=1.29 <1.30"
    values: {operand: {image: "registry.redhat.io/openshift4/ose-node-feature-discovery-rhel9:v4.16"}}
  - kubeVersions: "<1.25"
    unless: {operand.image: "*"}
    notes:
      - code: operand-image
        severity: warning
        message: On this OpenShift the operator makes no pod unless it is given an image.
        hint: Set operand.image to the ose-node-feature-discovery image of your OpenShift release.
