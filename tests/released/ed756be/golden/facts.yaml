# Written by `bundler golden update`. Do not edit.
apiVersion: bundler/v1
kind: GoldenFacts
groups:
- goldens: "1-2"
  hold:
    components:
      gpu-operator:
        manifests:
          ConfigMap/notes:
            apiVersion: v1
            data:
              owner: platform
            kind: ConfigMap
            metadata:
              annotations:
                argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true
                argocd.argoproj.io/sync-wave: "1"
              name: notes
              namespace: gpu-operator
        release:
          apiVersions:
          - resource.k8s.io/v1/DeviceClass
          chart: gpu-operator
          namespace: gpu-operator
          repository: https://helm.ngc.nvidia.com/nvidia
          version: v26.7.0
        steps:
        - after ConfigMap/notes
        values:
          daemonsets:
            tolerations:
            - effect: NoSchedule
              key: nvidia.com/gpu
              operator: Exists
            - effect: NoSchedule
              key: dedicated
              operator: Equal
              value: gpu
          mig:
            strategy: mixed
          node-feature-discovery:
            gc:
              nodeSelector:
                nodeGroup: system
            master:
              nodeSelector:
                nodeGroup: system
            worker:
              tolerations:
              - effect: NoSchedule
                key: node-role.kubernetes.io/control-plane
                operator: Equal
                value: ""
              - effect: NoSchedule
                key: nvidia.com/gpu
                operator: Exists
              - effect: NoSchedule
                key: dedicated
                operator: Equal
                value: gpu
          operator:
            nodeSelector:
              nodeGroup: system
    files:
      apps/gpu-operator.yaml:
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata:
          annotations:
            argocd.argoproj.io/sync-wave: "0"
          name: <cluster>-gpu-operator
          namespace: argocd
        spec:
          destination:
            name: <cluster>
            namespace: gpu-operator
          project: default
          sources:
          - chart: gpu-operator
            helm:
              releaseName: gpu-operator
              valueFiles:
              - $values/<cluster>/gpu-operator/values.yaml
            repoURL: https://helm.ngc.nvidia.com/nvidia
            targetRevision: v26.7.0
          - ref: values
            repoURL: https://git.example.com/clusters.git
            targetRevision: main
          - path: <cluster>/gpu-operator/after
            repoURL: https://git.example.com/clusters.git
            targetRevision: main
          syncPolicy:
            automated:
              prune: true
              selfHeal: true
            managedNamespaceMetadata:
              labels:
                pod-security.kubernetes.io/enforce: privileged
            retry:
              backoff:
                duration: "10s"
                factor: 2
                maxDuration: "3m"
              limit: 20
            syncOptions:
            - CreateNamespace=true
            - ServerSideApply=true
      gpu-operator/after/kustomization.yaml:
        apiVersion: kustomize.config.k8s.io/v1beta1
        kind: Kustomization
        resources:
        - "01-configmap-notes.yaml"
      gpu-operator/opt-out-other-pools.sh: |
        #!/bin/sh
        set -eu
        pool=nodeGroup=gpu-worker
        case "$*" in
          '') dry_run=none ;;
          --dry-run) dry_run=client ;;
          *) echo "usage: $0 [--dry-run]" >&2; exit 2 ;;
        esac
        members=$(kubectl get nodes --selector "$pool" --output name)
        if [ -z "$members" ]; then
          echo "No node has $pool, so every node would be opted out. Is this the right cluster?" >&2
          exit 1
        fi
        for outside in 'nodeGroup!=gpu-worker'; do
          kubectl label nodes --selector "$outside" --overwrite --dry-run="$dry_run" nvidia.com/gpu.deploy.operands=false
        done
      gpu-operator/other-pools-label.txt: |
        nvidia.com/gpu.deploy.operands=false
      root.yaml:
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata:
          name: <cluster>-gpu-stack
          namespace: argocd
        spec:
          destination:
            name: in-cluster
            namespace: argocd
          project: default
          source:
            path: <cluster>/apps
            repoURL: https://git.example.com/clusters.git
            targetRevision: main
          syncPolicy:
            automated:
              prune: true
              selfHeal: true
    order:
    - gpu-operator
    routes:
      gpu-operator:
        accelerated.nodeSelector:
          (manual):
            status: manual
            workloads:
            - ClusterPolicy/cluster-policy
        accelerated.tolerations:
          daemonsets.tolerations:
            status: proven
            workloads:
            - ClusterPolicy/cluster-policy
          node-feature-discovery.worker.tolerations:
            status: proven
            workloads:
            - DaemonSet/gpu-operator-node-feature-discovery-worker
        system.nodeSelector:
          node-feature-discovery.gc.nodeSelector:
            status: proven
            workloads:
            - Deployment/gpu-operator-node-feature-discovery-gc
          node-feature-discovery.master.nodeSelector:
            status: proven
            workloads:
            - Deployment/gpu-operator-node-feature-discovery-master
            - Job/gpu-operator-node-feature-discovery-prune
          operator.nodeSelector:
            status: proven
            workloads:
            - Deployment/gpu-operator
            - Job/gpu-operator-cleanup-gpucluster
            - Job/gpu-operator-upgrade-crd
    settings:
      deployer: argocd
- goldens: "1"
  hold:
    settings:
      name: east
- goldens: "2"
  hold:
    settings:
      name: west
