# The kinds that `status` reads of Kubernetes and of the deployers. A component adds its own in
# recipes/<component>/status.yaml. The ClusterRole is made from both.
apiVersion: bundler/v1
kind: Status
reads:
  - {kind: Node, group: "", plural: nodes, versions: [v1]}
  - {kind: Pod, group: "", plural: pods, versions: [v1]}
  - {kind: ConfigMap, group: "", plural: configmaps, versions: [v1], byNamespace: true}
  - {kind: DaemonSet, group: apps, plural: daemonsets, versions: [v1], byNamespace: true}
  - kind: Deployment
    group: apps
    plural: deployments
    versions: [v1]
    byNamespace: true
    faults:
      - when: [{at: [conditions, ReplicaFailure, status], equals: "True"}]
        severity: error
        says: "cannot make its pods: {conditions.ReplicaFailure.message}"
        hint: Check the namespace's quotas and admission policies.
  - {kind: StatefulSet, group: apps, plural: statefulsets, versions: [v1], byNamespace: true}

  - kind: Application
    group: argoproj.io
    plural: applications
    versions: [v1alpha1]
    byNamespace: true
    compared: [source, sources, destination]
    faults:
      - when: [{at: [status, operationState, phase], matches: ^(Failed|Error)$}, &unsynced {at: [status, sync, status], equals: Synced, negate: true}]
        severity: error
        says: "failed to sync: {status.operationState.message}"
        hint: &argocd "`argocd app get {metadata.name}` has the details."
      - when: [{anyOf: [{at: [conditions, ComparisonError]}, {at: [conditions, InvalidSpecError]}]}]
        severity: error
        says: "cannot be compared: {conditions.ComparisonError.message}{conditions.InvalidSpecError.message}"
        hint: *argocd
      - when: [{at: [status, health, status], equals: Degraded}]
        severity: error
        says: is Degraded
        hint: *argocd
      - when: [{at: [status, sync, status], exists: false}]
        severity: warning
        says: &untouched has not been taken up by its controller
        hint: &controller Check that the controller runs, and watches this namespace.
      - when: [{anyOf: [*unsynced, {at: [status, health, status], equals: Healthy, negate: true}]}]
        severity: warning
        says: "is {status.sync.status} and {status.health.status}"
        hint: *argocd

  - kind: HelmRelease
    group: helm.toolkit.fluxcd.io
    plural: helmreleases
    versions: [v2]
    byNamespace: true
    compared: [chart, chartRef, releaseName, targetNamespace, suspend]
    faults: &flux
      - when: [{at: [spec, suspend]}]
        severity: warning
        says: is suspended, so no change reaches the cluster
        hint: Resume it with `flux resume`.
      - when: [{at: [conditions, Ready, reason], matches: ^(DependencyNotReady|Progressing)}]
        severity: warning
        says: &notYet "is not ready yet: {conditions.Ready.message}"
        hint: &events "`flux events --for {kind}/{metadata.name}` has the details."
      - when: [{at: [conditions, Ready, status], equals: "False"}]
        severity: error
        says: "has failed: {conditions.Ready.message}"
        hint: *events
      - when: [{anyOf: [{at: [conditions, Ready], exists: false}, {at: [outdated]}]}]
        severity: warning
        says: *untouched
        hint: *controller
      - when: [{at: [conditions, Ready, status], equals: Unknown}]
        severity: warning
        says: *notYet
        hint: *events
  - kind: Kustomization
    group: kustomize.toolkit.fluxcd.io
    plural: kustomizations
    versions: [v1]
    byNamespace: true
    compared: [path, suspend]
    faults: *flux

  - kind: HelmChart
    group: helm.cattle.io
    plural: helmcharts
    versions: [v1]
    byNamespace: true
    compared: [repo, chart, version, targetNamespace]
    faults:
      - when: [{at: [conditions, Failed, status], equals: "True"}]
        severity: error
        says: "has failed: {conditions.Failed.message}"
        hint: "`kubectl logs -n {metadata.namespace} job/{status.jobName}` has helm's message."
      - when: [{at: [status, jobName], negate: true}]
        severity: warning
        says: *untouched
        hint: *controller

  - kind: Subscription
    group: operators.coreos.com
    plural: subscriptions
    versions: [v1alpha1]
    byNamespace: true
    faults:
      - when: [{at: [conditions, ResolutionFailed, status], equals: "True"}]
        severity: error
        says: "cannot be resolved: {conditions.ResolutionFailed.message}"
        hint: Check that its catalog has this package and channel.
      - when: [{at: [conditions, InstallPlanFailed, status], equals: "True"}]
        severity: error
        says: "failed to install: {conditions.InstallPlanFailed.message}"
        hint: &plans "`kubectl get installplans -n {metadata.namespace}` has the details."
      - when: [{at: [status, installedCSV], negate: true}]
        severity: warning
        says: has installed nothing yet
        hint: *plans
      - when: [{at: [status, state], equals: AtLatestKnown, negate: true}]
        severity: warning
        says: "is {status.state}, at {status.installedCSV}"
        hint: *plans
