"""A pool's MIG layout: whether it fits the GPU, and the name by which the operator knows it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bundler.catalog.formats.pool_rules import GpuModel, PoolRules, SliceShape
from bundler.core.findings import Finding
from bundler.core.suggest import choices_hint
from bundler.core.text import listing
from bundler.core.versions import in_range
from bundler.core.yaml_write import dump_yaml
from bundler.placement.pools.pool import GpuPool, invalid_pool

Slices = Mapping[str, int]
"""How many of each profile one GPU is cut into."""

DISABLED = "all-disabled"
_BALANCED = "all-balanced"


class MigLayout(NamedTuple):
    name: str
    readings: Sequence[Slices]
    """What the name means on each GPU that the pool may have, the likeliest first."""
    stock: bool
    """Whether the operator knows the name already."""

    @property
    def slices(self) -> Slices:
        return self.readings[0] if self.readings else {}


def models_of(pool: GpuPool, rules: PoolRules) -> list[GpuModel]:
    """Return the models that the pool's accelerator may be. If it is unknown, there are none."""
    model = rules["gpus"].get(pool.accelerator or "")
    if model is None:
        return []
    return [rules["gpus"][name] for name in model["oneOf"]] if "oneOf" in model else [model]


def mig_layout(pool: GpuPool, rules: PoolRules, version: str) -> MigLayout | Finding | None:
    """Return the pool's layout for one version of the operator, or why it cannot have it."""
    if pool.mig is None:
        return None
    if pool.mig == DISABLED:
        return MigLayout(DISABLED, [], stock=True)
    models = [m for m in models_of(pool, rules) or rules["gpus"].values() if "profiles" in m]
    if not models:
        why = f"the {pool.accelerator} cannot do MIG"
        return invalid_pool(pool, why, "Share its GPUs with `sharing`, and drop `mig`.")
    if isinstance(pool.mig, str):
        return _named_layout(pool, pool.mig, models, version)
    return _counted_layout(pool, pool.mig, models, rules, version)


def layouts_text(layouts: Sequence[MigLayout]) -> str:
    """Return the MIG manager's configuration, which replaces every stock layout."""
    configs: dict[str, object] = {DISABLED: [{"devices": "all", "mig-enabled": False}]}
    for layout in sorted(layouts, key=lambda layout: layout.name):
        if layout.slices:
            devices = dict(sorted(layout.slices.items()))
            configs[layout.name] = [{"devices": "all", "mig-enabled": True, "mig-devices": devices}]
    return dump_yaml({"version": "v1", "mig-configs": configs})


def plain_name(profile: str) -> str:
    """Return the profile as labels and resource names spell it."""
    return profile.replace("+", ".")


def _stock_layouts(model: GpuModel) -> dict[str, Slices]:
    layouts: dict[str, Slices] = {}
    for profile, shape in model["profiles"].items():
        layouts[f"all-{plain_name(profile)}"] = {profile: _most(shape)}
    if "balanced" in model:
        layouts[_BALANCED] = model["balanced"]
    return layouts


def _most(shape: SliceShape) -> int:
    return shape.get("most", len(shape["starts"]))


def _named_layout(
    pool: GpuPool, name: str, models: list[GpuModel], version: str
) -> MigLayout | Finding:
    knowing = [model for model in models if name in _stock_layouts(model)]
    if not knowing:
        known = {DISABLED, *(other for model in models for other in _stock_layouts(model))}
        why = f"{_gpu(pool)} has no stock MIG layout {name[:80]!r}"
        return invalid_pool(pool, why, choices_hint(name, known))
    readings: list[Slices] = []
    for model in knowing:
        if _stock_layouts(model)[name] not in readings:
            readings.append(_stock_layouts(model)[name])
    stock = any(in_range(version, model.get("stockLayouts")) for model in knowing)
    return MigLayout(name, readings, stock)


def _counted_layout(
    pool: GpuPool, slices: Slices, models: list[GpuModel], rules: PoolRules, version: str
) -> MigLayout | Finding:
    if not slices or min(slices.values()) < 1:
        hint = f"Give each profile a count of 1 or more, or write `mig: {DISABLED}`."
        return invalid_pool(pool, "its MIG layout asks for no slice of a profile", hint)
    having = [model for model in models if slices.keys() <= model["profiles"].keys()]
    if not having:
        return _unknown_profile(pool, slices, models, rules)
    fitting = [model for model in having if _fits(slices, model)]
    if not fitting:
        asked = " and ".join(f"{number} of {profile}" for profile, number in slices.items())
        shapes = having[0]["profiles"]
        most = listing(f"{_most(shapes[profile])} of {profile}" for profile in slices)
        hint = f"Ask for fewer. Alone, one GPU holds {most}."
        return invalid_pool(pool, f"{asked} do not fit {_gpu(pool)}", hint)
    name = f"all-{plain_name(next(iter(slices)))}"
    if all(_stock_layouts(model)[name] == slices for model in fitting):
        stock = any(in_range(version, model.get("stockLayouts")) for model in fitting)
        return MigLayout(name, [slices], stock)
    # The manager applies a layout when the label changes, so the name follows the content.
    name = "-".join(f"{number}x{plain_name(profile)}" for profile, number in sorted(slices.items()))
    return MigLayout(name, [slices], stock=False)


def _unknown_profile(
    pool: GpuPool, slices: Slices, models: list[GpuModel], rules: PoolRules
) -> Finding:
    own = dict.fromkeys(profile for model in models for profile in model["profiles"])
    unknown = [profile[:40] for profile in slices if profile not in own]
    if not unknown:
        why = f"no one GPU has all of the MIG profiles {listing(slices)}"
        return invalid_pool(pool, why, "Use the profiles of one model.")
    hint = choices_hint(unknown[0], own)
    if models_of(pool, rules):
        hint = f"Its profiles are {listing(own, 14)}."
    gpus = rules["gpus"]
    if owners := [name for name in gpus if unknown[0] in gpus[name].get("profiles", {})]:
        hint += f" {unknown[0]} belongs to {listing(owners)}."
    return invalid_pool(pool, f"{_gpu(pool)} has no MIG profile {unknown[0]}", hint)


def _gpu(pool: GpuPool) -> str:
    return f"the {pool.accelerator}" if pool.accelerator else "any known GPU"


def _fits(slices: Slices, model: GpuModel) -> bool:
    shapes: list[SliceShape] = []
    for profile, number in slices.items():
        shape = model["profiles"][profile]
        if number > _most(shape):
            return False
        shapes += [shape for _ in range(number)]
    return _placeable(sorted(shapes, key=lambda shape: -shape["size"]), frozenset())


def _placeable(shapes: list[SliceShape], taken: frozenset[int]) -> bool:
    """Return whether each slice can have slots of memory that no other has."""
    if not shapes:
        return True
    for start in shapes[0]["starts"]:
        slots = frozenset(range(start, start + shapes[0]["size"]))
        if not slots & taken and _placeable(shapes[1:], taken | slots):
            return True
    return False
