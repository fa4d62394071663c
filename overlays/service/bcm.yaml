apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA Base Command Manager
only:
  os: {values: [ubuntu, rhel, sles], reason: BCM has no software image of it}
components:
  gpu-operator:
    # BCM's software images hold the driver, and its own setup leaves the operator's off.
    values: {driver: {enabled: false}}
    notes:
      - code: host-prerequisite
        message: The GPU nodes' software image needs a driver, and cm-kubernetes-setup must not install a GPU operator too.
        hint: If the image has no driver, set gpu-operator:driver.enabled=true.
  skyhook-operator:
    # A node is written anew from its image at each start, which undoes what was tuned.
    values: {controllerManager: {manager: {env: {reapplyOnReboot: "true"}}}}
