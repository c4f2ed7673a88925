"""Input past a stated limit is refused, under a memory cap."""

import sys

import pytest

CHAIN = "".join(f"  - &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12))
OUTSIZED = {
    "aliases": (lambda: f"name: A\nskills:\n  - &a0 [x, x]\n{CHAIN}", "aliases stand for more"),
    "long-alias": (
        lambda: f"name: A\nsummary: &s {'x' * 19_000}\nskills: [{'*s, ' * 400}]",
        "aliases stand for more",
    ),
    "depth": (lambda: "name: A\nskills: " + "[" * 50_000 + "]" * 50_000, "nested more than 20"),
    "size": (lambda: "name: A\n" + "#" * (33 << 20), "larger than 32 MiB"),
    "entries": (lambda: f"name: A\nskills: [{'a,' * 4_000_000}]", "more than 3,000,000 lines"),
    "text": (lambda: f"name: A\nsummary: {'x' * 20_001}", "longer than 20,000 characters"),
    "skills": (lambda: f"name: A\nskills: [{'a,' * 501}]", "more than 500 items"),
    "problems": (lambda: "".join(f"k{n}: v\n" for n in range(50_000)), "more than 200 problems"),
    "empty-commits": (lambda: with_empty_commits(1, 2_000_000), "more than 3,000,000 lines"),
    "empty-months": (lambda: with_empty_commits(200, 1_000), "more than 200 problems"),
    "mostly-empty": (lambda: with_empty_commits(1_400, 1_000), "almost nothing between them"),
    "bad-items": (
        lambda: f"name: A\ncontributions: [{'{a: b, c: d, e: f},' * 90_000}]",
        "more than 200 problems",
    ),
}


def with_empty_commits(months, commits):
    month = f"  - {{month: 2020-01, commits: [{'{},' * commits}]}}\n"
    return f"name: A\ncontributions:\n- repository: a/b\n  months:\n{month * months}"


def cap_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


@pytest.mark.parametrize("name", OUTSIZED)
def test_refused(project, name):
    content, message = OUTSIZED[name]
    project.developer("ann", content())
    cap = {"preexec_fn": cap_memory} if sys.platform == "linux" else {}
    said = project.run("check", status=1, **cap).stderr
    assert "ann.yaml" in said and message in said and len(said) < 100_000
