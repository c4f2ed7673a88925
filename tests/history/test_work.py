"""Pull requests, reverts, and credit beyond authorship."""

from support.git import ANN, BO

CY = "Cy Third <cy@acme.example>"
CLAUDE = "Claude <noreply@anthropic.com>"


def test_a_pull_request_is_one_piece_of_work(repo, imported):
    repo.commit("Start")
    repo.merge("Merge pull request #7 from bo/io\n\nRead and write", "Reader", "Own (#3)", "Writer")
    repo.merge("Same title (#12)", "Same title")
    repo.merge("Merge branch 'topic'", "Loose")
    repo.commit("Squashed (#13)")
    repo.commit("Mentions (#14) in passing")
    repo.git("switch", "-qc", "develop")
    repo.commit("Direct")
    for number in (20, 21, 22):
        repo.merge(f"Merge pull request #{number} from bo/x", f"Inner {number}")
    repo.git("switch", "-q", "main")
    repo.git("merge", "--no-ff", "-m", "Merge pull request #23 from acme/develop", "develop")
    found = imported()
    assert found.field("work") == {
        **{"Reader": "#7", "Writer": "#7", "Own (#3)": "#3"},
        **{"Same title": "#12", "Squashed (#13)": "#13"},
        **{"Inner 20": "#20", "Inner 21": "#21", "Inner 22": "#22"},
    }
    assert found.field("work_title") == {"Reader": "Read and write", "Writer": "Read and write"}


def test_reverted_is_what_stayed_undone(repo, imported):
    def revert(sha, *flags):
        repo.git("revert", "--no-edit", *flags, sha, by=BO)
        return repo.git("rev-parse", "HEAD")

    repo.commit("Start")
    revert(repo.commit("Gone"))
    revert(revert(repo.commit("Back")))
    revert(repo.merge("Merge pull request #1 from bo/x", "Branch 1", "Branch 2"), "-m1")
    picked = repo.commit("Landed again")
    revert(picked)
    repo.git("cherry-pick", picked)
    repo.commit("Rebased (#2)")
    repo.commit(f'Revert "Rebased" (#3)\n\nThis reverts commit {"0" * 40}.')
    repo.commit("By number (#4)")
    repo.commit('Revert "Another title" (#5)\n\nReverts acme/engine#4')
    repo.commit(f"Undo it\n\nThis reverts commit {repo.commit('Short sha')[:9]}.")
    repo.commit(f'Partially revert "Half"\n\nThis reverts commit {repo.commit("Half")}.')
    found = imported()
    assert set(found.field("reverted")) == {
        *("Gone", 'Revert "Back"', "Branch 1", "Branch 2"),
        *("Rebased (#2)", "By number (#4)", "Short sha"),
    }
    assert found.commits['Revert "Gone"']["kind"] == found.commits["Undo it"]["kind"] == "revert"


def test_coauthors_and_reviewers_are_credited_once(repo, imported):
    trailers = [
        *(f"  co-authored-by: {BO}", "", "* more", f"Co-authored-by: {ANN}", f"Reviewed-by: {BO}"),
        *("Co-Authored-By: bo <old@acme.example>", f"Reviewed-by: {CY}", "Reviewed-by: the team"),
        "Co-authored-by: renovate[bot] <29139614+renovate[bot]@users.noreply.github.com>",
    ]
    repo.commit("\n".join(("Pair", "", *trailers)), {".mailmap": f"{BO} <old@acme.example>\n"})
    repo.commit(f"Alone\n\nCo-authored-by: {ANN}")
    found = imported()
    pair = [entry for entry in found.entries if entry["title"] == "Pair"]
    assert {entry["by"]: entry["role"] for entry in pair} == {
        "ann-example": "author",
        "bo-sample": "coauthor",
        "cy-third": "reviewer",
    }
    assert len(found.entries) == 4 and len({entry["key"] for entry in pair}) == 1
    assert found.field("shared") == {"Pair": True}


def test_ai_assistance_is_what_was_declared(repo, imported):
    copilot = "Copilot <198982749+Copilot@users.noreply.github.com>"
    declared = [
        f"Co-Authored-By: {CLAUDE}",
        "🤖 Generated with [Claude Code](https://claude.example)",
        "Made-with: Cursor",
        "Assisted-by: Claude Opus 4",
        "Assisted-by: Claude:claude-sonnet-4",
        "Generated-by: GPT-5",
    ]
    undeclared = [
        "Co-authored-by: Claude Martin <claude.martin@anthropic.com>",
        "Assisted-by: Claude Martin",
        "Assisted-by: Gemini Jones <gem@acme.example>",
        "Generated-by: scripts/codegen.py",
        f"Reviewed-by: {copilot}",
    ]
    for number, line in enumerate(declared + undeclared):
        repo.commit(f"Number {number}\n\n{line}")
    repo.commit("Aider", by="Ann Example (aider) <ann@acme.example>")
    repo.commit(f"Agent\n\nCo-authored-by: {BO}", by=copilot)
    repo.commit("Agent alone", by=CLAUDE)
    found = imported()
    expected = {"Aider", "Agent", *(f"Number {number}" for number in range(len(declared)))}
    assert set(found.field("ai")) == expected
    assert found.commits["Agent"]["by"] == "bo-sample" and found.tally["bots"] == 1
    assert set(found.people) == {"ann-example", "bo-sample", "claude-martin"}
