#!/bin/sh
# Labels each node outside the accelerated pool, so that no operand runs there. Operands that run
# there now are removed, the driver too. A node without a GPU ignores the label.
# Nodes that join later need it as well: add it to the definitions of the other pools.
set -eu

pool=nodeGroup=gpu-worker

case "$*" in
  '') dry_run=none ;;
  --dry-run) dry_run=client ;;
  *) echo "usage: $0 [--dry-run]" >&2; exit 2 ;;
esac

members=$(kubectl get nodes --selector "$pool" --output name)
if [ -z "$members" ]; then
  echo "No node has $pool, so every node would be opted out. Is this the right cluster?" >&2
  exit 1
fi

for outside in 'nodeGroup!=gpu-worker'; do
  kubectl label nodes --selector "$outside" --overwrite --dry-run="$dry_run" nvidia.com/gpu.deploy.operands=false
done
