"""Files that the real sops has encrypted, through every deployer."""

import base64

import pytest

from bundler.core.yaml_write import dump_documents
from tests.bundle.deployers.readers import follow, kustomize
from tests.bundle.deployers.stack import DEPLOYERS, objects_in, of_kind, run
from tests.support.charts import contents
from tests.support.tools import tool

ONLY_DATA = "--encrypted-regex", "^(data|stringData)$"


def secret(name, **metadata):
    head = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name, **metadata}}
    return head | {"stringData": {"password": "hunter2!"}}


@pytest.fixture
def encrypt(helm, tmp_path, monkeypatch):
    """`encrypt("a.yaml", text, *flags)` writes a SOPS file, whose key sops will find."""
    tool("sops", "sops")
    key = tmp_path / "age.key"
    run("age-keygen", "-o", key)
    recipient = run("age-keygen", "-y", key).stdout.strip()
    monkeypatch.setenv("SOPS_AGE_KEY_FILE", str(key))
    monkeypatch.setenv("SOPS_DISABLE_VERSION_CHECK", "1")

    def encrypted(name, text, *flags):
        (tmp_path / name).write_text(text)
        run("sops", "encrypt", "--age", recipient, *flags, "--in-place", tmp_path / name)
        return tmp_path / name

    return encrypted


@pytest.fixture
def logins(encrypt):
    """Two Secrets in one file, of which one names no namespace."""
    text = dump_documents([secret("login.a"), secret("login-b", namespace="pump")])
    return encrypt("logins.yaml", f"# Rotated yearly.\n{text}", *ONLY_DATA)


@pytest.mark.parametrize("deployer", DEPLOYERS)
def test_the_file_passes_through_byte_for_byte(rebuild, logins, bundler, plant, tmp_path, deployer):
    built = rebuild(deployer, pump={"manifests": {"before": [logins.name]}})
    (copy,) = (tmp_path / "git").rglob("*.sops.*")
    assert copy.read_bytes() == logins.read_bytes()
    assert "hunter2!" in run("sops", "decrypt", copy).stdout

    severities = [found["severity"] for found in built.findings("encrypted-manifest")]
    if deployer in ("argocd", "rke2"):
        assert severities == ["warning"]
        assert of_kind("Secret", follow(deployer, copy.parents[2], copy.parents[2]).manifests) == {}
    else:
        assert "warning" not in severities
    bundler("build", "-c", "git/cluster.yaml", "--data", plant.folder / "data", "-o", "again")
    assert contents(tmp_path / "again") == contents(tmp_path / "git")


def test_flux_decrypts_what_kustomize_has_placed(rebuild, logins, tmp_path):
    rebuild("flux", pump={"manifests": {"before": [logins.name]}})
    steps = of_kind("Kustomization", objects_in(tmp_path / "git/steps.yaml"))
    told = [name for name, step in steps.items() if "decryption" in step["spec"]]
    assert told == ["gpu-stack-pump-before"]
    built = kustomize(tmp_path / "git/pump/before")
    assert [obj["metadata"]["namespace"] for obj in built] == ["pump", "pump"]
    # Flux decrypts each object after the build, and so cannot check the file's MAC.
    (tmp_path / "one.yaml").write_text(dump_documents(built[:1]))
    assert "hunter2!" in run("sops", "decrypt", "--ignore-mac", tmp_path / "one.yaml").stdout


def test_the_script_installs_the_plain_text(rebuild, logins, encrypt, apiserver, tmp_path):
    as_json = '{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login-c"}, "data": {}}'
    files = [logins.name, encrypt("other.json", as_json, *ONLY_DATA).name]
    vault = {"type": "manifests", "namespace": "pump", "manifests": {"after": files}}
    off = {"enabled": False}
    rebuild("helm", pump=off, gauge=off, components={"vault": vault})
    settings = {"cwd": tmp_path / "git", "KUBECONFIG": apiserver.kubeconfig}
    paths = [f"/api/v1/namespaces/pump/secrets/login{end}" for end in (".a", "-b", "-c")]
    run("./install.sh", **settings)
    stored = [apiserver.request("GET", path) for path in paths]
    assert all(reply.ok for reply in stored)
    assert base64.b64decode(stored[0].body["data"]["password"]) == b"hunter2!"
    run("./uninstall.sh", **settings)
    assert not any(apiserver.request("GET", path).ok for path in paths)


def test_what_cannot_stay_encrypted_is_refused(rebuild, encrypt, logins):
    def refusal(**pump):
        refused = rebuild("flux", code=2, pump=pump)
        return refused.out + refused.err

    whole = encrypt("whole.yaml", dump_documents([secret("hidden")]))
    assert "--encrypted-regex" in refusal(manifests={"before": [whole.name]})
    amendment = {"kind": "Secret", "metadata": {"name": "login-b", "labels": {"a": "b"}}}
    assert "cannot be merged" in refusal(manifests={"before": [logins.name, amendment]})
    mixed = dump_documents([secret("here"), secret("there", namespace="other")])
    manifests = {"before": [encrypt("mixed.yaml", mixed, *ONLY_DATA).name]}
    refused = rebuild("helm", code=2, pump={"manifests": manifests})
    assert "names no namespace" in refused.out + refused.err
    values = encrypt("values.yaml", "level: high\n")
    assert "ciphertext" in refusal(valuesFiles=[values.name])
