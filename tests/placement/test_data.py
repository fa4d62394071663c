"""The stock placement data, which `build` reads unchecked, and a user's own."""

import pytest
from pydantic import TypeAdapter

from bundler.catalog.folders import STOCK
from bundler.catalog.formats.published import FORMATS
from bundler.core.yaml_read import read_mapping
from tests.support.charts import write_files

FILES = [
    path
    for stem in ("operands", "outline", "advisories", "confinement", "pools")
    for path in sorted(STOCK.glob(f"recipes/*/{stem}.yaml"))
]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stock_file_has_its_format_and_no_other_field(path):
    data = read_mapping(path).data
    shape = FORMATS[path.stem]
    assert TypeAdapter(shape).validate_python(data, strict=True) == data


def write_advisory(tmp_path, condition):
    advisory = {"code": "house-rule", "severity": "error", "says": "No.", "when": [condition]}
    file = {"apiVersion": "bundler/v1", "kind": "Advisories", "advisories": [advisory]}
    write_files(tmp_path, {"data/recipes/cert-manager/advisories.yaml": file})


def test_a_user_can_add_an_advisory(bundler, tmp_path):
    write_advisory(tmp_path, {"at": ["values", "replicaCount"], "equals": 7})

    def raised(replicas):
        setting = f"--set=cert-manager:replicaCount={replicas}"
        return bundler("build", "--data=data", setting, "--format=json").findings("house-rule")

    assert (len(raised(7)), len(raised(2))) == (1, 0)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ({"at": ["values"], "equal": 7}, "equal"),
        ({"at": ["values"], "matches": "("}, "not a regular expression"),
    ],
)
def test_a_fault_in_a_users_advisory_is_named(bundler, tmp_path, condition, message):
    write_advisory(tmp_path, condition)
    run = bundler("build", "--data=data")
    assert run.code == 2
    assert message in run.err
