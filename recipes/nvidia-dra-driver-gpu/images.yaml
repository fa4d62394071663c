apiVersion: bundler/v1
kind: Images
rules:
  - kinds: [Deployment]
    toldAs: [IMAGE_NAME]
    pods: the ComputeDomain daemons
