apiVersion: bundler/v1
kind: Cluster
data: [proofs]
pools:
  accelerated: {nodeSelector: {pool: gpu}}
components:
  agent:
    chart: {repository: "https://charts.example.com", name: agent}
    version: 1.0.0
    values: {logLevel: debug}
    workloads:
      DaemonSet/*: {role: accelerated, outside: false}
