#!/usr/bin/env bash
# Runs helm, and has Helm 4 upgrade as Helm 3 does: it takes back a field that was patched by hand,
# and does not wait for custom resources, which one sick node can keep unready.
set -euo pipefail
if [[ " $* " != *" upgrade --install "* || $(helm version --short) == v3.* ]]; then
  exec helm "$@"
fi
arguments=()
for argument; do
  case $argument in
    --install) arguments+=(--install --server-side=true --force-conflicts) ;;
    --wait) arguments+=(--wait=legacy) ;;
    *) arguments+=("$argument") ;;
  esac
done
exec helm "${arguments[@]}"
