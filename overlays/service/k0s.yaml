apiVersion: bundler/v1
kind: Overlay
summary: k0s
requires:
  - {of: gpu-operator, range: ">=v25.10.0", severity: warning, reason: that release added k0s}
components:
  gpu-operator:
    variants:
      # k0s runs a containerd of its own, and merges the files of containerd.d into its configuration.
      # From this version the toolkit reads the merged file, and writes a drop-in.
      - versions: ">=v25.10.0"
        values:
          toolkit:
            env:
              - {name: CONTAINERD_CONFIG, value: /run/k0s/containerd-cri.toml}
              - {name: RUNTIME_DROP_IN_CONFIG, value: &dropIn /etc/k0s/containerd.d/nvidia.toml}
              - &socket {name: CONTAINERD_SOCKET, value: /run/k0s/containerd.sock}
              - &class {name: CONTAINERD_RUNTIME_CLASS, value: nvidia}
      - versions: "<v25.10.0"
        values: {toolkit: {env: [{name: CONTAINERD_CONFIG, value: *dropIn}, *socket, *class]}}
      # k0s keeps the kubelet's folder under its own. The exporter asks there which pod has a GPU.
      - versions: ">=v26.7.0"
        values: {hostPaths: {kubeletRootDir: /var/lib/k0s/kubelet}}
  dcgm-exporter: {values: {kubeletPath: /var/lib/k0s/kubelet/pod-resources}}
  # The kubelet would never see a plugin that registers in the usual folder.
  nvidia-dra-driver-gpu:
    values:
      kubeletPlugin:
        kubeletRegistrarDirectoryPath: /var/lib/k0s/kubelet/plugins_registry
        kubeletPluginsDirectoryPath: /var/lib/k0s/kubelet/plugins
