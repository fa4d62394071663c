# The worker, whose reach decides which GPU nodes an operator sees.
apiVersion: bundler/v1
kind: Outline
objects:
  - when: [{at: [values, worker, enable], default: true}]
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: node-feature-discovery-worker}
      spec: {template: {spec: {containers: [{command: [nfd-worker]}]}}}
    copies:
      - {value: [worker, nodeSelector], to: [spec, template, spec, nodeSelector]}
      - {value: [worker, affinity], to: [spec, template, spec, affinity]}
      - {value: [worker, tolerations], to: [spec, template, spec, tolerations]}
      - {value: [worker, extraArgs], to: [spec, template, spec, containers, 0, args]}
