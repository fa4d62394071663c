"""One look at a cluster, beside what its bundle expects: what every check starts from."""

from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.core.values import get_at
from bundler.health.expected import ExpectedCluster, ExpectedRelease
from bundler.health.pods import LivePod, live_pods
from bundler.kube.objects import KubeObject, label_of, name_of
from bundler.placement.nodes import node_from
from bundler.sources.live.state import LiveState


class Observations:
    def __init__(self, expected: ExpectedCluster, state: LiveState) -> None:
        self.expected = expected
        self.state = state
        self.node_objects = {name_of(obj): obj for obj in state.objects("Node")}
        self.nodes = {
            name: node_from(self.node_objects[name], state.source)
            for name in sorted(self.node_objects)
        }
        self.pods = live_pods(state)
        self.pods_on: dict[str, list[LivePod]] = {}
        for pod in self.pods:
            self.pods_on.setdefault(pod.node, []).append(pod)
        self._unanswered: dict[str, list[str]] = {}

    def can_tell(self, question: str, *kinds: str) -> bool:
        """Whether the kinds were read. If not, the question is reported as unverified."""
        for kind in kinds:
            if not self.state.has(kind):
                self._unanswered.setdefault(kind, []).append(question)
        return self.state.has(*kinds)

    def own_objects(self, release: ExpectedRelease, kind: str) -> list[KubeObject]:
        """Return the release's live workloads of a kind."""
        return [
            obj
            for obj in self.state.within(kind, release.namespace)
            if release.role_of(label_of(obj), get_at(obj, ("metadata", "labels")))
        ]

    def unverified(self) -> list[Finding]:
        """Return a finding for each reason why questions stayed open."""
        by_reason: dict[str, list[str]] = {}
        for kind in self._unanswered:
            by_reason.setdefault(self.state.unread[kind], []).append(kind)
        findings = []
        for reason, kinds in by_reason.items():
            questions = dict.fromkeys(q for kind in kinds for q in self._unanswered[kind])
            message = f"Not read, as {reason}: {listing(kinds, 12)}. "
            message += f"That leaves unverified: {'; '.join(questions)}."
            hint = "Read the cluster with the role that `bundler status --print-role` prints."
            findings.append(Finding("unverified", "warning", message, hint=hint))
        return findings
