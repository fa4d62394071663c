"""What a report may and may not hold, whatever the values are."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

SECRET = "s3cr3t-AbCdEfGhIjKlMnOp"
SECRET_OBJECT = {"kind": "Secret", "metadata": {"name": "s"}, "stringData": {"a": SECRET}}
HIDING_PLACES = [
    {"adminPassword": SECRET},
    {"smtp": {"auth_password": SECRET}},
    {"credentials": {"user": {"x": SECRET}}},
    {"objectStorageConfig": {"secret": {"config": {"x": SECRET}}}},
    {"tls": {"certificate": "c", "key": SECRET}},
    {"env": [{"name": "NGC_API_KEY", "value": SECRET}]},
    {"env": {"HF_TOKEN": SECRET}},
    {"args": [f"--client-secret={SECRET}"]},
    {"args": ["--password", SECRET]},
    {"url": f"https://user:{SECRET}@example.com/x"},
    {"url": f"https://example.com/x?api_key={SECRET}"},
    {"hook": f"https://hooks.slack.com/services/{SECRET}"},
    {"anything": f"nvapi-{SECRET}"},
    {"pem": f"-----BEGIN RSA PRIVATE KEY-----\n{SECRET}\n"},
    {"config": f"a: 1\npassword: {SECRET}\n"},
    {"extraObjects": [SECRET_OBJECT]},
    {"alertmanager": {"config": {"receivers": [{"name": SECRET}]}}},
]


def outputs(bundler):
    formats = ("text", "json", "markdown")
    return [bundler("diff", "old", "new", "--format", output).out for output in formats]


@pytest.mark.parametrize("values", HIDING_PLACES, ids=lambda values: str(values)[:40])
def test_a_credential_is_never_printed(bundle, bundler, values):
    entry = {"name": "kube-prometheus-stack"}
    bundle("new", values, entry=entry)
    for old in ({}, str(values).replace(SECRET, f"{SECRET}0").replace("'", '"')):
        bundle("old", old, entry=entry)
        for output in outputs(bundler):
            assert "change" in output
            assert SECRET not in output


def test_nor_is_one_in_a_manifest_or_a_deployer_s_file(bundle, bundler):
    for name in ("old", "new"):
        secret = {**SECRET_OBJECT, "stringData": {"a": SECRET + name}}
        files = {"pump/before/s.yaml": secret, "s.yaml": secret, "id_rsa": SECRET + name}
        bundle(name, files=files | {"install.sh": f"helm --password={SECRET}{name}\n"})
    assert len(bundler("diff", "old", "new", "--format", "json").json["changes"]) == 4
    assert not any(SECRET in output for output in outputs(bundler))


@pytest.mark.parametrize(
    "values",
    [
        {"existingSecret": "shown"},
        {"imagePullSecrets": [{"name": "shown"}]},
        {"licensingConfig": {"secretName": "shown"}},
        {"tolerations": [{"key": "shown"}]},
        {"topologyKey": "shown"},
    ],
)
def test_what_only_names_a_credential_is_printed(bundle, bundler, values):
    bundle("old")
    bundle("new", values)
    assert "shown" in bundler("diff", "old", "new").out


MARKUP = st.lists(
    st.sampled_from([*"`*_|<>[]()!#\\\n\r@& a", "```", "<img src=x>", "\x1b[2J", "\u2028", "😀"]),
    max_size=8,
).map("".join)


@settings(max_examples=25)
@given(key=MARKUP, old=MARKUP, new=MARKUP)
def test_a_user_s_text_stays_text(bundle, bundler, key, old, new):
    bundle("old", {key: old, "env": [{"name": key, "value": old}], "text": f"a\n{old}\nb"})
    bundle("new", {key: new, "env": [{"name": key, "value": new}], "text": f"a\n{new}!\nb"})
    text, _, markdown = outputs(bundler)
    assert "\x1b" not in text
    blocks = MarkdownIt("commonmark").parse(markdown)
    inline = [token for block in blocks for token in block.children or []]
    allowed = {"text", "code_inline", "strong_open", "strong_close"}
    assert {token.type for token in inline} <= allowed
    assert not {block.type for block in blocks} & {"fence", "html_block", "code_block"}
    assert not any("@" in token.content for token in inline if token.type == "text")


@pytest.mark.parametrize("filler", ["x", "😀", "`"])
def test_markdown_fits_a_comment_and_keeps_the_dangers(bundle, bundler, filler):
    bundle("old")
    values = {f"{number}{filler * 300}": filler * 300 for number in range(300)}
    bundle("new", values | {filler * 70_000: filler * 70_000}, entry={"namespace": "other"})
    markdown = bundler("diff", "old", "new", "--format", "markdown").out
    assert len(markdown.encode()) < 65_536
    assert "namespace-changed" in markdown
    assert "did not fit" in markdown
