# A flavor without labels stands for any node.
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata:
  name: default-flavor
  namespace: ""  # It is cluster-scoped.
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata:
  name: cluster-queue
  namespace: ""  # It is cluster-scoped.
spec:
  # Every namespace. Without a selector, the queue admits from none.
  namespaceSelector: {}
  resourceGroups:
    # A job that asks for a resource not listed here is never admitted.
    - coveredResources: [cpu, memory, ephemeral-storage, nvidia.com/gpu, amd.com/gpu, hugepages-2Mi, vpc.amazonaws.com/efa, rdma/rdma_shared_device_a]
      flavors:
        - name: default-flavor
          # The cluster's size is not known, so these hold no job back.
          resources:
            - {name: cpu, nominalQuota: 1M}
            - {name: memory, nominalQuota: 1Pi}
            - {name: ephemeral-storage, nominalQuota: 1Pi}
            - {name: nvidia.com/gpu, nominalQuota: 1M}
            - {name: amd.com/gpu, nominalQuota: 1M}
            - {name: hugepages-2Mi, nominalQuota: 1Pi}
            - {name: vpc.amazonaws.com/efa, nominalQuota: 1M}
            - {name: rdma/rdma_shared_device_a, nominalQuota: 1M}
---
# A queue named `default` would take every workload of its namespace, asked or not.
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata:
  name: user-queue
  namespace: default
spec:
  clusterQueue: cluster-queue
