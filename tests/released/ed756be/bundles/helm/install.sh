#!/usr/bin/env bash
# Installs or upgrades each component in order.
# Safe to run again. Arguments go to helm.
set -euo pipefail
if [[ " $*" == *" --kube"* ]]; then
  echo "Choose the cluster with KUBECONFIG or HELM_KUBECONTEXT, so that kubectl follows." >&2
  exit 2
fi
[[ ${KUBECONFIG:-/} == /* ]] || KUBECONFIG=$PWD/$KUBECONFIG
# Helm runs in each component's folder: here it might take that folder for the chart.
bundle=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

cd "$bundle"/cert-manager
bash ../steps.sh . crds cert-manager cert-manager --repo https://charts.jetstack.io \
  --version v1.21.1 --namespace cert-manager --values values.yaml "$@"
helm upgrade --install cert-manager cert-manager --repo https://charts.jetstack.io \
  --version v1.21.1 --namespace cert-manager --values values.yaml \
  --create-namespace --skip-crds --wait --timeout 15m "$@"

cd "$bundle"/gpu-operator
bash ../steps.sh . apply --filename namespace.yaml
bash ../steps.sh . crds gpu-operator gpu-operator --repo https://helm.ngc.nvidia.com/nvidia \
  --version v26.7.0 --namespace gpu-operator --values values.yaml "$@"
helm upgrade --install gpu-operator gpu-operator --repo https://helm.ngc.nvidia.com/nvidia \
  --version v26.7.0 --namespace gpu-operator --values values.yaml \
  --create-namespace --skip-crds --wait --timeout 15m "$@"
bash ../steps.sh . apply --kustomize after
