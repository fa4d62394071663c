"""The pools' labels in the form that a service takes, where no worker writes them."""

import json
import shlex
from collections.abc import Mapping, Sequence

from bundler.catalog.formats.confinement import LabelForm
from bundler.kube.labels import format_selector
from bundler.placement.pools.pool import GpuPool

POOL_LABELS_FILE = "pool-labels.md"

_INTRO = """\
# The labels of each GPU pool

Nothing in this bundle can write these labels. Put each pool's in its definition, so that new nodes
have them, and run its command for the nodes that exist. Remove a label that an earlier bundle
listed and this one does not.
"""


def pool_labels_file(pools: Sequence[GpuPool], forms: Sequence[LabelForm]) -> tuple[str, str]:
    """Return the file's name and text."""
    blocks = [_INTRO]
    for pool in pools:
        if not pool.labels:
            continue
        blocks.append(f"## {pool.name}\n")
        for form in forms:
            blocks.append(f"{form['says']}:\n\n```\n{_filled(form['text'], pool.labels)}\n```\n")
        pairs = shlex.join(format_selector(dict(pool.labels)).split(","))
        selector = shlex.quote(format_selector(pool.selector))
        command = f"kubectl label nodes --selector {selector} --overwrite {pairs}"
        blocks.append(f"The nodes that exist:\n\n```\n{command}\n```\n")
    return POOL_LABELS_FILE, "\n".join(blocks)


def _filled(text: str, labels: Mapping[str, str]) -> str:
    pairs = format_selector(dict(labels)).split(",")
    spellings = {
        "{commas}": ",".join(pairs),
        "{spaces}": " ".join(pairs),
        "{list}": json.dumps(pairs),
        "{map}": json.dumps(dict(labels), sort_keys=True),
    }
    for mark, spelling in spellings.items():
        text = text.replace(mark, spelling)
    return text
