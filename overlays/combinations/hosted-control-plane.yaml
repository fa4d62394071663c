apiVersion: bundler/v1
kind: Overlay
summary: Services that run the control plane elsewhere than in the cluster's pods
criteria: {service: [eks, gke, aks, oke, gardener, lke, mk8s, k0s, microk8s]}
components:
  kube-prometheus-stack:
    # The chart looks for these among the cluster's pods, and would alert for ever that they are down.
    values:
      kubeControllerManager: {enabled: false}
      kubeScheduler: {enabled: false}
      kubeEtcd: {enabled: false}
