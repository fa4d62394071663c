import itertools
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundler.catalog.value_map.conditions import read_condition, stored_condition
from bundler.core.conditions import UNKNOWN, Condition, Evaluator, all_of, any_of, negation
from bundler.probe.mapping.formulas import negated, short_all, short_any

NAMES = ("a", "b", "c")
SWITCHES = st.sampled_from([Condition("truthy", path=(name,)) for name in NAMES])
EVERY_SETTING = [
    dict(zip(NAMES, answers, strict=True)) for answers in itertools.product((True, False), repeat=3)
]


def combined(tests, every, some, opposite):
    def wider(inner):
        parts = st.lists(inner, max_size=3)
        return parts.map(every) | parts.map(some) | inner.map(opposite)

    return st.recursive(tests, wider, max_leaves=6)


@pytest.mark.parametrize(
    ("test", "literal", "value", "strictly", "guessing"),
    [
        ("truthy", None, "false", True, True),
        ("truthy", None, {}, False, False),
        ("present", None, False, True, True),
        ("present", None, None, None, False),
        ("equals", 1, 1.0, True, True),
        ("equals", 1, True, False, False),
        ("equals", "true", True, None, True),
        ("reads-as", "true", True, True, True),
        ("reads-as", "None", None, False, False),
        ("matches", "^5", 580.1, True, True),
        ("kind", 1, 2.5, True, True),
        ("kind", 1, True, False, False),
        ("version", "^1.19", "v1.30.1", True, True),
        ("version", "^1.19", "latest", None, None),
    ],
)
def test_each_test_of_a_value(test, literal, value, strictly, guessing):
    condition = Condition(test, path=("x",), literal=literal)
    assert Evaluator({"x": value}).holds(condition) is strictly
    assert Evaluator({"x": value}, guessing=True).holds(condition) is guessing


def test_the_last_entry_of_a_name_counts():
    env = [{"name": "MODE", "value": "a"}, {"name": "MODE", "value": "b"}, "junk"]
    answers = [
        Evaluator({"env": env}).holds(
            Condition("entry", (Condition("reads-as", path=(), literal=mode),), ("env",), "MO.E")
        )
        for mode in "ab"
    ]
    assert answers == [False, True]


def test_what_is_unknown_matters_only_where_it_could_decide():
    on, off = (Condition("truthy", path=(name,)) for name in ("on", "off"))
    holds = Evaluator({"on": True}).holds
    assert [holds(all_of([UNKNOWN, test])) for test in (on, off)] == [None, False]
    assert [holds(any_of([UNKNOWN, test])) for test in (on, off)] == [True, None]
    assert holds(negation(UNKNOWN)) is None


def test_the_subject_lends_its_keys_to_wildcards():
    values = {"apps": {"web": {"on": True}, "db": {"on": False}}}
    condition = Condition("truthy", path=("apps", "*", "on"))
    subjects = [("apps", "web", "port"), ("apps", "db", "port"), ("other",)]
    assert [Evaluator(values, s).holds(condition) for s in subjects] == [True, False, None]


def test_equal_conditions_are_one_object_and_true_is_not_one():
    condition = Condition("equals", path=("a",), literal=1)
    assert pickle.loads(pickle.dumps(condition)) is condition
    assert Condition("equals", path=("a",), literal=True) is not condition


@given(combined(SWITCHES, all_of, any_of, negation))
def test_a_condition_is_read_back_as_it_was_stored(condition):
    assert read_condition(stored_condition(condition), {}) is condition


@given(st.lists(combined(SWITCHES, short_all, short_any, negated), max_size=3))
def test_shortening_keeps_the_meaning(parts):
    for values in EVERY_SETTING:
        holds = Evaluator(values).holds
        assert holds(short_all(parts)) == all(map(holds, parts))
        assert holds(short_any(parts)) in (None, any(map(holds, parts)))
        assert holds(negated(short_all(parts))) in (None, not all(map(holds, parts)))
