import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler.bundle.changes.trees import canonical, differences
from bundler.core.values import MISSING, get_at, leaves, set_at, starts_with

KEYS = st.sampled_from(["name", "key", "a", "a.b", "__private", "it's", '"', "", "0", "é"])
SCALARS = st.sampled_from([None, True, False, 0, 1, 1.5, "", "1", "true", "a", "b"])
TREES = st.dictionaries(
    KEYS,
    st.recursive(
        SCALARS, lambda t: st.lists(t, max_size=3) | st.dictionaries(KEYS, t), max_leaves=8
    ),
)


def labels(old, new):
    return [(difference.action, difference.label) for difference in differences(old, new)]


@settings(max_examples=60)
@given(TREES, TREES, st.booleans())
def test_two_trees_differ_exactly_when_a_difference_is_found(old, new, whole_maps):
    found = differences(old, new, whole_maps)
    assert bool(found) == (canonical(old) != canonical(new))
    assert all(canonical(difference.old) != canonical(difference.new) for difference in found)


@settings(max_examples=60)
@given(TREES.filter(bool), SCALARS, st.data())
def test_a_changed_leaf_is_found_where_it_is(old, value, data):
    path, before = data.draw(st.sampled_from(list(leaves(old))))
    new = set_at(old, path, value)
    found = differences(old, new)
    assert bool(found) == (canonical(before) != canonical(value))
    if found:
        assert any(starts_with(path, difference.old_path) for difference in found)


@pytest.mark.parametrize(("old", "new"), [(1, True), (0, False), (1, "1"), (None, ""), ({}, [])])
def test_types_count(old, new):
    assert labels({"a": old}, {"a": new}) == [("changed", "a")]


def test_list_items_are_matched_by_their_key():
    old = {"env": [{"name": "A", "value": "1"}, {"name": "B", "value": "2"}]}
    new = {"env": [{"name": "C"}, {"name": "A", "value": "1"}, {"name": "B", "value": "3"}]}
    changed, added = differences(old, new)
    assert (changed.label, changed.path) == ("env[name=B].value", ("env", 2, "value"))
    assert (added.label, added.old) == ("env[name=C]", MISSING)
    assert get_at(changed.undone(new), ("env", 2, "value")) == "2"
    assert get_at(changed.applied(old), ("env", 1, "value")) == "3"
    assert added.undone(new)["env"] == new["env"][1:]
    assert added.applied(old)["env"] == [*old["env"], {"name": "C"}]


def test_tolerations_with_one_key_are_told_apart_by_effect():
    both = [{"key": "k", "effect": "NoSchedule"}, {"key": "k", "effect": "NoExecute"}]
    assert labels({"t": both}, {"t": both[1:]}) == [("removed", "t[key=k,effect=NoSchedule]")]


@pytest.mark.parametrize("items", [["a", "b"], [{"name": "a"}, {"name": "b"}], [{"x": 1}, {}]])
def test_the_order_of_a_list_counts(items):
    assert labels({"a": items}, {"a": items[::-1]}) == [("reordered", "a")]
