"""Print examples/ci/renovate.json: a preset that finds the chart versions in cluster files."""

import json

from bundler.catalog.catalog import Catalog

# JSONata. It gives one dependency for each component that pins a version and has a known chart.
# A cluster file's own `chart` beats the stock one.
QUERY = """(
  $stock := %s;
  $[apiVersion = 'bundler/v1' and kind in ['Cluster', 'Recipe']].components.$each(
    function($fields, $component) {(
      $chart := $fields.chart ? $fields.chart : $lookup($stock, $component);
      $oci := $substring($chart.repository, 0, 6) = 'oci://';
      $chart and $fields.version ? {
        'depName': $component,
        'currentValue': $string($fields.version),
        'datasource': $oci ? 'docker' : 'helm',
        'packageName': $oci
          ? $substring($chart.repository, 6) & '/' & $chart.name
          : $chart.name,
        'registryUrl': $oci ? $none : $chart.repository
      }
    )}
  )
)"""


def stock_charts() -> dict[str, dict[str, str]]:
    """Where new versions of each component come from, under each name that it goes by."""
    charts = {}
    for component in Catalog.load().components.values():
        if component.installs_chart:
            ref = component.chart_ref(component.version)
            for name in (component.name, *component.entry.get("aliases", [])):
                charts[name] = {"name": ref.name, "repository": ref.repository}
    return charts


def renovate_preset() -> str:
    query = QUERY % json.dumps(stock_charts()).replace('"', "'")
    preset = {
        "description": "Finds the chart versions in bundler's cluster files.",
        "customManagers": [
            {
                "customType": "jsonata",
                "fileFormat": "yaml",
                "managerFilePatterns": ["/\\.ya?ml$/"],
                "matchStrings": [" ".join(query.split())],
                "versioningTemplate": "semver",
            }
        ],
        "packageRules": [
            {
                "description": "Only `bundler build` writes its output.",
                "matchFileNames": ["bundle/**", "out/**"],
                "enabled": False,
            }
        ],
    }
    return json.dumps(preset, indent=2) + "\n"


if __name__ == "__main__":
    print(renovate_preset(), end="")
