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
  local said input=
  # Each attempt needs all of the input again.
  if [[ ${*: -1} == - ]]; then input=$(cat); fi
  until said=$(kubectl apply --server-side --force-conflicts "$@" 2>&1 < <(echo "$input")); do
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

# decrypt FILE KUBECTL_ARGUMENT...: applies a SOPS file. What is decrypted reaches no disk.
decrypt() {
  local plain
  plain=$(sops --decrypt "$1")
  shift
  echo "$plain" | apply "$@" --filename -
}

# prune RECORD NAMESPACE: deletes the manifests that the last run applied and no component has now.
# The ConfigMap RECORD remembers them. Its lines, as those of manifests.txt, are KIND NAMESPACE NAME.
prune() {
  local recorded current kind namespace name
  recorded=$(kubectl get configmap "$1" -n "$2" --ignore-not-found -o 'jsonpath={.data.manifests}')
  current=$(find .. -maxdepth 2 -name manifests.txt -exec cat {} +)
  while read -r kind namespace name; do
    if [[ -n $name ]] && ! is_listed "$kind" "$namespace" "$name" "$current"; then
      echo "Deleting $kind/$name, which has left the bundle."
      remove "$kind/$name" -n "$namespace"
    fi
  done <<<"$recorded"
  if [[ -s manifests.txt ]]; then
    kubectl create configmap "$1" -n "$2" --from-file manifests=manifests.txt --dry-run=client -o yaml |
      apply --filename - >/dev/null
  elif [[ -n $recorded ]]; then
    remove configmap "$1" -n "$2"
  fi
}

# is_listed KIND NAMESPACE NAME LINES: a cluster-scoped object matches under any namespace.
is_listed() {
  local kind namespace name
  while read -r kind namespace name; do
    [[ $kind == "$1" && $name == "$3" ]] || continue
    [[ $namespace == "$2" ]] && return
    [[ -z $(kubectl get "$1/$3" -n "$2" --ignore-not-found -o 'jsonpath={.metadata.namespace}') ]] && return
  done <<<"$4"
  return 1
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
    echo "$found" | apply --filename -
    kubectl wait --for condition=Established --timeout 2m --filename - <<<"$found" >/dev/null
  fi
}

"$@"
