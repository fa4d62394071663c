apiVersion: bundler/v1
kind: Defaults
notes:
  - code: host-prerequisite
    severity: info
    message: A NIMService pulls its image and its model with an NGC API key.
    hint: Put the key in Secrets of the service's namespace, and name them in its authSecret and image.pullSecrets.
variants:
  # The chart's source names a branch's image, which moves. This is the release's own.
  - versions: ">=3.1.2 <3.1.3"
    values: {operator: {image: {repository: nvcr.io/nvidia/cloud-native/k8s-nim-operator, tag: v3.1.2}}}
  # Refuses a faulty NIMService as it is applied. The webhook needs a certificate.
  - beside: [cert-manager]
    values: {operator: {admissionController: {enabled: true}}}
