# Every finding code: topic, then code, then its severity and what it means.
# docs/findings.md and the help in SARIF reports are generated from this table.

Verdicts of `check` and `audit`:
  ignored: [error, "Nothing in the chart reads the value. The hint is the path probably meant."]
  inactive: [warning, "The chart reads the value, but not with these values. The hint is what must change."]
  pruned: [error, "The value is rendered at a field that the CRD or Kubernetes lacks."]
  rejected: [error, "The values schema, a template's `fail` or the object's schema refuses the value."]
  altered: [error, "The value arrives changed, as `1.30` does as `1.3`."]
  unverified: [warning, "The probe could not decide. The message says why."]

Charts and repositories:
  render-failed: [error, "Helm refuses the chart with these values. A warning for the old side of a `diff`."]
  chart-fault: [varies, "The chart renders something wrong, through no value of yours."]
  no-schema: [info, "A rendered kind has no schema at hand, so a value that lands there may yet be pruned."]
  remote-schema: [info, "A values schema refers to another by URL, so it was not applied."]
  not-checked: [warning, "`audit` could not work out a release, or get its chart."]
  no-releases: [warning, "`audit` found no release."]
  floating-version: [info, "A release names a range of versions, and one of them was checked."]
  bad-accept: [warning, "An accepting comment lacks a known code or a reason."]
  unused-accept: [warning, "An acceptance matches no finding."]

Values in a bundle:
  dead-value: [error, "A value is ignored, pruned, rejected or altered."]
  inactive-value: [warning, "A value belongs to a feature that is off."]
  unverified-value: [warning, "The contract cannot tell whether a value lands."]
  list-replaced: [info, "Your list takes the place of one from a lower layer."]
  unused-values: [info, "Values are given for a component that is disabled."]
  missing-setting: [warning, "A component needs a setting that this recipe cannot supply."]
  random-output: [varies, "A chart draws a new value at each render, so its deployer sees a change each time."]
  invalid-manifest: [error, "A manifest's schema refuses it."]
  plain-secret: [warning, "A credential would be committed in the clear."]
  secret-hidden: [info, "`recipe` printed `(hidden)` for a value. `-o FILE` writes it."]
  from-contract: [info, "`explain` has no chart or helm at hand, and tells what the contract knows."]
  not-set: [info, "Nothing sets the path that `explain` was asked about."]

Configuration carried as text:
  invalid-config: [varies, "The program that reads a text, such as the device plugin's, would refuse it or ignore a part."]
  dangling-reference: [varies, "A value or a node's label names a key or an object that is not there. A warning where you may supply it."]

Intents and routes:
  selector-conflict: [error, "Your value contradicts an intent that goes to the same place."]
  unroutable-intent: [warning, "An intent cannot reach a workload, or needs a step by hand."]
  dead-route: [varies, "A declared route reaches nothing, and is not written. An error for `registry verify`."]
  inactive-route: [warning, "A declared route lands only under a condition that it does not state."]
  unverified-route: [warning, "A declared route could not be proven, and is not written."]
  misrouted: [warning, "A declared route moves a workload of another role, and is not written."]

Recipes and versions:
  component-added: [info, "A component joins the recipe because another needs it."]
  idle-criterion: [info, "A criterion changes nothing."]
  unmatched-criterion: [varies, "A criterion that matters here is not given."]
  host-prerequisite: [varies, "The nodes or the cloud must provide something."]
  kube-version: [varies, "The Kubernetes version is outside a required range."]
  kube-version-unchecked: [info, "There is such a range, and no `--kube-version`."]
  component-version: [varies, "A component's version is outside the range that another requires."]
  unverified-version: [warning, "A chart is newer than the registry knows."]
  version-moved: [warning, "A rebuild moves a version that you did not pin."]
  shared-object: [varies, "Two releases install one cluster-scoped object. An error under `--verify`."]
  crds-skipped: [info, "A release leaves its CRDs to an earlier one."]
  olm-channel: [info, "OLM follows a channel, so the patch release is not pinned."]

Placement:
  unconfined-gpu-node: [error, "A GPU node outside the pools would run operands."]
  untolerated-taint: [warning, "A taint keeps operands or NFD's worker off a node of a pool."]
  unschedulable: [error, "A workload fits no node. A DaemonSet that the chart aims at absent hardware is exempt."]
  empty-pool: [error, "A pool's selector matches no node. A warning if a pod may yet write its label."]
  confine-refused: [error, "The chosen way to confine operands cannot work here."]
  late-policy: [warning, "The confining policy comes after the operator, and starts a driver upgrade."]
  policy-needs-feature-gate: [info, "This Kubernetes version serves the confining policy only behind a feature gate."]
  mixed-os-driver: [error, "GPU nodes run several OSes under one driver DaemonSet. A warning for an image given by digest."]
  preinstalled-driver: [warning, "A node of a pool has its own driver, or `--host-driver` says so."]
  driver-upgrade-settings: [warning, "You set drain options that the upgrade policy ignores."]
  validator-workload: [warning, "The validator's test pod would get no GPU."]
  psp-removed: [error, "The chart makes a PodSecurityPolicy on a server that has none."]
  operator-stops: [error, "NVIDIADrivers claim the same node, or two OSes share a precompiled kernel."]
  idle-operand: [warning, "An NVIDIADriver covers an OS none of whose nodes may run it, so its DaemonSet churns."]
  no-gpu-node: [warning, "No GPU is known, or nothing would label it."]
  unverified-operands: [warning, "The operator's version is outside those that were studied."]

Deployers and fleets:
  deployer-order: [info, "The deployer cannot keep an order."]
  deployer-crds: [varies, "The deployer cannot upgrade or skip CRDs."]
  idle-setting: [info, "A setting is given that this deployer does not use."]
  repo-path: [info, "No `--repo-path` is given, so the bundle is expected at the repository's root."]
  git-revision: [info, "No `--revision` is given, and Flux follows `main`."]
  argocd-destination: [info, "A cluster of a fleet names no destination, and goes to the one of its own name."]
  shared-destination: [warning, "Clusters of a fleet go to the same destination."]
  application-name: [error, "Two clusters of a fleet would have an Application of the same name."]

Images:
  image-tag-varies: [warning, "The operator completes an image's tag from each node's labels."]
  images-unlisted: [warning, "OLM takes an operator's images from a catalog, so they are not listed."]

Stored bundles and goldens:
  out-of-date: [error, "`build --check` would change a file."]
  changed-file: [error, "A file differs from what was built."]
  missing-file: [error, "A file that the bundle lists is gone."]
  extra-file: [error, "A file is in the bundle, and not in its list."]
  moved-golden: [error, "An input builds something else than was recorded."]
  missing-golden: [error, "An input has no golden."]
  stale-golden: [error, "A golden has no input any more."]
  damaged-golden: [error, "The two golden files were not written together."]

Dangers in `diff`:
  bundle-removed: [warning, "Nothing manages a cluster's components any more."]
  component-removed: [warning, "A component leaves the bundle."]
  release-renamed: [warning, "A release's name changes, so it is replaced or doubled."]
  namespace-changed: [warning, "A release's namespace changes, so it is replaced or doubled."]
  cluster-renamed: [warning, "The cluster's name changes, and with it those of its Applications."]
  chart-changed: [warning, "Another chart takes over, and it was not rendered."]
  deployer-changed: [warning, "Another deployer takes over."]
  immutable-field: [warning, "The API server will refuse the update."]
  data-removed: [warning, "A CRD, Namespace or PersistentVolumeClaim is gone."]
  route-lost: [warning, "An intent no longer reaches a workload that is still there."]
  driver-version: [warning, "Nodes load another version of the driver."]
  driver-changed: [warning, "The driver's pods are replaced."]
  unverified-effects: [info, "What the changed values do could not be rendered."]

Upgrades:
  downgrade: [warning, "The new version is older than the present one."]
  woken-value: [warning, "A value had no effect, and lands in the new version."]
  still-dead-value: [info, "A value is dead in both versions."]
  idle-route: [info, "A route of the present version is not written in the new one."]
  finding-ends: [info, "A finding of the present version does not arise in the new one."]

The registry:
  no-contract: [info, "A version has no contract yet."]
  stale-contract: [varies, "A contract is not what proving its chart gives today. Only `info` where an earlier prover wrote it and its routes hold."]
  chart-differs: [info, "The chart in hand is not the contract's, so only the new proof is trusted."]
  misnamed-chart: [warning, "An archive holds another version than its name says."]
  unverified-chart: [warning, "A chart is not at hand, so nothing about it was proven."]
  unplaced-workload: [info, "No route carries an intent to a workload."]
  not-routed: [info, "`registry discover` found a path, and did not make it a route."]
  entry-written: [info, "`registry discover` wrote a registry entry."]
  no-repository: [warning, "`registry discover` does not know where users get the chart."]
