apiVersion: bundler/v1
kind: Defaults
notes:
  - code: host-prerequisite
    severity: info
    message: dranet needs NRI in the nodes' container runtime, and a DeviceClass for pods to claim.
    hint: containerd has NRI on from 2.0. Add a class that selects the driver dra.net with --manifest.
