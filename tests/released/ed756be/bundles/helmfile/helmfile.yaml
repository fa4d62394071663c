repositories:
- name: gpu-stack-cert-manager
  url: https://charts.jetstack.io
- name: gpu-stack-gpu-operator
  url: https://helm.ngc.nvidia.com/nvidia
helmDefaults:
  createNamespace: true
  skipCRDs: true
  wait: true
  timeout: 900
releases:
- name: cert-manager
  namespace: cert-manager
  chart: gpu-stack-cert-manager/cert-manager
  version: v1.21.1
  values:
  - cert-manager/values.yaml
  disableValidationOnInstall: true
  hooks:
  - events:
    - presync
    command: env
    args:
    - HELM_KUBECONTEXT={{ .Release.KubeContext | default (env "HELM_KUBECONTEXT") }}
    - bash
    - steps.sh
    - cert-manager
    - crds
    - cert-manager
    - cert-manager
    - "--repo"
    - https://charts.jetstack.io
    - "--version"
    - v1.21.1
    - "--namespace"
    - cert-manager
    - "--values"
    - values.yaml
- name: gpu-operator
  namespace: gpu-operator
  chart: gpu-stack-gpu-operator/gpu-operator
  version: v26.7.0
  values:
  - gpu-operator/values.yaml
  apiVersions:
  - resource.k8s.io/v1/DeviceClass
  disableValidationOnInstall: true
  hooks:
  - events:
    - presync
    command: env
    args:
    - HELM_KUBECONTEXT={{ .Release.KubeContext | default (env "HELM_KUBECONTEXT") }}
    - bash
    - steps.sh
    - gpu-operator
    - apply
    - "--filename"
    - namespace.yaml
  - events:
    - presync
    command: env
    args:
    - HELM_KUBECONTEXT={{ .Release.KubeContext | default (env "HELM_KUBECONTEXT") }}
    - bash
    - steps.sh
    - gpu-operator
    - crds
    - gpu-operator
    - gpu-operator
    - "--repo"
    - https://helm.ngc.nvidia.com/nvidia
    - "--version"
    - v26.7.0
    - "--namespace"
    - gpu-operator
    - "--values"
    - values.yaml
  - events:
    - postsync
    command: '{{ if .Event.Error }}true{{ else }}env{{ end }}'
    args:
    - HELM_KUBECONTEXT={{ .Release.KubeContext | default (env "HELM_KUBECONTEXT") }}
    - bash
    - steps.sh
    - gpu-operator
    - apply
    - "--kustomize"
    - after
  - events:
    - preuninstall
    command: env
    args:
    - HELM_KUBECONTEXT={{ .Release.KubeContext | default (env "HELM_KUBECONTEXT") }}
    - bash
    - steps.sh
    - gpu-operator
    - remove
    - "--filename"
    - after/01-configmap-notes.yaml
