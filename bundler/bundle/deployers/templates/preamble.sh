# Safe to run again. Arguments go to helm.
set -euo pipefail
if [[ " $*" == *" --kube"* ]]; then
  echo "Choose the cluster with KUBECONFIG or HELM_KUBECONTEXT, so that kubectl follows." >&2
  exit 2
fi
[[ ${KUBECONFIG:-/} == /* ]] || KUBECONFIG=$PWD/$KUBECONFIG
# Helm runs in each component's folder: here it might take that folder for the chart.
bundle=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
