import pytest

from portfolio_gen.forge.sync.labels import kind_of_labels


@pytest.mark.parametrize(
    ("labels", "kind"),
    [
        (["bug"], "fix"),
        (["Kind/Bug", "Priority/High"], "fix"),
        (["type: enhancement"], "feature"),
        (["type:bug", "C-bug"], "fix"),
        (["🐛 Bug"], "fix"),
        ([":sparkles: feature"], "feature"),
        (["PR: New Feature"], "feature"),
        (["documentation"], "docs"),
        (["not a bug", "needs tests", "area/testing", "debug", "feature flags"], None),
        (["bug", "enhancement"], None),
        ([], None),
    ],
)
def test_a_label_gives_the_kind_only_where_it_states_one(labels, kind):
    assert kind_of_labels(labels) == kind
