apiVersion: bundler/v1
kind: Images
rules:
  # An Issuer's podTemplate can name a Secret for them, in the Certificate's namespace.
  - kinds: [Deployment]
    toldAs: [--acme-http01-solver-image]
    pods: the solver pods of ACME HTTP-01 challenges
    onDemand: true
