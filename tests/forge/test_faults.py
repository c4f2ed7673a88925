"""Each fault ends in a retry or a clear message, and loses nothing."""

import re
import shutil
import threading
import time
from itertools import count
from random import Random

import httpx
import pytest
from support.git import ANN, Repo
from support.github import TOKEN, Answer, GitHub
from support.project import put, snapshot
from support.synced import people, reviews

from portfolio_gen.forge.api import client, github_queries


@pytest.fixture
def engine(project, github, engine):
    ann, bo, _ = github.users.values()
    engine.merge("squash", "Tides", ann, [("Tides", ANN)], reviews=[bo])
    project.run("import", engine.repo.path)
    return engine


@pytest.fixture
def sync(project, monkeypatch):
    """Its pauses are noted, and not waited for."""

    def run(status=0):
        said = project.run("sync", status=status).stderr
        assert TOKEN not in said
        return said

    run.pauses = []
    clock = type(
        "Clock", (), {"sleep": run.pauses.append, "monotonic": time.monotonic, "time": time.time}
    )
    monkeypatch.setattr(client, "time", clock)
    monkeypatch.setattr("portfolio_gen.forge.sync.reading.time", clock)
    return run


def add_requests(github, engine, number):
    ann, bo, _ = github.users.values()
    (last,) = engine.log("-1")
    for each in range(number):
        commits = [last | {"oid": f"{each:06x}{part}".ljust(40, "0")} for part in range(3)]
        engine.request(
            f"Part {each}",
            ann,
            reviews=[bo],
            commits=commits[:2],
            merge=commits[2] | {"messageHeadline": "Merge"},
        )


def test_passing_faults_are_tried_again(project, github, engine, sync, monkeypatch):
    half = {"data": {"result": None}, "errors": [{"message": "Something went wrong"}]}
    faults = {
        "Repository": [Answer(502), Answer(body=b"<html>"), Answer(body={}, cut_short=True)],
        "History": [
            Answer(403, {"message": "secondary rate limit"}),
            Answer(429, headers={"retry-after": 7}),
        ],
        "Requests": [Answer(body=half), Answer(504), Answer(body={"data": {"result": {}}})],
        "Issues": ["silence"],
    }

    finished, send = threading.Event(), httpx.Client.send

    def fault(call):
        answer = faults[call.operation].pop(0) if faults[call.operation] else None
        return (finished.wait(60), None)[1] if answer == "silence" else answer

    def impatient(http, request, **options):
        """Only the request that gets no answer may time out, however slow this machine is."""
        if b"query Issues" in request.content and faults["Issues"]:
            request.extensions["timeout"] = {"read": 0.2}
        return send(http, request, **options)

    github.calls.clear()
    github.fault = fault
    monkeypatch.setattr(httpx.Client, "send", impatient)
    said = sync()
    finished.set()
    assert "Waiting 60 s" in said
    assert not any(faults.values()) and {60, 7} <= set(sync.pauses)
    assert [c.variables["size"] for c in github.calls if c.operation == "Requests"] == [
        49,
        24,
        12,
        6,
    ]
    assert [c.operation for c in github.calls].count("Issues") >= 2
    assert reviews(project) == {"bosun": ["#1"]}


def test_lasting_faults_are_explained_and_keep_the_records(project, github, engine, sync):
    sync()
    before = snapshot(project.profiles)
    engine.issue(github.users["ann"])
    partial = {"data": {"result": {"list": None}}, "errors": [{"message": "Timed out"}]}
    forbidden = {"errors": [{"type": "FORBIDDEN", "message": "Resource not accessible"}]}
    for answer, message in (
        (Answer(503), "keeps failing with HTTP 503"),
        (Answer(body=partial), "incomplete"),
        (Answer(body=forbidden), "the token from GH_TOKEN may not read this"),
        (Answer(429, headers={"retry-after": 3600}), "run this again after"),
        (Answer(307, headers={"location": "/api/graphql"}), "redirects without end"),
    ):
        github.fault = lambda call, answer=answer: call.operation != "Repository" and answer
        assert message in sync(status=1)
        assert snapshot(project.profiles) == before

    github.fault = lambda call: None
    for token, message in (
        ("wrong-token", "refuses the token from GH_TOKEN"),
        ("wrong-tökén", "characters"),
        ("", "set GH_TOKEN"),
    ):
        project.env["GH_TOKEN"] = token
        said = sync(status=1)
        assert message in said and "wrong-t" not in said

    project.env["GH_TOKEN"] = TOKEN
    del github.repositories["acme/engine"]
    assert "it was deleted" in sync(status=1)
    assert snapshot(project.profiles) == before


def test_a_renamed_repository_is_followed(project, github, engine, sync):
    github.repositories["acme/motor"], engine.node["nameWithOwner"] = engine, "acme/motor"
    assert "acme/engine is now acme/motor" in sync()
    assert reviews(project) == {"bosun": ["#1"]}


def test_a_token_goes_only_to_its_own_host(project, github, engine, sync, tmp_path):
    with GitHub() as other:
        github.fault = lambda call: Answer(307, headers={"location": f"{other.url}/api/graphql"})
        assert "not followed" in sync(status=1)
        assert other.calls == []
        other.shutdown()
    github.fault = lambda call: None
    github.calls.clear()
    del project.env["GH_HOST"]
    project.env["GITHUB_TOKEN"] = TOKEN
    assert "GH_HOST=" in sync(status=1)
    assert github.calls == []

    project.env["GITHUB_SERVER_URL"] = github.url
    sync()
    del project.env["GITHUB_SERVER_URL"]
    with_token = github.url.replace("://", f"://ann:{TOKEN}@")
    store = put(tmp_path / "credentials", f"{with_token}\n")
    for setting in (
        ("credential.helper", f"store --file={store}"),
        (f"url.{with_token}/.insteadOf", f"{github.url}/"),
    ):
        project.env |= {
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": setting[0],
            "GIT_CONFIG_VALUE_0": setting[1],
        }
        assert "nothing new" in sync()


def test_other_forges_get_a_message_and_no_request(project, github, engine, sync):
    project.record("repositories/acme/engine.yaml", "forge: gitlab")
    assert "only GitHub, Gitea and Forgejo" in sync()
    assert github.calls == []


def test_a_rate_limit_says_when_to_come_back_and_the_next_run_goes_on(
    project, github, engine, sync
):
    add_requests(github, engine, 489)
    github.allowance = 7
    said = sync(status=1)
    assert re.search(r"run this again after \d\d:\d\d UTC \(in 30 min\)", said)
    assert "49 of 490" in said
    assert people(project).keys() == {"ann-example"}  # Half of a count would be a wrong count.

    github.allowance = 1000
    engine.review(engine.requests[0], github.users["cyclone"])  # It moves to a page that was read.
    sync()
    sync()
    assert {id: len(own) for id, own in reviews(project).items()} == {"bosun": 490, "cy-third": 1}
    assert github.points <= 490 * 1000 / 10_000 / 2  # Half of an hour's points for each 10,000.


def test_a_killed_run_loses_only_its_last_seconds(project, github, engine):
    add_requests(github, engine, 150)
    pages, reached, killed = count(), threading.Event(), threading.Event()

    def slowly(call):
        if call.operation == "Requests" and (page := next(pages)):
            return time.sleep(2.1) if page == 1 else (reached.set(), killed.wait(60))[0]
        return None

    github.fault = slowly
    with project.start("sync") as process:
        assert reached.wait(30)
        process.kill()
    killed.set()
    project.run("check")
    github.fault = lambda call: None
    github.calls.clear()
    project.run("sync")
    assert [call.operation for call in github.calls].count("Requests") == 2
    assert len(reviews(project)["bosun"]) == 151


def test_long_lists_inside_a_request_are_read_to_their_ends(project, github, engine, sync):
    ann, bo, cy = github.users.values()
    engine.repo.grow(105, people=1)
    originals = [each | {"oid": each["oid"][::-1]} for each in engine.log("-105", "--reverse")]
    long = {"commits": originals, "merge": engine.log("-1")[0], "reviews": [*[bo] * 100, cy]}
    engine.request("Everything", ann, **long)

    project.run("import")
    sync()
    assert reviews(project)["cy-third"] == ["#2"]
    (piece,) = people(project)["person-number0"].work[0].pieces
    assert (len(piece), piece[0].work) == (105, "#2")


def test_a_host_that_is_down_is_waited_for_once(project, github, engine, sync, tmp_path):
    other = Repo(tmp_path / "other")
    other.commit("Start another", date="1741000000 +0000")
    project.run("import", github.host(other).repo.path)
    github.shutdown()
    github.server_close()
    assert sync(status=1).count("cannot be reached") == 2
    assert sync.pauses == list(client.PAUSES)


@pytest.mark.parametrize("seed", range(2))
def test_any_series_of_changes_and_stops_ends_as_one_whole_sync_does(
    project, github, engine, sync, monkeypatch, seed
):
    monkeypatch.setattr(github_queries, "REQUESTS_ON_A_PAGE", 2)
    random, users = Random(seed), [*github.users.values(), None]

    def change(call=None):
        author, other = random.choice(users), random.choice(users)
        random.choice(
            [
                lambda: engine.request("Part", author, merger=other, merge=merge),
                lambda: engine.review(random.choice(engine.requests), author),
                lambda: engine.issue(author),
            ]
        )()

    (merge,) = engine.log("-1")
    for _ in range(8):
        change()
    github.fault = change  # The lists also change while they are read.
    for _ in range(6):
        github.allowance = github.points + random.randint(1, 6)
        sync(status=None)
    github.fault, github.allowance = lambda call: None, 1000
    sync(), sync()
    resumed = snapshot(project.profiles)
    shutil.rmtree(project.profiles / "synced")
    sync()
    assert snapshot(project.profiles) == resumed
