# As much of the chart as placement needs where no helm runs. A test holds it against every chart.
apiVersion: bundler/v1
kind: Outline

defaults:
  - values:
      nfd: {enabled: true}
      driver: {enabled: true}
      toolkit: {enabled: true}
      devicePlugin: {enabled: true}
      dcgm: {enabled: false}
      dcgmExporter: {enabled: true}
      vfioManager: {enabled: true}
      vgpuDeviceManager: {enabled: true}
      sandboxDevicePlugin: {enabled: true}
      daemonsets:
        tolerations: [&gpu {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
  - versions: "==v22.9.0"
    values:
      node-feature-discovery:
        worker:
          tolerations:
            - &master {key: node-role.kubernetes.io/master, operator: Equal, value: "", effect: NoSchedule}
            - {key: nvidia.com/gpu, operator: Equal, value: present, effect: NoSchedule}
  - versions: ">=v22.9.1"
    values: {node-feature-discovery: {worker: {tolerations: [*master, *gpu]}}}
  - versions: ">=v22.9.2"
    values:
      driver:
        upgradePolicy:
          autoUpgrade: true
          gpuPodDeletion: {force: false, timeoutSeconds: 300, deleteEmptyDir: false}
          drain: {enable: false, force: false, podSelector: "", timeoutSeconds: 300, deleteEmptyDir: false}
  - versions: ">=v22.9.2 <v25.3.3"
    values:
      driver:
        manager:
          env:
            - {name: ENABLE_GPU_POD_EVICTION, value: "true"}
            - {name: ENABLE_AUTO_DRAIN, value: "false"}
            - {name: DRAIN_USE_FORCE, value: "false"}
            - {name: DRAIN_POD_SELECTOR_LABEL, value: ""}
            - {name: DRAIN_TIMEOUT_SECONDS, value: 0s}
            - {name: DRAIN_DELETE_EMPTYDIR_DATA, value: "false"}
  - versions: "<v25.3.3"
    values:
      validator: {plugin: {env: [{name: WITH_WORKLOAD, value: "true"}]}}
      devicePlugin:
        env:
          - {name: PASS_DEVICE_SPECS, value: "true"}
          - {name: FAIL_ON_INIT_ERROR, value: "true"}
          - {name: DEVICE_LIST_STRATEGY, value: envvar}
          - {name: DEVICE_ID_STRATEGY, value: uuid}
          - {name: NVIDIA_VISIBLE_DEVICES, value: all}
          - {name: NVIDIA_DRIVER_CAPABILITIES, value: all}
  - versions: ">=v23.6.0 <v25.3.3"
    values: {validator: {plugin: {env: [{name: WITH_WORKLOAD, value: "false"}]}}}
  - versions: ">=v23.6.0"
    values:
      node-feature-discovery:
        worker:
          tolerations:
            - *master
            - &controlPlane {key: node-role.kubernetes.io/control-plane, operator: Equal, value: "", effect: NoSchedule}
            - *gpu
  - versions: ">=v23.9.0"
    values: {driver: {nvidiaDriverCRD: {enabled: false, deployDefaultCR: true, driverType: gpu}}}
  - versions: ">=v25.10.0"
    values: {cdi: {enabled: true}}
  - versions: ">=v26.3.0"
    values:
      kataSandboxDevicePlugin: {enabled: true}
      ccManager: {enabled: true}
      node-feature-discovery: {worker: {tolerations: [*controlPlane, *gpu]}}
  # What an NVIDIADriver of our own must spell out, as it inherits nothing from the chart.
  - versions: ">=v25.3.0 <=v26.7.0"
    values:
      driver:
        repository: nvcr.io/nvidia
        image: driver
        kernelModuleType: auto
        usePrecompiled: false
        startupProbe: {initialDelaySeconds: 60, periodSeconds: 10, timeoutSeconds: 60, failureThreshold: 120}
        rdma: {enabled: false, useHostMofed: false}
        upgradePolicy: {maxParallelUpgrades: 1, maxUnavailable: 25%, waitForCompletion: {timeoutSeconds: 0}}
        licensingConfig: {nlsEnabled: true}
        manager: {repository: nvcr.io/nvidia/cloud-native, image: k8s-driver-manager, imagePullPolicy: IfNotPresent}
      gds: {repository: nvcr.io/nvidia/cloud-native, image: nvidia-fs, imagePullPolicy: IfNotPresent}
      gdrcopy: {repository: nvcr.io/nvidia/cloud-native, image: gdrdrv, imagePullPolicy: IfNotPresent}
  - {versions: "==v25.3.0", values: {driver: {version: 570.124.06, manager: {version: v0.8.0}}, gds: {version: 2.20.5}, gdrcopy: {version: v2.4.4}}}
  - {versions: ">=v25.3.1 <=v25.3.2", values: {driver: {version: 570.148.08, manager: {version: v0.8.0}}, gds: {version: 2.20.5}, gdrcopy: {version: v2.5}}}
  - {versions: ">=v25.3.3 <=v25.3.4", values: {driver: {version: 580.82.07, manager: {version: v0.8.1}}, gds: {version: 2.20.5}, gdrcopy: {version: v2.5.1}}}
  - {versions: "==v25.10.0", values: {driver: {version: 580.95.05, manager: {version: v0.9.0}}, gds: {version: 2.26.6}, gdrcopy: {version: v2.5.1}}}
  - {versions: "==v25.10.1", values: {driver: {version: 580.105.08, manager: {version: v0.9.1}}, gds: {version: 2.26.6}, gdrcopy: {version: v2.5.1}}}
  - {versions: "==v26.3.0", values: {driver: {version: 580.126.20, manager: {version: v0.10.0}}, gds: {version: 2.27.3}, gdrcopy: {version: v2.5.1}}}
  - {versions: "==v26.3.1", values: {driver: {version: 580.126.20, manager: {version: v0.10.0}}, gds: {version: 2.27.3}, gdrcopy: {version: v2.5.2}}}
  - {versions: ">=v26.3.2 <=v26.3.3", values: {driver: {version: 580.126.20, manager: {version: v0.11.0}}, gds: {version: 2.27.3}, gdrcopy: {version: v2.5.2}}}
  - {versions: "==v26.7.0", values: {driver: {version: 595.91.07, manager: {version: v0.12.0}}, gds: {version: 2.29.4}, gdrcopy: {version: v2.6}}}

extraObjectsAt: [extraObjects]

objects:
  - when: [{at: [values, nfd, enabled]}, {at: [values, node-feature-discovery, worker, enable], default: true}]
    object:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: gpu-operator-node-feature-discovery-worker}
      spec: {template: {spec: {containers: [{command: [nfd-worker]}]}}}
    copies:
      - {value: [node-feature-discovery, worker, nodeSelector], to: [spec, template, spec, nodeSelector]}
      - {value: [node-feature-discovery, worker, affinity], to: [spec, template, spec, affinity]}
      - {value: [node-feature-discovery, worker, tolerations], to: [spec, template, spec, tolerations]}
      - {value: [node-feature-discovery, worker, extraArgs], to: [spec, template, spec, containers, 0, args]}
  - when: [{anyOf: [{versions: "<v26.7.0"}, {at: [values, clusterPolicy, deployCR], default: true}]}]
    object: {apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: cluster-policy}}
    copies:
      - {value: [daemonsets, tolerations], to: [spec, daemonsets, tolerations]}
      - {value: [driver, enabled], to: [spec, driver, enabled]}
      - value: [driver, usePrecompiled]
        to: [spec, driver, usePrecompiled]
        versions: ">=v23.3.0"
        when: [{anyOf: [{versions: "<v26.7.0"}, {at: [values, driver, nvidiaDriverCRD, enabled], negate: true}]}]
      - {value: [driver, nvidiaDriverCRD, enabled], to: [spec, driver, useNvidiaDriverCRD], versions: ">=v23.9.0"}
      - {value: [toolkit, enabled], to: [spec, toolkit, enabled]}
      - {value: [devicePlugin, enabled], to: [spec, devicePlugin, enabled]}
      - {value: [dcgm, enabled], to: [spec, dcgm, enabled]}
      - {value: [dcgmExporter, enabled], to: [spec, dcgmExporter, enabled]}
      - {value: [gfd, enabled], to: [spec, gfd, enabled]}
      - {value: [migManager, enabled], to: [spec, migManager, enabled]}
      - {value: [nodeStatusExporter, enabled], to: [spec, nodeStatusExporter, enabled]}
      - {value: [sandboxWorkloads], to: [spec, sandboxWorkloads]}
      - {value: [sandboxDevicePlugin, enabled], to: [spec, sandboxDevicePlugin, enabled]}
      - {value: [kataSandboxDevicePlugin, enabled], to: [spec, kataSandboxDevicePlugin, enabled]}
      - {value: [vfioManager, enabled], to: [spec, vfioManager, enabled]}
      - {value: [vgpuManager, enabled], to: [spec, vgpuManager, enabled]}
      - {value: [vgpuDeviceManager, enabled], to: [spec, vgpuDeviceManager, enabled]}
      - {value: [kataManager, enabled], to: [spec, kataManager, enabled]}
      - {value: [ccManager, enabled], to: [spec, ccManager, enabled]}
  - versions: ">=v26.7.0"
    when: [{at: [values, gpuCluster, deployCR]}]
    object: {apiVersion: nvidia.com/v1alpha1, kind: GPUCluster, metadata: {name: gpu-cluster}}
    copies:
      - {value: [daemonsets, tolerations], to: [spec, daemonsets, tolerations]}
      - {value: [dcgm, enabled], to: [spec, dcgm, enabled]}
      - {value: [dcgmExporter, enabled], to: [spec, dcgmExporter, enabled]}
  - versions: ">=v23.9.0"
    when:
      - {anyOf: [{versions: "<v25.10.1"}, {at: [values, driver, enabled]}]}
      - {at: [values, driver, nvidiaDriverCRD, enabled]}
      - {at: [values, driver, nvidiaDriverCRD, deployDefaultCR]}
    object: {apiVersion: nvidia.com/v1alpha1, kind: NVIDIADriver, metadata: {name: default}}
    copies:
      - {value: [driver, nvidiaDriverCRD, deployDefaultCR], to: [spec, default], versions: ">=v26.7.0"}
      - {value: [driver, nvidiaDriverCRD, nodeSelector], to: [spec, nodeSelector], versions: "<v26.7.0"}
      - {value: [driver, nvidiaDriverCRD, driverType], to: [spec, driverType]}
      - {value: [driver, usePrecompiled], to: [spec, usePrecompiled]}
      - {value: [daemonsets, tolerations], to: [spec, tolerations], versions: ">=v23.9.2"}
