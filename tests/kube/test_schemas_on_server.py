"""Our pruning and refusals, put to a real kube-apiserver."""

import json
import random
import re
from pathlib import Path

import pytest

from bundler.core.values import get_at, leaves, merge, set_at
from bundler.core.yaml_read import parse_generated
from bundler.kube.builtin import builtin_rules
from bundler.kube.builtin_apis import builtin_apis
from bundler.kube.schemas import Schemas
from tests.support.crds import crd, custom_resource

SAMPLES = parse_generated(Path(__file__).with_name("valid_objects.yaml").read_bytes(), "samples")
RULES = builtin_rules()
ODD_VALUES = [
    *(None, True, 0, 1, 2, -1, 0.5, 70000, 2**31, [], {}, ["a"], [None], {"junk": 1}),
    *("", "a", "ab", "1", "Abc", "a b", "a.b", "a_b", "a/b", "-a", "1e3", "1Gi", "1GB", "5%", "+"),
    *("x" * 64, "YQ==", "Exists", "Recreate", "NoSchedule", "None"),
]


@pytest.fixture(scope="module")
def schemas(apiserver):
    return Schemas(apiserver.request("GET", "/version").body["gitVersion"])


@pytest.fixture(scope="module")
def types(apiserver):
    """The server's own description of its types."""
    found = {}
    for group in {sample["apiVersion"] for sample in SAMPLES}:
        path = f"/openapi/v3/{'apis' if '/' in group else 'api'}/{group}"
        found.update(apiserver.request("GET", path).body["components"]["schemas"])
    return {name.removeprefix("io.k8s.api."): schema for name, schema in found.items()}


@pytest.fixture(scope="module")
def sites(types):
    """For each type, a sample and the path at which that holds one."""
    found = {}

    def visit(sample, path, schema):
        value = get_at(sample, path)
        if reference := schema.get("$ref") or get_at(schema, ("allOf", 0, "$ref")):
            name = reference.rpartition("/")[2].removeprefix("io.k8s.api.")
            found.setdefault(name, (sample, path))
            schema = types[name]
        if isinstance(value, list):
            visit(sample, (*path, 0), schema["items"])
        for key in value if "properties" in schema else ():
            visit(sample, (*path, key), schema["properties"][key])

    for sample in SAMPLES:
        group, _, version = sample["apiVersion"].rpartition("/")
        visit(sample, (), {"$ref": f"{group.split('.')[0] or 'core'}.{version}.{sample['kind']}"})
    return found


def compare(apiserver, schemas, obj, like=None):
    """Whether we, and the server, refuse it. If the server takes it, both must prune the same."""
    faults = schemas.faults(obj)
    reply = apiserver.request("POST", apiserver.collection(like or obj) + "?dryRun=All", obj)
    refused = any(fault.kind == "rejected" for fault in faults)
    if reply.ok:
        assert not refused, (faults, obj)
        dropped = re.findall(r'unknown field \\"(.*?)\\"', " ".join(reply.warnings))
        theirs = {name.replace("[", ".").replace("]", "") for name in dropped}
        assert {".".join(map(str, fault.field)) for fault in faults} == theirs, obj
    return refused, reply


def breaches(rule):
    """Values that break a rule, one for each of its parts."""
    if "enum" in rule:
        yield from ("Junk", rule["enum"][0].lower())
    if "minimum" in rule:
        yield rule["minimum"] - 1
    if "maximum" in rule:
        yield rule["maximum"] + 1
    if "maxLength" in rule:
        yield "x" * (rule["maxLength"] + 1)
    if "format" in rule:
        yield from ("a b", "x" * 254)
    if "propertyNames" in rule:
        yield from ({key: "YQAA"} for key in breaches(rule["propertyNames"]))
    if "additionalProperties" in rule:
        yield from ({"key": value} for value in breaches(rule["additionalProperties"]))
    if "items" in rule:
        for value in breaches(rule["items"]):
            yield [{"key": "a", **value} if isinstance(value, dict) else value]
    for key, inner in rule.get("properties", {}).items():
        yield from ({key: value} for value in breaches(inner))


def test_the_samples_pass(apiserver, schemas):
    for sample in SAMPLES:
        assert compare(apiserver, schemas, sample)[1].ok, sample["kind"]


def test_the_server_confirms_every_rule(apiserver, schemas, sites):
    changes = [
        (name, {field: value})
        for name, fields in RULES["fields"].items()
        for field, rule in fields.items()
        for value in breaches(rule)
    ]
    changes += [(name, {key: None}) for name, keys in RULES["required"].items() for key in keys]
    changes += [
        (name, {rule["with"]: value})
        for name, rules in RULES["conflicts"].items()
        for rule in rules
        for value in rule["of"]
    ]
    for name, change in changes:
        sample, path = sites[name]
        obj = set_at(sample, path, merge(get_at(sample, path), change))
        refused, reply = compare(apiserver, schemas, obj)
        assert (refused, reply.status) == (True, 422), (name, change, reply.body)


def test_no_enum_lacks_a_choice_that_the_server_has(types):
    for name, fields in RULES["fields"].items():
        for field, rule in fields.items():
            theirs = types[name]["properties"][field].get("enum", [])
            assert "enum" not in rule or set(theirs) <= {"", *rule["enum"]}, (name, field)


def test_scopes_are_the_servers(apiserver, schemas):
    groups = apiserver.request("GET", "/apis").body["groups"]
    compared = 0
    for version in ["v1", *(v["groupVersion"] for group in groups for v in group["versions"])]:
        for kind, resource in apiserver.resources(version).items():
            scoped = schemas.is_cluster_scoped({"apiVersion": version, "kind": kind})
            assert scoped in (None, not resource["namespaced"]), kind
            compared += scoped is not None
    assert compared > 50


def test_changed_builtin_objects(apiserver, schemas):
    chance = random.Random(1)
    places = [(s, p) for s in SAMPLES for p, _ in leaves(s) if p[0] not in ("apiVersion", "kind")]
    refusals = 0
    for _ in range(900):
        sample, path = chance.choice(places)
        if len(path) > 1 and chance.random() < 0.4:
            parent = schemas.schema_at(sample, path := path[:-1])
            if parent["type"] == "object" and chance.random() < 0.8:
                path += (chance.choice(["junk", *sorted(parent.get("properties", ()))]),)
        obj = set_at(sample, path, chance.choice(ODD_VALUES))
        refused, reply = compare(apiserver, schemas, obj, like=sample)
        # What the server cannot even decode, we refuse too, lists of bytes aside.
        undecodable = "cannot be handled as" in str(reply.body) and "uint8" not in str(reply.body)
        assert refused or not undecodable, (path, get_at(obj, path))
        refusals += refused
    assert 300 < refusals < 750


SCALARS = [
    {"type": "string"},
    {"type": "string", "enum": ["a", "ab"]},
    {"type": "string", "pattern": "^[[:lower:]]+$"},
    {"type": "string", "minLength": 1, "maxLength": 2},
    {"type": "string", "format": "date-time"},
    {"type": "string", "not": {"enum": ["a"]}},
    {"type": "integer", "minimum": 0, "exclusiveMinimum": True},
    {"type": "integer", "maximum": 1, "multipleOf": 2},
    {"type": "number", "maximum": 1},
    {"type": "boolean"},
    {"type": "boolean", "default": True},
    {"type": "string", "default": "a"},
    {"x-kubernetes-int-or-string": True},
    {"x-kubernetes-int-or-string": True, "anyOf": [{"type": "integer"}, {"type": "string"}]},
    {"x-kubernetes-preserve-unknown-fields": True},
    {"type": "object"},
    {"type": "object", "additionalProperties": True},
    {"type": "array", "items": {"type": "string"}, "x-kubernetes-list-type": "set"},
    {
        "type": "object",
        "x-kubernetes-embedded-resource": True,
        "x-kubernetes-preserve-unknown-fields": True,
    },
]
OBJECT_EXTRAS = [
    {},
    {"required": ["a"]},
    {"x-kubernetes-preserve-unknown-fields": True},
    {"oneOf": [{"required": ["a"]}, {"required": ["b"]}]},
    {"anyOf": [{"required": ["a"]}, {"required": ["b"]}]},
    {"maxProperties": 1},
]


def some_schema(chance, depth):
    shape = chance.choice(["scalar", "object", "object", "map", "list"]) if depth else "scalar"
    if shape == "object":
        fields = {key: some_schema(chance, depth - 1) for key in "ab"}
        schema = {"type": "object", "properties": fields, **chance.choice(OBJECT_EXTRAS)}
    elif shape == "map":
        schema = {"type": "object", "additionalProperties": some_schema(chance, depth - 1)}
    elif shape == "list":
        schema = {"type": "array", "items": some_schema(chance, depth - 1), "maxItems": 2}
    else:
        schema = chance.choice(SCALARS)
    return {**schema, "nullable": True} if chance.random() < 0.15 else schema


def some_value(chance, schema):
    """Mostly of the right shape, so that one fault seldom hides the rest."""
    if chance.random() < 0.12:
        return chance.choice([None, chance.choice(ODD_VALUES)])
    if schema.get("x-kubernetes-embedded-resource"):
        metadata = chance.choice([{}, {"junk": 1}, {"labels": {"a": 1}}, {"labels": {"a": "a b"}}])
        return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"junk": 1}}
    if schema.get("type") == "array":
        return [some_value(chance, schema["items"]) for _ in range(chance.randrange(4))]
    if schema.get("type") == "object":
        others = schema.get("additionalProperties")
        others = others if isinstance(others, dict) else {}
        keys = chance.sample(["a", "b", "junk", "metadata"], chance.randrange(4))
        return {k: some_value(chance, schema.get("properties", {}).get(k, others)) for k in keys}
    fitting = {"string": ["a", "ab", ""], "integer": [0, 1, 2], "boolean": [True]}
    return chance.choice(fitting.get(schema.get("type"), [1, "a", 0.5, {"junk": {"a": None}}]))


def test_generated_custom_resources(apiserver, schemas):
    chance = random.Random(1)
    # Many small CRDs, as the server's time for one object grows with its schema.
    groups = {
        f"schemas{number}.example.com": {f"f{i}": some_schema(chance, i % 4) for i in range(16)}
        for number in range(8)
    }
    for group, fields in groups.items():
        parts = {
            "spec": {"type": "object", "properties": fields},
            "status": {"type": "object", "required": ["ready"]},
        }
        definition = crd({"type": "object", "properties": parts}, group)
        schemas = schemas.with_crds([apiserver.apply(definition)])
    refusals = prunings = 0
    for _ in range(1200):
        group = chance.choice(list(groups))
        name, schema = chance.choice(list(groups[group].items()))
        part = chance.choice(["spec"] * 18 + ["junk", "status"])
        obj = custom_resource(group, **{part: {name: some_value(chance, schema)}})
        refused, reply = compare(apiserver, schemas, obj)
        assert refused != reply.ok, (json.dumps(schema), obj, reply.body)
        refusals += refused
        prunings += bool(reply.ok and reply.warnings)
    assert refusals > 200
    assert prunings > 200


def test_the_builtin_apis_are_the_servers(apiserver):
    version = apiserver.request("GET", "/version").body["gitVersion"]
    groups = apiserver.request("GET", "/apis").body["groups"]
    served = set()
    for api in ["v1", *(v["groupVersion"] for group in groups for v in group["versions"])]:
        # Other tests add CRDs, and the fixture switches a beta API on.
        if re.fullmatch(r"(\w+/|[\w.]+\.k8s\.io/)?v\d+", api):
            served |= {api, *(f"{api}/{kind}" for kind in apiserver.resources(api))}
    assert set(builtin_apis(version)) == served


def test_server_side_apply_refuses_just_the_repeated_items_that_we_do(apiserver, schemas):
    refusals = 0
    for sample in SAMPLES:
        inside = (path for path, _ in leaves(sample))
        lists = {path[:at] for path in inside for at, step in enumerate(path) if step == 0}
        for path in sorted(lists, key=str):
            items = get_at(sample, path)
            obj = set_at(sample, path, [*items, items[0]])
            address = f"{apiserver.collection(obj)}/{obj['metadata']['name']}"
            reply = apiserver.request(
                "PATCH", f"{address}?fieldManager=t&dryRun=All", obj, "application/apply-patch+yaml"
            )
            is_refused = not reply.ok and "duplicate entries" in reply.body["message"]
            ours = [fault for fault in schemas.faults(obj) if fault.cause == "repeated"]
            assert bool(ours) == is_refused, (sample["kind"], path, reply.body)
            refusals += is_refused
    assert refusals > 5
