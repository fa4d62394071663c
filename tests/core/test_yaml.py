import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler.core import limits
from bundler.core.errors import InputError
from bundler.core.user_values import UserValues
from bundler.core.yaml_read import (
    parse_documents,
    parse_generated,
    parse_mapping,
    read_bytes,
    read_mapping,
)
from bundler.core.yaml_write import dump_inline, dump_yaml
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, Target
from tests.support.charts import write_chart
from tests.support.echo import ECHO, echoed

TRICKY = st.text("yYnNoO01789eExXbB.+-_:~ #'\"\\\n\t<=&*!|>%@`{}[],é\x85\u2028", max_size=7)
TEXTS = TRICKY | st.text(max_size=20)
TREES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@given(TREES)
def test_what_we_write_we_read_back(tree):
    assert parse_mapping(dump_yaml({"v": tree}), "f").data == {"v": tree}
    assert parse_mapping(f"v: {dump_inline(tree)}", "f").data == {"v": tree}


def test_helm_reads_back_any_string_that_we_write(each_helm, tmp_path):
    texts = ["y", "N", "1e3", "1234e56", "0o17", "089", "-.5", "+_1", "1:30", "=", "<<", "---\n"]

    @settings(max_examples=600)
    @given(TEXTS)
    def collect(text):
        texts.append(text)

    collect()
    values = {"items": texts, "keys": dict.fromkeys(texts, "x")}
    with Renderer(each_helm, Chart.load(write_chart(tmp_path, ECHO))) as renderer:
        assert echoed(renderer.render(values, Target())) == values


def test_bare_scalars_get_the_types_that_helm_gives_them(each_helm, tmp_path):
    words = "y N on Off ~ null 1e3 1.0e3 0o17 0X1F 0B11 089 -.5 017 1_000 1.10 1:30 2024-01-02"
    words += " = 2024-13-45 +1 -0 .5 1. 0x 1e 0b2 1.2.3 1e999 _1 +_1 TRUE tRue"
    text = "".join(f"k{n}: {word}\n" for n, word in enumerate(words.split()))
    text += "base: &b {a: merged}\nlate: {a: explicit, <<: *b}\nearly: {<<: *b, a: explicit}\n"
    text += "tagged: {!!merge <<: *b}\nquoted: {'<<': *b}\nbang: {! <<: *b}\n"
    text += "bytes: !!binary aGk=\nlong: !!binary |\n  aGVs\n  bG8=\nlost: !Abc123\nown: !Abc 12\n"
    (tmp_path / "v.yaml").write_text(text)
    chart = write_chart(tmp_path / "chart", ECHO)
    result = each_helm.run(["template", str(chart), "-f", str(tmp_path / "v.yaml")])
    theirs = echoed(parse_generated(result.stdout, "helm"))
    ours = parse_mapping(text, "f").data
    assert {key: theirs.get(key) for key in ours} == ours


CLEAN = "a:\n  b: café\n"


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-16"),
        f"---\n{CLEAN}---\n# nothing\n---\n".encode(),
        json.dumps({"a": {"b": "café"}}, indent="\t").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(content):
    assert parse_mapping(content, "f").data == {"a": {"b": "café"}}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "duplicate key 'a', first set on line 1"),
        ("a:\n\tb: 1\n", 2, "a tab"),
        ("a: 1\n---\nb: 2\n", 3, "second YAML document"),
        ("a: [1\nb: 2\n", 2, "invalid YAML"),
        ("a:\xa01\nb: 2\n", 1, "no-break space"),
        ("- a\n", 1, "expected a map"),
        ("a: 1\nb: .inf\n", 2, "cannot read .inf"),
        ("a: {{ name }}\n", 1, "key is not plain text"),
        ("a: &x [*x]\n", 1, "names no anchor"),
        ("a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> theirs\n", 2, "merge conflict"),
        ("a: 1\nb: !!binary no?\n", 2, "takes base64"),
        (b"a: 1\nb: caf\xe9\n", 2, "not text"),
    ],
)
def test_bad_yaml_is_refused_with_its_line(text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        parse_mapping(text, "values.yaml")
    assert (refusal.value.file, refusal.value.line) == ("values.yaml", line)
    assert refusal.value.hint


def test_a_last_block_scalar_ends_its_line_as_in_helm(helm, tmp_path):
    text = "script: |\n  echo"
    (tmp_path / "v.yaml").write_text(text)
    chart = write_chart(tmp_path / "chart", ECHO)
    result = helm.run(["template", str(chart), "-f", str(tmp_path / "v.yaml")])
    assert parse_mapping(text, "f").data == {"script": "echo\n"}
    assert echoed(parse_generated(result.stdout, "helm")) == {"script": "echo\n"}


@given(st.text('a\\ud83\U0001f600é"/', max_size=8))
def test_json_is_read_with_any_escape(text):
    assert parse_mapping(json.dumps({"a": text}), "f").data == {"a": text}


def test_a_text_that_is_taken_for_a_tag_keeps_its_spelling():
    document = parse_mapping("a: !Abc123\nb: !!str 12\nc: '!Abc'\n", "f")
    assert document.data == {"a": "", "b": "12", "c": "!Abc"}
    assert document.spellings == {("a",): "!Abc123"}


def test_keys_can_be_kept_as_typed():
    text = "on: a\n1.10: b\n"
    assert parse_mapping(text, "f").data == {"true": "a", "1.1": "b"}
    assert parse_mapping(text, "f", keys_as_typed=True).data == {"on": "a", "1.10": "b"}


def test_a_high_limit_reserves_no_memory(tmp_path):
    (tmp_path / "small").write_text("a: 1")
    assert read_bytes(tmp_path / "small", limit=2**60) == b"a: 1"


def test_lines_and_spellings_follow_values_through_aliases():
    document = parse_mapping("base: &b\n  v: 1.10\nuse:\n  <<: *b\nlist:\n- a\n- 012\n", "f")
    assert document.spellings[("use", "v")] == "1.10"
    assert (document.line_of(("use", "v")), document.line_of(("list", 1))) == (3, 7)


def test_nesting_is_read_up_to_the_limit_and_refused_past_it():
    assert parse_documents("[" * limits.NESTING + "]" * limits.NESTING, "f")
    chained = "".join(f"k{n + 1}: &k{n + 1} [*k{n}]\n" for n in range(limits.NESTING))
    for text in ("[" * 200_000, "{<<: " * 5000, f"k0: &k0 x\n{chained}"):
        with pytest.raises(InputError, match="nest"):
            parse_documents(text, "f")


@pytest.mark.parametrize("seed", ["[x, x]", "x" * 100_000])
def test_aliases_cannot_expand_without_bound(seed):
    levels = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n},' * 9}]\n" for n in range(12))
    with pytest.raises(InputError, match="aliases expand"):
        parse_documents(f"k0: &k0 {seed}\n{levels}", "f")


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    (tmp_path / "big.yaml").write_bytes(b"#" * (limits.FILE_BYTES + 1))
    with pytest.raises(InputError, match="larger than"):
        read_mapping(tmp_path / "big.yaml")


@settings(max_examples=400)
@given(st.binary(max_size=30) | st.text("a1 \n\t:-?&*!<[]{},'\"|>#%.", max_size=30))
def test_any_input_is_read_or_refused(content):
    try:
        documents = parse_documents(content, "f")
    except InputError as error:
        assert error.line >= 1
    else:
        assert json.dumps([document.data for document in documents], allow_nan=False)


def test_limits_count_values_and_not_only_bytes(monkeypatch):
    monkeypatch.setattr(limits, "USER_VALUES", 10)
    monkeypatch.setattr(limits, "FILE_NODES", 100)
    assert len(UserValues.of(parse_mapping(f"a: {[1] * 10}", "f")).origins) == 10
    with pytest.raises(InputError, match="sets more than 10 values"):
        UserValues.of(parse_mapping("a: &a [1, 2, 3]\nb: [*a, *a, *a]", "f"))
    with pytest.raises(InputError, match="holds more than 100 values"):
        parse_mapping(f"a: {[1] * 100}", "f")
