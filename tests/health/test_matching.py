from hypothesis import given
from hypothesis import strategies as st

from bundler.core.values import leaves, set_at
from bundler.health.matching import first_mismatch

KEYS = st.sampled_from("abc")
TREES = st.recursive(
    st.integers(1, 9) | st.sampled_from(["x", "y", True]),
    lambda inner: (
        st.lists(inner, min_size=1, max_size=3) | st.dictionaries(KEYS, inner, min_size=1)
    ),
    max_leaves=8,
)


def as_served(tree):
    """With a default in each map, and each list in another order."""
    if isinstance(tree, dict):
        return {"default": 1, **{key: as_served(value) for key, value in tree.items()}}
    return [as_served(item) for item in reversed(tree)] if isinstance(tree, list) else tree


@given(TREES)
def test_what_the_server_adds_or_reorders_is_no_mismatch(tree):
    assert first_mismatch(tree, as_served(tree)) is None


@given(st.dictionaries(KEYS, TREES, min_size=1), st.data())
def test_any_leaf_that_the_cluster_lacks_is_one(tree, data):
    path, _ = data.draw(st.sampled_from(list(leaves(tree))))
    mismatch = first_mismatch(set_at(tree, path, "changed"), as_served(tree))
    assert mismatch.field[0] == path[0]
    assert not mismatch.unseen
