"""Templates around a few lines that a test cares about."""

import textwrap


def _under(head, lines, indent):
    return head + textwrap.indent(textwrap.dedent(lines).strip("\n"), " " * indent) + "\n"


def config_map(lines, name="settings"):
    return _under(f"apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\ndata:\n", lines, 2)


def pod(lines):
    head = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n"
    return _under(head + "  containers: [{name: web, image: web}]\n", lines, 2)


def widget(lines):
    head = "apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: one\nspec:\n"
    return _under(head, lines, 2)


def widget_crd(**fields):
    spec = {"type": "object", "properties": fields}
    schema = {"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "widgets.example.com"},
        "spec": {
            "group": "example.com",
            "scope": "Namespaced",
            "names": {"kind": "Widget", "plural": "widgets"},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }


def subchart(name, files):
    own = {"Chart.yaml": {"apiVersion": "v2", "name": name, "version": "1.0.0"}, **files}
    return {f"charts/{name}/{path}": content for path, content in own.items()}
