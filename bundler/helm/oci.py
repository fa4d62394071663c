"""The address of a chart in an OCI registry."""

from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError


def oci_ref(url: str, version: str = "") -> ChartRef:
    """Parse `oci://host/path/name`, with any `:version` or `@version`. A `version` beats it."""
    repository, _, last = url.rstrip("/").rpartition("/")
    if "@sha256:" in last or not repository.removeprefix("oci:/"):
        raise InputError(
            f"{url[:200]} does not name a chart by its version",
            hint="Write oci://HOST/PATH/NAME:VERSION.",
        )
    name, _, tag = last.replace("@", ":").partition(":")
    # A tag cannot hold the + of a version.
    return ChartRef(repository, name, version or tag.replace("_", "+"))
