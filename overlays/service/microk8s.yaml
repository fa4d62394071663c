apiVersion: bundler/v1
kind: Overlay
summary: Canonical's MicroK8s
requires:
  - {of: gpu-operator, range: ">=v23.3.0", severity: warning, reason: that release added MicroK8s}
components:
  gpu-operator:
    variants:
      # The snap runs a containerd of its own, whose file it writes from a template at each start.
      # From this version the toolkit must be told to read that file.
      - versions: ">=v25.10.0"
        values:
          toolkit:
            env:
              - &template {name: CONTAINERD_CONFIG, value: /var/snap/microk8s/current/args/containerd-template.toml}
              - &socket {name: CONTAINERD_SOCKET, value: /var/snap/microk8s/common/run/containerd.sock}
              - {name: RUNTIME_CONFIG_SOURCE, value: file=/var/snap/microk8s/current/args/containerd.toml}
      - versions: "<v25.10.0"
        values:
          toolkit:
            env:
              - *template
              - *socket
              - {name: CONTAINERD_RUNTIME_CLASS, value: nvidia}
              - {name: CONTAINERD_SET_AS_DEFAULT, value: "true"}
    notes:
      - code: host-prerequisite
        message: MicroK8s' own add-on for GPUs is a second GPU operator, and must be off.
