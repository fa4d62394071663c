apiVersion: bundler/v1
kind: Defaults
values:
  # No value places the pods of `helm test`, so on tainted pools they would never start.
  tests: {enabled: false}
variants:
  - unless: {provider.name: "*"}
    notes:
      - code: host-prerequisite
        severity: warning
        message: topograph has only its test provider, which knows nothing of your network.
        hint: Set topograph:provider.name, as to aws, gcp, oci or infiniband-k8s, and give it that provider's access.
