apiVersion: bundler/v1
kind: Defaults
notes:
  - code: host-prerequisite
    severity: info
    message: agentgateway needs the CRDs of the Gateway API, which neither of its charts holds.
    hint: If the cluster lacks them, add that project's standard-install.yaml to the manifests of agentgateway-crds.
