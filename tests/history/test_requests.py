"""Which forge a history is on, and which of its requests' numbers are its own."""

import pytest
from support.history import history_of

from portfolio_gen.forge.links import remote_of
from portfolio_gen.forge.remotes import parse_remote
from portfolio_gen.history.commits.change import change_of
from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.commits.requests import requests_of
from portfolio_gen.history.git.log import LogEntry

GITLAB = "Merge branch 'x' into 'main'\n\nTides\n\nSee merge request {}!{}"


def works(history):
    """By title, without the merges."""
    own = (c for c in history.graph.ordered if not c.is_merge and c.sha in history.requests)
    return {change.title: history.requests[change.sha].work for change in own}


@pytest.mark.parametrize(
    ("forge", "message", "route"),
    [
        ("github", "Merge pull request #7 from bo/x\n\nTides", "engine/pull/7"),
        ("gitlab", GITLAB.format("acme/engine", 7), "engine/-/merge_requests/7"),
        ("bitbucket", "Merged in x (pull request #7)\n\nTides", "engine/pull-requests/7"),
        ("bitbucket-server", "Pull request #7: Tides", "/ACME/repos/engine/pull-requests/7"),
        ("gitea", "Merge pull request 'Tides' (#7) from x into main", "engine/pulls/7"),
        ("azure", "Merged PR 7: Tides", "engine/pullrequest/7"),
    ],
)
def test_the_merges_show_the_forge(repo, forge, message, route):
    repo.commit("Start")
    merge = repo.merge(message, "Work")
    history = history_of(repo)
    assert (history.forge, history.requests[merge].title) == (forge, "Tides")
    remote = remote_of("https://git.example/acme/engine", history.forge)
    assert remote.request(works(history)["Work"]).endswith(route)


@pytest.mark.parametrize(
    ("forge", "message", "title"),
    [
        ("bitbucket", "Merged in x (pull request #7)\n\nTides\n\n* wip", "Tides"),
        ("azure", "Merged PR 7: Tides", "Tides"),
        ("gitlab", "Tides (#45)\n\nSee merge request acme/engine!7", "Tides (#45)"),
        (
            "gitea",
            "Tides (#7)\n\nReviewed-on: https://git.example/acme/engine/pulls/7",
            "Tides (#7)",
        ),
        (None, "Tides (#7)", "Tides (#7)"),
    ],
)
def test_squashes(repo, forge, message, title):
    repo.commit(message)
    history = history_of(repo)
    assert (history.forge, works(history)) == (forge, {title: "#7"})


def test_gitlab_has_issues_and_forks(repo):
    repo.commit("Start")
    repo.merge(GITLAB.format("acme/engine", 7), "Crash (#45)")
    repo.merge(GITLAB.format("bo/engine", 8), "Theirs")
    repo.commit("Direct (#46)")
    assert works(history_of(repo)) == {"Crash (#45)": "#7", "Theirs": "Other repository #8"}


def test_requests_from_an_earlier_forge_and_from_a_fork_are_not_linked(repo):
    repo.commit("An issue (#5)")
    for number in (11, 12):
        repo.merge(f"Merged in x (pull request #{number})", f"Old {number}")
    repo.merge("Merge pull request #12 from bo/x", "New")
    repo.git("switch", "-qc", "fork")
    repo.merge("Merge pull request #1 from cy/x", "In the fork")
    repo.commit("Offered")
    repo.git("switch", "-q", "main")
    repo.git("merge", "--no-ff", "-m", "Merge pull request #13 from bo/fork", "fork")
    found = works(history_of(repo))
    assert found == {
        **{"Old 11": "Bitbucket #11", "Old 12": "Bitbucket #12", "New": "#12"},
        **{"In the fork": "Fork #1", "Offered": "#13"},
    }
    remote = remote_of("https://github.com/acme/engine", None)
    assert [title for title, work in found.items() if remote.request(work)] == ["New", "Offered"]


@pytest.mark.parametrize(
    ("numbers", "linked"),
    [
        ([*range(900, 920), *range(1, 9)], [*range(1, 9)]),
        ([*range(900, 910), *range(1, 40), *range(910, 920)], [*range(900, 920)]),
        ([*range(900, 910), 3, 99999, *range(910, 920)], [*range(900, 910), 3, *range(910, 920)]),
    ],
)
def test_numbers_that_do_not_fit_their_neighbours_are_not_linked(numbers, linked):
    changes = {}
    for at, number in enumerate(numbers):
        parents = [str(at - 1)] if at else []
        entry = LogEntry(str(at), parents, "Ann", "a@b.example", "", "", f"Work (#{number})", [])
        changes[entry.sha] = change_of(entry, [])
    found = requests_of(Graph(changes, entry.sha), "github", None).values()
    assert [request.number for request in found if request.work[0] == "#"] == linked


@pytest.mark.parametrize(
    ("address", "commit", "request_"),
    [
        ("git@ssh.dev.azure.com:v3/o/p/r", "dev.azure.com/o/p/_git/r/commit/a", "/pullrequest/7"),
        ("https://x.example/scm/p/r.git", "/projects/P/repos/r/commits/a", "/r/pull-requests/7"),
        ("ssh://git@x.example:7999/~bo/r", "/users/bo/repos/r/commits/a", "/r/pull-requests/7"),
        ("https://bitbucket.org/o/r", "bitbucket.org/o/r/commits/a", "/o/r/pull-requests/7"),
        ("https://o.googlesource.com/a/r", "o.googlesource.com/r/+/a", None),
        ("https://x.example/o/r", "x.example/o/r/commit/a", None),
    ],
)
def test_links(address, commit, request_):
    remote = remote_of(parse_remote(address).url, None)
    assert remote.commit("a").endswith(commit)
    assert remote.request("#7").endswith(request_) if request_ else remote.request("#7") == ""
