# The MIG manager's layouts, read in the source of mig-parted v0.15.0.
apiVersion: bundler/v1
kind: TextFormat
reader: the MIG manager
unknownFields: refused

schema:
  type: object
  required: [version, mig-configs]
  properties:
    version: {type: string, enum: [v1]}
    mig-configs:
      type: object
      minProperties: 1
      additionalProperties:
        type: array
        minItems: 1
        items:
          type: object
          required: [devices, mig-enabled]
          properties:
            device-filter: {anyOf: [{type: string}, {type: array, items: {type: string}}]}
            devices: {anyOf: [{type: string, enum: [all]}, {type: array, items: {type: integer}}]}
            mig-enabled: {type: boolean}
            mig-devices: {type: object, additionalProperties: {type: integer, minimum: 0}}

rules:
  - at: [mig-configs, "*", "*"]
    when: [{at: [here, mig-enabled], equals: true}, {at: [here, mig-devices], exists: false}]
    says: enables MIG and has no mig-devices, so the whole text is refused
    hint: "List its slices, or write `mig-devices: {}` for none."
  - at: [mig-configs, "*", "*"]
    when: [{at: [here, mig-enabled], equals: false}, {at: [here, mig-devices]}]
    says: has mig-devices while mig-enabled is false, so the whole text is refused
    hint: Set mig-enabled to true, or remove the slices.
  - at: [mig-configs, "*", "*", mig-devices, "*"]
    when: [{at: [key], matches: '^(\d+c\.)?\d+g\.\d+gb([+-][A-Za-z][\w.,]*)?$', negate: true}]
    says: is not a MIG profile, so the whole text is refused
    hint: Spell it as in 1g.10gb.
