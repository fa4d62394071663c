apiVersion: bundler/v1
kind: Overlay
summary: A volume for Prometheus, where a class is named for it
criteria: {intent: [training, inference]}
components:
  kube-prometheus-stack:
    variants:
      # The chart keeps the metrics in the pod, which loses them when it moves. A claim that
      # nothing can serve would stop Prometheus, so there is none without --storage-class.
      - given: [storageClass]
        unless: {prometheus.enabled: false, prometheus.prometheusSpec.storageSpec: "*"}
        values:
          prometheus:
            prometheusSpec:
              # Old metrics go before the volume is full.
              retentionSize: 42GiB
              storageSpec:
                volumeClaimTemplate:
                  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}}
