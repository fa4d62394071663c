import textwrap

import pytest

from bundler.core.user_values import UserValues
from bundler.core.values import format_path
from bundler.core.yaml_read import parse_mapping
from bundler.helm.chart import Chart
from bundler.helm.render import Target
from bundler.probe.trials.lab import Lab
from bundler.probe.values.check import check_values
from tests.support.charts import write_chart


class Checked(dict):
    """Verdicts by dotted path."""

    @property
    def verdicts(self):
        return {path: found.verdict for path, found in self.items()}


@pytest.fixture
def chart(tmp_path):
    return lambda files, **metadata: Chart.load(write_chart(tmp_path / "chart", files, **metadata))


@pytest.fixture
def check(each_helm, monkeypatch):
    """Check values given as YAML. Falling back to a render for each trial is a failure."""
    render = Lab._render

    def run(chart, text, target=None, slow=False, **options):
        def guarded(lab, trial):
            assert slow or not trial.templates or not trial.setting.size, "left the batch"
            return render(lab, trial)

        monkeypatch.setattr(Lab, "_render", guarded)
        user = UserValues.empty().with_document(parse_mapping(textwrap.dedent(text), "mine.yaml"))
        result = check_values(each_helm, chart, user, target or Target(), **options)
        checked = Checked({format_path(found.path): found for found in result.values})
        checked.findings = result.findings
        return checked

    return run
