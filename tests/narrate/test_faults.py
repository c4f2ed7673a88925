"""Servers that fail, runs that are cut short, and disks that are full."""

import signal
import sys
import time
from email.utils import formatdate
from threading import Barrier, Event, Lock

import httpx
import pytest
from support.project import all_text, put, snapshot

from portfolio_gen.narrate.retries import pause_before_retry

KEY = "sk-test-0123456789"
APRIL = "--since", "2025-04"  # One request.
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, limits or links")


def narrated(project):
    return snapshot(project.profiles / "narrated")


def test_a_server_that_is_down_is_named_and_nothing_changes(team, server, command):
    team.record("narrated/developers/gone.yaml", "months: []")
    before = snapshot(team.profiles)
    server.shutdown()
    server.server_close()
    assert f"cannot reach {server.url}" in team.run(*command, status=1).stderr
    assert snapshot(team.profiles) == before


def test_credentials_in_the_endpoint_are_neither_sent_nor_shown(team, server, command):
    url = server.url.replace("://", f"://me:{KEY}@") + f"?key={KEY}"
    said = team.run(*command, "--endpoint", url, status=1).stderr
    assert (server.url in said, KEY in said, server.bodies) == (True, False, [])


def test_only_our_own_key_is_sent_and_an_echo_of_it_goes_nowhere(team, server, command):
    names = "API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"
    team.env |= {f"OPENAI_{name}": "foreign" for name in names}
    team.env |= {"OPENAI_CUSTOM_HEADERS": "X-Own: foreign", "OPENAI_LOG": "debug"}
    team.env["PORTFOLIO_GEN_API_KEY"] = KEY
    echo = server.says({"statements": [{"commits": ["c1"], "text": f"Added a parser {KEY}"}]})
    server.first(echo, echo, echo, server.fails(404, f"no model for {KEY}"))
    done = team.run(*command, "--jobs", 1, status=1)
    assert "no model for [key]" in done.stderr
    assert KEY not in done.stdout + done.stderr + all_text(team.root) + all_text(team.cache)
    assert all(f"Bearer {KEY}" in sent and "foreign" not in sent for sent in server.headers)


def test_a_wrong_key_stops_the_run_at_once(team, server, command):
    team.env["PORTFOLIO_GEN_API_KEY"] = KEY
    server.behave = lambda body: server.fails(401, f"bad key {KEY[:12]}***")
    said = team.run(*command, "--jobs", 1, status=1).stderr
    assert "refused the key in PORTFOLIO_GEN_API_KEY" in said
    assert (KEY[:12] in said, len(server.bodies), narrated(team)) == (False, 1, {})


def test_rate_limits_server_errors_and_cut_off_replies_are_retried(team, server, command):
    server.first(server.fails(429), server.fails(503), server.says('{"statem', "length"))
    assert "1 written" in team.run(*command, *APRIL).stderr
    assert [body["max_tokens"] for body in server.bodies] == [2000, 2000, 2000, 4000]


def test_a_request_that_times_out_is_sent_again(team, server, command):
    server.behave = lambda body: server.hold() if len(server.bodies) == 1 else None
    assert "1 written" in team.run(*command, *APRIL, "--timeout", 1).stderr
    assert len(server.bodies) > 1


def test_a_request_that_keeps_failing_does_not_block_the_others(team, server, command):
    server.first(*[server.fails(500, "out of memory")] * 4)
    said = team.run(*command, "--jobs", 1, status=1).stderr
    assert f"ann, acme/engine, 2025-03: {server.url} answered 500 (out of memory)" in said
    assert "5 written" in said
    assert "1 written, 0 dropped, 5 unchanged" in team.run(*command).stderr


@pytest.mark.parametrize(
    ("response", "message", "requests"),
    [
        ((200, "<html>Welcome</html>", {}), "no chat completion", 3),
        ((307, "", {"Location": "/elsewhere"}), "check --model, and --endpoint", 1),
        ((429, {}, {"Retry-After": "0.001"}), "lower --jobs", 9),
        ((429, {}, {"Retry-After": "86400"}), "run again later", 1),
        ((429, {"error": {"code": "insufficient_quota"}}, {}), "insufficient_quota", 1),
        ((500, "the prompt is too long", {}), "too long for the model", 6),
        ((413, "", {}), "too long for the model", 6),
    ],
)
def test_a_server_that_never_helps_is_given_up(team, server, command, response, message, requests):
    server.behave = lambda body: response
    assert message in team.run(*command, "--jobs", 1, status=1).stderr
    assert (len(server.bodies), narrated(team)) == (requests, {})


def test_an_input_that_is_too_long_is_halved(team, server, command):
    too_long = server.fails(400, "the request exceeds the available context size")
    server.behave = lambda body: too_long if '"c2"' in body["messages"][1]["content"] else None
    assert "6 written" in team.run(*command).stderr


def test_settings_that_a_server_turns_down_are_left_out(team, server, command):
    def behave(body):
        if "response_format" in body:
            return server.fails(400, "bad request")
        return server.fails(400, "unsupported: max_tokens") if "max_tokens" in body else None

    server.behave = behave
    assert "6 written" in team.run(*command, "--jobs", 1).stderr
    assert [body.get("max_completion_tokens") for body in server.bodies] == [None] * 2 + [2000] * 6


def test_the_limit_is_left_out_only_if_both_of_its_names_are_refused(team, server, command):
    server.first(server.fails(400, "max_tokens"), server.fails(400, "max_completion_tokens"))
    assert "1 written" in team.run(*command, *APRIL).stderr
    assert set(server.bodies[-1]) == {"model", "messages", "temperature", "response_format"}


@pytest.mark.parametrize("refusal", ["Unknown parameter: chat_template_kwargs", "bad request"])
def test_reasoning_is_turned_off_in_the_way_that_the_server_knows(team, server, command, refusal):
    server.first(server.fails(400, refusal))
    assert "1 written" in team.run(*command, *APRIL, "--no-reasoning").stderr
    first, second = server.bodies
    assert first.pop("chat_template_kwargs") == {"enable_thinking": False}
    assert (second, second["reasoning_effort"]) == (first, "none")
    assert "1 unchanged" in team.run(*command, *APRIL).stderr


def test_content_may_be_a_list_of_parts(team, server, command):
    reply = '{"statements": [{"commits": ["c1"], "text": "Built a scheduler."}]}'
    parts = [{"type": "reasoning", "text": "Say {this}?"}, {"type": "thinking", "thinking": []}]
    parts += [{"type": "text", "text": reply[:20]}, {"type": "text", "text": reply[20:]}]
    server.first((200, {"choices": [{"message": {"content": parts}}]}, {}))
    assert "passed the checks: 1 of 1" in team.run(*command, *APRIL).stderr
    assert "Built a scheduler." in all_text(team.profiles)


def test_a_rate_limit_pauses_every_job(team, server, command):
    together, known, times = Barrier(2, timeout=60), Event(), []

    def behave(body):
        times.append(time.monotonic())
        if len(times) <= 2:
            if together.wait() == 0:
                return server.fails(429, **{"Retry-After": "2"})
            known.wait(60)  # Until the other job has learned of the limit.
        return None

    server.behave = behave
    with team.start(*command, "--jobs", 2) as process:
        assert any("waiting 2 s" in line for line in process.stderr)
        known.set()
        assert "6 written" in process.stderr.read()
    assert times[2] - times[1] >= 2


@pytest.mark.parametrize("stated", ["", "soon", "0", "-1", "nan", formatdate(0, usegmt=True)])
def test_a_limit_that_states_no_time_is_waited_out_for_minutes(stated):
    limited = httpx.Response(429, headers={"Retry-After": stated})
    pauses = [pause_before_retry(limited, retries) for retries in range(9)]
    assert pauses == [2, 4, 8, 16, 32, 60, 60, 60, None]


def test_a_limit_may_end_at_a_date():
    until = {"Retry-After": formatdate(time.time() + 300, usegmt=True)}
    assert pause_before_retry(httpx.Response(429, headers=until), 0) == pytest.approx(300, abs=5)


def test_requests_run_in_parallel_within_the_bound(team, server, command):
    together, counting, running = Barrier(3, timeout=60), Lock(), [0]

    def behave(body):
        with counting:
            running.append(running[-1] + 1)
        together.wait()
        with counting:
            running.append(running[-1] - 1)

    server.behave = behave
    team.run(*command, "--jobs", 3)
    assert max(running) == 3


@posix
def test_runs_that_are_cut_short_end_in_the_bytes_of_a_clean_one(team, server, command):
    server.behave = lambda body: server.hold() if len(server.bodies) in (2, 5) else None
    for how, status in ((signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)):
        server.holding.clear()
        with team.start(*command, "--jobs", 1) as process:
            assert server.holding.wait(60)
            process.send_signal(how)
            assert "Traceback" not in process.communicate(timeout=30)[1]
        assert process.returncode == status
    team.record("narrated/.draft", "summary: {mod")
    assert "3 written, 0 dropped, 3 unchanged" in team.run(*command).stderr
    resumed = narrated(team)
    (team.profiles / "narrated").rename(team.root / "resumed")
    team.run(*command)
    assert narrated(team) == resumed


def test_two_runs_at_once_lose_nothing_pay_once_and_let_a_build_through(team, server, command):
    server.behave = lambda body: server.hold() if len(server.bodies) == 1 else None
    with team.start(*command, "--jobs", 1) as first:
        assert server.holding.wait(60)
        with team.start(*command) as second:
            team.run(*command, *APRIL)
            team.run("build")
            server.released.set()
            assert (first.wait(60), second.wait(60)) == (0, 0)
    assert "6 unchanged" in team.run(*command).stderr
    assert len(server.bodies) == 6


@posix
def test_a_full_disk_stops_the_run_and_spoils_no_file(team, server, command):
    team.run(*command, *APRIL)
    before = narrated(team)
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    team.env["PYTHONPATH"] = str(put(team.root / "limit/sitecustomize.py", limit).parent)
    team.env["PYTHONDONTWRITEBYTECODE"] = "1"
    assert "ann.yaml: File too large" in team.run(*command, "--jobs", 1, status=1).stderr
    assert (narrated(team), len(server.bodies)) == (before, 2)


@posix
def test_nothing_is_written_through_a_link(team, server, command, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (team.profiles / "narrated").symlink_to(outside)
    assert "is a link" in team.run(*command, status=1).stderr
    assert (list(outside.iterdir()), server.bodies) == ([], [])


def test_the_environment_is_left_as_it_is(team, command):
    team.env["OPENAI_API_KEY"] = "foreign"
    show = "import atexit, os; atexit.register(lambda: print(os.environ['OPENAI_API_KEY']))"
    team.env["PYTHONPATH"] = str(put(team.root / "show/sitecustomize.py", show).parent)
    assert team.run(*command, *APRIL).stdout == "foreign\n"
