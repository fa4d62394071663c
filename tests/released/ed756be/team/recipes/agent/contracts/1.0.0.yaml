# Written by `bundler registry lock`. Do not edit.
apiVersion: bundler/v1
kind: Contract
chart:
  name: agent
  version: "1.0.0"
  digest: sha256:65802d7c1ee232d8c147e2a70d96c220e2b5defc59a3112e0747560e1f994405
  origin: local archive
workloads:
- {object: DaemonSet/agent, role: accelerated}
routes:
- {intent: accelerated.nodeSelector, path: nodeSelector, status: proven, sinks: [DaemonSet/agent spec.template.spec.nodeSelector]}
- {intent: accelerated.tolerations, path: tolerations, status: proven, sinks: [DaemonSet/agent spec.template.spec.tolerations]}
