apiVersion: bundler/v1
kind: Overlay
summary: A volume for Prometheus on EKS, from the recipe's own EBS driver
criteria: {service: eks, intent: [training, inference]}
components:
  aws-ebs-csi-driver:
    variants:
      # A new cluster has no class of this driver. This one is no default, so no other claim gets it.
      - beside: [kube-prometheus-stack]
        unless:
          storageClasses: "*"
          nodeComponentOnly: true
          kube-prometheus-stack:prometheus.enabled: false
          kube-prometheus-stack:prometheus.prometheusSpec.storageSpec: "*"
        values:
          storageClasses:
            - {name: &class prometheus-gp3, allowVolumeExpansion: true, parameters: {type: gp3, encrypted: "true"}}
  kube-prometheus-stack:
    variants:
      # The driver's controller is ready only while it may call EC2, so a running one can serve this.
      - beside: [aws-ebs-csi-driver]
        unless:
          aws-ebs-csi-driver:storageClasses: "*"
          aws-ebs-csi-driver:nodeComponentOnly: true
          prometheus.enabled: false
          prometheus.prometheusSpec.storageSpec: "*"
        values:
          prometheus:
            prometheusSpec:
              # Old metrics go before the volume is full.
              retentionSize: 42GiB
              storageSpec:
                volumeClaimTemplate:
                  spec: {storageClassName: *class, accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}}
