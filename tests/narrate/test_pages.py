"""Model-written text is marked and linked, and comes down when the commits change."""

import shutil

from support.project import all_text, snapshot

REPOSITORY = "repositories/acme/engine/index.html"


def test_text_is_marked_and_linked_until_its_commit_is_reverted(team, server, command, edit):
    team.run(*command)
    team.run("build", "--strict")
    link = 'href="https://github.com/acme/engine/commit/aaaaaa1"'
    for page in (team.page("ann"), team.text(REPOSITORY)):
        after = page.partition("<body")[2].partition("Shipped the parser.")[2]
        assert link in after[:150]
        assert "Model-written" in after[:600]
        assert "tiny" in after[:600]
    assert "Sturdier parser" in team.page("ann")
    assert "Custom parser design" in team.page("ann")

    edit("ann", "added: 90", "added: 90, reverted: true")
    team.run("build")
    for text in ("Shipped the parser.", "Sturdier parser", "Custom parser design"):
        assert text not in all_text(team.site)
    assert "Shipped the scheduler." in team.page("ann")

    server.bodies.clear()
    team.run(*command)
    assert len(server.bodies) == 3
    assert "lazy" not in server.data


def test_hand_written_text_wins_and_a_month_that_grows_is_withdrawn(team, command, edit):
    team.run(*command)
    team.record("repositories/acme/engine.yaml", "description: An engine.")
    edit("ann", "handle:", "summary: Mine.\nskills: [Go]\nhandle:")
    edit("ann", "month: 2025-03", "month: 2025-03\n        summary: My month.")
    edit("ann", "added: 50}", "added: 50}\n          - {sha: aaaaaa5, date: 2025-04-02, title: X}")
    team.run("build")
    for page in (team.page("ann"), team.text(REPOSITORY)):
        assert "Shipped the" not in page
        assert "Custom parser design" not in page
    assert "Shipped the exporter." in team.page("bo")


def test_what_becomes_hidden_or_private_is_withdrawn_and_cleared(team, server, command, edit):
    team.run(*command)
    edit("bo", "contributions:", "hidden: true\ncontributions:")
    team.run("build")
    assert "Shipped the" not in team.text(REPOSITORY)
    team.run(*command, "--developer", "ann")
    assert list(snapshot(team.profiles / "narrated")) == ["developers/ann.yaml"]

    team.record("repositories/acme/engine.yaml", "visibility: counts")
    team.run("build")
    assert "parser" not in all_text(team.site)
    team.run(*command)
    assert not (team.profiles / "narrated").exists()
    assert len(server.bodies) == 6


def test_text_follows_a_person_to_a_new_id_without_a_request(team, server, command):
    team.run(*command)
    before = snapshot(team.profiles / "narrated")
    shutil.move(team.profiles / "developers/bo.yaml", team.profiles / "developers/bö-s.yaml")
    team.run(*command)
    before["developers/bo-s.yaml"] = before.pop("developers/bo.yaml")
    assert (snapshot(team.profiles / "narrated"), len(server.bodies)) == (before, 6)


def test_a_bad_reply_is_retried_then_dropped_and_not_paid_for_again(team, server, command):
    invented = {"statements": [{"commits": ["c1"], "text": "Added 12 schedulers."}]}
    april = *command, "--since", "2025-04"
    server.behave = lambda body: server.says(invented)
    assert "1 dropped because a text gives a figure" in team.run(*april).stderr
    assert "figure" in server.bodies[1]["messages"][0]["content"].rpartition("\n")[2]
    team.run(*april)
    assert len(server.bodies) == 3
    team.run("build")
    assert "Model-written" not in team.page("ann")
    assert "Added a scheduler" in team.page("ann")
    assert "12 schedulers" not in all_text(team.root)

    server.first(server.says(invented))
    assert "passed the checks: 1 of 2" in team.run(*april, "--retry-dropped").stderr
    assert "Shipped the scheduler." in all_text(team.profiles)
