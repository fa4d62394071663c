apiVersion: bundler/v1
kind: Registry
components:
  agent:
    version: 1.0.0
    charts: [{name: agent, repository: "https://charts.example.com"}]
    workloads:
      DaemonSet/*: {role: accelerated}
    routes:
      - {intent: accelerated.nodeSelector, path: nodeSelector}
      - {intent: accelerated.tolerations, path: tolerations}
