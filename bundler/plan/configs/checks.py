"""The findings about one release's configurations: their texts, and the names that point in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.catalog.formats.configs import CarriedConfig, CarriedConfigs, TextFormat
from bundler.core.conditions import text_of
from bundler.core.errors import InputError
from bundler.core.findings import Finding, Severity
from bundler.core.suggest import choices_hint
from bundler.core.text import listing
from bundler.core.user_values import Origin
from bundler.core.values import ValuePath, Values, format_path, get_at, starts_with
from bundler.core.versions import in_range
from bundler.placement.conditions import Scope, pattern
from bundler.plan.configs.holders import FindHolder, TextHolder

INVALID = "invalid-config"
DANGLING = "dangling-reference"

NodeLabels = Sequence[tuple[Sequence[str], Mapping[str, str]]]
"""Groups of nodes that will run the release's pods: their names, and the labels they will have."""


class ConfiguredRelease(NamedTuple):
    component: Component
    version: str
    values: Values
    origins: Mapping[ValuePath, Origin]
    find_holder: FindHolder
    prefix: ValuePath = ()
    """For a subchart, where its values sit in those that `origins` tell of."""


def carried_configs(component: Component, catalog: Catalog) -> CarriedConfigs | None:
    """Return the component's data, or that of the one it stands for."""
    own = catalog.component_data(component.name, "configs.yaml", CarriedConfigs)
    return own or catalog.component_data(component.release_name, "configs.yaml", CarriedConfigs)


def config_findings(
    release: ConfiguredRelease, catalog: Catalog, nodes: NodeLabels = ()
) -> list[Finding]:
    carried = carried_configs(release.component, catalog)
    if carried is None:
        return []
    facts = {"values": release.values, "chart": release.component.installs_chart}
    scope = Scope(release.version, facts)
    is_known = in_range(release.version, carried.get("known"))
    findings = []
    for config in scope.admitted(carried["configs"]):
        findings += _ConfigCheck(config, release, scope, catalog, is_known).run(nodes)
    return findings


class _ConfigCheck:
    def __init__(
        self,
        config: CarriedConfig,
        release: ConfiguredRelease,
        scope: Scope,
        catalog: Catalog,
        is_known: bool,
    ) -> None:
        self.config = config
        self.release = release
        self.scope = scope
        self.catalog = catalog
        self.is_known = is_known
        self.findings: list[Finding] = []
        self.name_at = (*release.prefix, *config["nameAt"])

    def run(self, nodes: NodeLabels) -> list[Finding]:
        name = self._value(self.config["nameAt"])
        if name == self.config.get("builtInName"):
            name = None
        holder = self._inline_holder()
        if holder is None and name:
            holder = self.release.find_holder(text_of(name))

        if holder is not None:
            choices = self._check_texts(holder)
            if choices is not None:
                self._check_default(choices, holder)
                self._check_labels(choices, holder, nodes)
        elif name:
            message = (
                f"{format_path(self.name_at)} names the ConfigMap {text_of(name)}, which is not in "
                "sight. Its readers cannot start until it exists, and its content is unchecked."
            )
            hint = "Give it with the release, or accept this warning if something else applies it."
            self._add(DANGLING, "warning", message, hint, self.name_at)
        else:
            self._check_labels_without_config(nodes)
        return self.findings

    def _inline_holder(self) -> TextHolder | None:
        inline = self.config.get("inline")
        if inline is None or not self.scope.admits(inline):
            return None
        texts = self._value(inline["at"])
        if not texts or not isinstance(texts, dict):
            return None
        path = (*self.release.prefix, *inline["at"])
        return TextHolder(format_path(path), texts, path)

    def _check_texts(self, holder: TextHolder) -> list[str] | None:
        """Check each text that is read, and return the choices, if they can be known."""
        if holder.texts is None:
            return None
        only_key = self.config.get("key")
        if only_key is None:
            for key in holder.texts:
                self._check_text(holder, key, holder.texts[key])
            return list(holder.texts)
        if only_key not in holder.texts:
            reader = self._format()["reader"]
            message = f"{holder.label} has no key {only_key}, the only one that {reader} reads."
            hint = f"Put the text under {only_key}. It has {listing(holder.texts) or 'no key'}."
            self._add(INVALID, "error", message, hint, holder.path, holder.origin)
            return None
        data = self._check_text(holder, only_key, holder.texts[only_key])
        choices = get_at(data, tuple(self.config.get("choicesAt", ())))
        return list(choices) if isinstance(choices, dict) else None

    def _check_text(self, holder: TextHolder, key: str, text: Any) -> Any:
        """Return what the reader keeps of the text."""
        if not isinstance(text, str):
            return None  # The API server refuses it, which the value's own verdict says.
        from bundler.plan.configs.faults import parse_text  # Most builds have no text to read.

        rules = self.config.get("rules", [])
        parsed = parse_text(text, self._format(), rules, self.scope, self.is_known)
        path = None if holder.path is None else (*holder.path, key)
        for fault in parsed.faults:
            message = f"In {key} of {holder.label}, {fault.says}."
            self._add(INVALID, fault.severity, message, fault.hint, path, holder.origin)
        return parsed.data

    def _check_default(self, choices: list[str], holder: TextHolder) -> None:
        if "defaultAt" not in self.config:
            return
        default = self._value(self.config["defaultAt"])
        if default is None:
            default = self.config.get("default")
        if default in (None, "") or text_of(default) in choices:
            return
        path = (*self.release.prefix, *self.config["defaultAt"])
        message = (
            f"{format_path(path)} is {text_of(default)}, which {holder.label} does not define, so "
            f"{self._format()['reader']} fails on each node that has no label of its own."
        )
        hint = choices_hint(text_of(default), choices)
        if default == self.config.get("default"):
            hint = f"Add {default} to it: a ConfigMap of your own replaces the stock one whole."
        self._add(
            DANGLING, "error", message, hint, path, self._origin(holder.path) or holder.origin
        )

    def _check_labels(self, choices: list[str], holder: TextHolder, nodes: NodeLabels) -> None:
        for choice, names in self._chosen(nodes):
            if choice not in choices:
                message = (
                    f"{self._labelled(choice, names)} names nothing in {holder.label}, so "
                    f"{self._format()['reader']} fails there."
                )
                self._add(DANGLING, "error", message, choices_hint(choice, choices))

    def _check_labels_without_config(self, nodes: NodeLabels) -> None:
        built_in = self.config.get("builtInChoices")
        hint = f"Define it in a ConfigMap and name that in {format_path(self.name_at)}."
        for choice, names in self._chosen(nodes):
            label = self._labelled(choice, names)
            if built_in is None:
                message = f"{label} is ignored, as there is no ConfigMap to choose from."
                self._add(DANGLING, "warning", message, hint)
            elif not pattern(built_in).search(choice):
                message = f"{label} is none of {self._format()['reader']}'s own, so it fails there."
                self._add(DANGLING, "error", message, hint)

    def _chosen(self, nodes: NodeLabels) -> Iterator[tuple[str, list[str]]]:
        """Yield each value of the label, with the nodes that have it."""
        chosen: dict[str, list[str]] = {}
        for names, labels in nodes:
            if choice := labels.get(self.config.get("nodeLabel", "")):
                chosen.setdefault(choice, []).extend(names)
        yield from sorted(chosen.items())

    def _labelled(self, choice: str, names: list[str]) -> str:
        return f"The label {self.config['nodeLabel']}={choice} of {listing(sorted(names), 3)}"

    def _format(self) -> TextFormat:
        component, _, file = self.config["format"].partition("/")
        found = self.catalog.component_data(component, file, TextFormat)
        if found is None:
            raise InputError(
                f"{self.release.component.name} names the format {self.config['format']}",
                hint=f"Add recipes/{component}/{file}.yaml to your --data folder.",
            )
        return found

    def _value(self, path: Sequence[str | int]) -> Any:
        return get_at(self.release.values, tuple(path))

    def _origin(self, path: ValuePath | None) -> Origin | None:
        for typed_at, origin in self.release.origins.items():
            if path and starts_with(typed_at, path):
                return origin
        return None

    def _add(
        self,
        code: str,
        severity: Severity,
        message: str,
        hint: str,
        path: ValuePath | None = None,
        fallback: Origin | None = None,
    ) -> None:
        """Add a finding where the user typed the value at `path`, or else at `fallback`."""
        origin = self._origin(path) or fallback or Origin()
        self.findings.append(
            Finding(code, severity, message, None, path, origin.file, origin.line, hint)
        )
