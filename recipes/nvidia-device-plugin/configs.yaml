apiVersion: bundler/v1
kind: Configs
known: "<=0.20.0"
configs:
  - format: nvidia-device-plugin/plugin-config
    nameAt: [config, name]
    inline: {at: [config, map]}
    defaultAt: [config, default]
    nodeLabel: nvidia.com/device-plugin.config
