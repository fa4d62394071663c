#!/usr/bin/env bash
# The steps that Helm cannot take itself. Usage: steps.sh FOLDER STEP [ARGUMENT]...
set -euo pipefail
cd "./$1"
shift

kubectl() {
  command kubectl ${HELM_KUBECONTEXT:+--context "$HELM_KUBECONTEXT"} "$@"
}

unknown_kind="no matches for kind|doesn't have a resource type|could not find the requested resource"

# apply KUBECTL_ARGUMENT...: waits up to 15 minutes for an operator to bring its CRDs and webhooks.
apply() {
  local said
  until said=$(kubectl apply --server-side --force-conflicts "$@" 2>&1); do
    echo "$said" >&2
    [[ $said =~ $unknown_kind|"failed calling webhook" && $SECONDS -lt 900 ]] || exit 1
    sleep 5
  done
  echo "$said"
}

# remove KUBECTL_ARGUMENT...: an object whose CRD is gone is gone too.
remove() {
  local said
  if ! said=$(kubectl delete --ignore-not-found "$@" 2>&1) && ! [[ $said =~ $unknown_kind ]]; then
    echo "$said" >&2
    exit 1
  fi
}

# crds RELEASE CHART HELM_ARGUMENT...: applies crds/ in place of Helm, which never upgrades it.
# `helm show crds` would add those of disabled subcharts, so they are picked from a render.
crds() {
  local version apis found
  version=$(kubectl version | awk '/^Server/ { print $3 }')
  apis=$({
    kubectl api-versions
    # It fails if one aggregated API is down, and still lists the others.
    kubectl api-resources --no-headers | awk '{ print $(NF - 2) "/" $NF }' || true
  } | paste -sd, -)
  found=$(helm template "$@" --include-crds --kube-version "$version" --api-versions "$apis" | awk '
    /^# Source: / { keep = $0 ~ "^# Source: ([^/]+(/charts/[^/]+)*/)?crds/" }
    keep')
  if [[ $found == *kind* ]]; then
    apply --filename <(echo "$found")
    kubectl wait --for condition=Established --timeout 2m --filename - <<<"$found" >/dev/null
  fi
}

"$@"
