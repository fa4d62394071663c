apiVersion: bundler/v1
kind: Overlay
summary: Akamai's Linode Kubernetes Engine
aliases: [linode]
only:
  os: {values: [ubuntu], reason: LKE has no node image of it}
components:
  gpu-operator:
    values:
      # A standard cluster's GPU nodes come with both.
      driver: {enabled: false}
      toolkit: {enabled: false}
    notes:
      - code: host-prerequisite
        message: The recipe takes the GPU nodes to have their own driver and toolkit, as in a standard LKE cluster.
        hint: Where they have none, as in LKE Enterprise, set gpu-operator:driver.enabled and toolkit.enabled to true.
