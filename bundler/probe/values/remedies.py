"""For a value that does not land: finding what the user could write instead, and trying it."""

from bundler.core.values import MISSING
from bundler.core.yaml_scalars import scalar_text
from bundler.probe.trials.trial import Inquiry, Setting
from bundler.probe.values.fields import reached
from bundler.probe.values.hints import Speller
from bundler.probe.values.swaps import Swapper
from bundler.probe.values.twins import twin_setters
from bundler.probe.values.waking import Waker
from bundler.verdicts.evidence import Evidence, Leaf
from bundler.verdicts.hints import respelling
from bundler.verdicts.rules import judge


class RemedyFinder:
    def __init__(self, swapper: Swapper, waker: Waker) -> None:
        self.swapper = swapper
        self.waker = waker
        self.reading = swapper.reading
        self.outputs = swapper.outputs
        self.speller = Speller(swapper.reading)

    def added_to(self, evidence: Evidence) -> Inquiry[Evidence]:
        """Add the paths that were perhaps meant, and whether another spelling would land."""
        leaf = evidence.leaf
        readers = sorted(name.partition("/")[2] for name in self.reading.readers(leaf.path))
        attempts = tuple(self.swapper.attempts[leaf.path])
        evidence = evidence._replace(readers=tuple(readers), attempts=attempts)
        verdict = judge(evidence).verdict
        if verdict == "ignored" or (verdict == "unverified" and leaf.default is MISSING):
            return evidence._replace(meant=self.speller.meant(leaf.path))
        if setters := (yield from twin_setters(self.swapper, evidence)):
            return evidence._replace(meant=setters)
        if verdict in ("altered", "rejected"):
            return evidence._replace(respelling_works=(yield from self._respelling_works(leaf)))
        return evidence

    def _respelling_works(self, leaf: Leaf) -> Inquiry[bool]:
        new = respelling(leaf)
        if new is None:
            return False
        respelt = leaf._replace(value=new.value, spelling=None)
        setting, others = Setting().changing(leaf.path, new.value), self.swapper.others(respelt)
        seen = yield from self.swapper.swap(
            respelt, others[:1], self.swapper.readers(leaf.path), setting
        )
        fields = reached(self.outputs, respelt, seen.effect)
        if judge(Evidence(respelt, matters=bool(fields), fields=fields)).verdict != "lands":
            return False
        # The text "0" is no cure where the chart makes a number of it first.
        if not leaf.value and not any(new.value in scalar_text(at.held) for at in fields):
            return False
        return (yield from self.waker.schema_allows(setting))
