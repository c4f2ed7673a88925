"""Every query fits GitHub's published schema and its documented limits."""

import graphql
import pytest
from support.github import schema, size_of

from portfolio_gen.forge.api import github_queries

QUERIES = {
    name: text
    for name, text in vars(github_queries).items()
    if isinstance(text, str) and text.lstrip().startswith("query ")
}


@pytest.mark.parametrize("name", QUERIES)
def test_a_query_is_valid_uses_nothing_deprecated_and_costs_one_point(name):
    rules = [*graphql.specified_rules, graphql.NoDeprecatedCustomRule]
    assert graphql.validate(schema(), graphql.parse(QUERIES[name]), rules) == []
    page = github_queries.REQUESTS_ON_A_PAGE
    variables = {"size": page if name == "REQUESTS" else 100, "ids": ["id"] * page}
    points, nodes = size_of(QUERIES[name], variables)
    assert points == 1
    assert nodes < 500_000


def test_no_query_asks_for_what_people_wrote_in_comments():
    assert len(QUERIES) == 9
    assert not any("body" in text.lower() or "comments" in text for text in QUERIES.values())
