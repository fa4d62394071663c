# One entry of the device plugin's ConfigMap, read in the plugin's source at v0.20.0.
apiVersion: bundler/v1
kind: TextFormat
reader: the device plugin
unknownFields: dropped

schema:
  type: object
  anyCase: true
  properties:
    version: {type: string, enum: [v1]}
    flags:
      type: object
      anyCase: true
      properties:
        migStrategy: {type: string, enum: [none, single, mixed]}
        failOnInitError: &switch {type: boolean}
        mpsRoot: &text {type: string}
        nvidiaDriverRoot: *text
        nvidiaDevRoot: *text
        gdrcopyEnabled: *switch
        gdsEnabled: *switch
        mofedEnabled: *switch
        useNodeFeatureAPI: *switch
        deviceDiscoveryStrategy: *text
        plugin:
          type: object
          anyCase: true
          properties:
            passDeviceSpecs: *switch
            deviceListStrategy:
              anyOf:
                - &strategy {type: string, enum: [envvar, volume-mounts, cdi-annotations, cdi-cri]}
                - {type: array, items: *strategy}
            deviceIDStrategy: {type: string, enum: [uuid, index]}
            cdiAnnotationPrefix: *text
            nvidiaCTKPath: *text
            containerDriverRoot: *text
            sharedDevicesAllocationPolicy: *text
        gfd:
          type: object
          anyCase: true
          properties:
            oneshot: *switch
            noTimestamp: *switch
            sleepInterval: &anything {x-kubernetes-preserve-unknown-fields: true}
            outputFile: *text
            machineTypeFile: *text
    resources: *anything
    sharing:
      type: object
      anyCase: true
      properties:
        timeSlicing: &replicated
          type: object
          required: [resources]
          properties:
            renameByDefault: *switch
            failRequestsGreaterThanOne: *switch
            resources:
              type: array
              minItems: 1
              items:
                type: object
                required: [name, replicas]
                properties:
                  name: {type: string, pattern: '^(nvidia\.com/)?[a-z0-9]([a-z0-9.-]*[a-z0-9])?$'}
                  replicas: {type: integer, minimum: 2}
                  rename: *text
                  devices: *anything
        mps: *replicated
    imex:
      type: object
      anyCase: true
      properties:
        channelIDs: {type: array, maxItems: 1, items: {type: integer, enum: [0]}}
        required: *switch

rules:
  - at: [resources]
    when: [{at: [here]}]
    says: is dropped, as the plugin cannot rename resources
    hint: Remove it. To share GPUs, put `resources` under sharing.timeSlicing or sharing.mps.
  - at: [sharing, "*", resources, "*", rename]
    when: [{at: [here]}, {at: [here], matches: '\.shared$', negate: true}]
    says: is dropped, so the resource keeps its name
    hint: "Remove it. `renameByDefault: true` adds .shared to the name."
  - at: [sharing, "*", resources, "*", devices]
    when: [{at: [here], equals: all, negate: true}]
    says: is dropped, so every GPU of the node is shared
    hint: Remove it, and keep the GPUs that must stay whole on nodes of their own.
  - at: [sharing]
    when: [{at: [here, mps]}, {at: [here, timeSlicing]}]
    says: has both mps and timeSlicing, and timeSlicing is then ignored
    hint: Keep one of them, or give each an entry of its own.
  - at: [sharing, mps, resources, "*", replicas]
    when: [{at: [here], matches: '^(49|[5-9]\d|\d{3,})$'}]
    says: is above 48, the most clients that MPS takes
    hint: Lower it, or use timeSlicing.
  - at: [sharing, mps, resources, "*", name]
    when: [{at: [here], matches: '(^|/)mig-'}]
    says: is a MIG slice, which MPS cannot share
    hint: Use timeSlicing for slices.
