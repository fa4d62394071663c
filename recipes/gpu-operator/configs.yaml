# The ConfigMaps that the operator hands to its operands without reading them.
apiVersion: bundler/v1
kind: Configs
known: "<=v26.7.0"
configs:
  - format: nvidia-device-plugin/plugin-config
    when: [{at: [values, devicePlugin, enabled], default: true}]
    nameAt: [devicePlugin, config, name]
    inline:
      at: [devicePlugin, config, data]
      versions: ">=v23.3.0"
      when: [{at: [chart]}, {at: [values, devicePlugin, config, create]}]
    defaultAt: [devicePlugin, config, default]
    nodeLabel: nvidia.com/device-plugin.config
    # The operator passes mig.strategy as a variable, which beats the text.
    rules:
      - at: [sharing, mps]
        when: [&mixed {at: [values, mig, strategy], equals: mixed}]
        says: is refused while mig.strategy is mixed, even on a node with no MIG
        hint: Use timeSlicing, or set mig.strategy to single.
      - at: [flags, migStrategy]
        severity: warning
        when:
          - anyOf:
              - allOf: [{at: [here], equals: single}, *mixed]
              - allOf:
                  - {at: [here], equals: mixed}
                  - &notMixed {at: [values, mig, strategy], default: single, matches: ^(single|none)$}
        says: is ignored, as the operator puts mig.strategy in its place
        hint: Set mig.strategy, which holds for every node.
      - at: [sharing, timeSlicing, resources, "*", name]
        severity: warning
        when: [{at: [here], matches: '(^|/)mig-'}, *notMixed]
        says: is skipped, as a node offers slices by name only while mig.strategy is mixed
        hint: Set mig.strategy to mixed, or name nvidia.com/gpu.

  - format: gpu-operator/mig-config
    when: [{at: [values, migManager, enabled], default: true}]
    nameAt: [migManager, config, name]
    builtInName: default-mig-parted-config
    inline:
      at: [migManager, config, data]
      versions: ">=v24.6.0"
      when: [{at: [chart]}, {at: [values, migManager, config, create]}]
    key: config.yaml
    choicesAt: [mig-configs]
    defaultAt: [migManager, config, default]
    default: all-disabled
    nodeLabel: nvidia.com/mig.config
    builtInChoices: '^all-(disabled|enabled|balanced|\d+g\.\d+gb([.-][a-z.]+)?)$'
