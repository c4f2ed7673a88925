"""The changelog entry that a commit added."""

import random

import pytest
from support.git import BO, lines
from support.history import changes_of

from portfolio_gen.history.classify.changelog_entries import form_of, in_fragment
from portfolio_gen.history.classify.changelog_sentence import LONGEST_NOTE, sentence_of


@pytest.mark.parametrize(
    ("entry", "sentence"),
    [
        ("Add :meth:`~tides.Gauge.read` for ``--fast``. :pr:`12`", "Add `read` for `--fast`"),
        ("Follow :pep:`8` in the :ref:`guide <a-b>`.", "Follow PEP 8 in the guide"),
        ("Read `tide tables <https://a.example>`_\n  at once. More.", "Read tide tables at once"),
        ("Read [tables](https://a.example) ([#3](https://b.example)) by @bo", None),
        ("Read [tide tables](https://a.example) ([#3](https://b.example))", "Read tide tables"),
        ("fix issue12: close the file. Thanks Bo Sample.", "Close the file"),
        ("Close the `a. b` file -- by :user:`bo`", "Close the `a. b` file"),
        ("**Close** the file, e.g. on errors by @bo in #4", "Close the file, e.g. on errors"),
        ("Previously the file stayed open. Now it closes.", None),
        ("Close the *tide* file ([#4], [#5])", "Close the tide file"),
        ("Close the [file][docs] early", "Close the file early"),
        ("Close the file #4, #5", "Close the file"),
        ("修复潮汐表导出时的崩溃。", "修复潮汐表导出时的崩溃"),
        *(
            (entry, None)
            for entry in (
                "3.4.1 (in development)",
                "Undo the change in #4",
                "These are gone:\n\n- a",
                "x " * 200,
            )
        ),
    ],
)
def test_an_entry_becomes_one_clean_sentence(entry, sentence):
    assert sentence_of(entry) == sentence


def test_any_entry_gives_a_short_sentence_with_whole_code_spans():
    pieces = [*"`[]()<>:#@._*\n", "``", ":ref:", " and ", "#1", "word ", "\ue000"]
    chance = random.Random(5)
    for number in range(2000):
        choice = pieces if number % 20 else [*pieces, "#1 " * 300]
        found = sentence_of("".join(chance.choices(choice, k=chance.randrange(30))))
        assert found is None or (len(found) <= LONGEST_NOTE and found.count("`") % 2 == 0)


@pytest.mark.parametrize(
    ("path", "text", "kind"),
    [
        ("changelog/41.bugfix.rst", "Read the tides\n", "fix"),
        ("src/newsfragments/+tides.feature", "Read the tides", "feature"),
        (".changeset/calm-seas.md", "---\n'tides': minor\n---\n\nRead the tides\n", None),
        ("Misc/NEWS.d/next/Library/2025-01-01-10-00-00.gh-issue-1.a.rst", "Read the tides", None),
        ("releasenotes/notes/a-1.yaml", "features:\n  - |\n    Read the tides\n", "feature"),
        (".changes/unreleased/Fixed-1.yaml", "kind: Fixed\nbody: Read the tides\n", "fix"),
        ("changelog.d/20250101_bo.md", "### Added\n\n- Read the tides\n", "feature"),
        ("changelog.d/20250101_bo.md", "- **fixed:** Read the tides\n", "fix"),
        ("changelog.d/20250101_bo.md", "### Added\n\n- [breaking] Read the tides\n", "feature"),
        (".changelog/12.txt", "```release-note:bug\nRead the tides\n```\n", "fix"),
    ],
)
def test_fragments(path, text, kind):
    [entry] = in_fragment(path, text)
    assert (form_of(path), entry.text.strip(), entry.kind) == ("fragment", "Read the tides", kind)


@pytest.mark.parametrize(
    "path",
    [
        *("changelog/README.rst", "changelog/1.2.0.md", "news/we-moved.md", "src/history.ts"),
        "debian/changelog",
        *(".changeset/config.json", "changelog.d/_template.rst", "src/changes/index.tsx"),
    ],
)
def test_other_files_hold_no_entries(path):
    assert form_of(path) is None


def test_only_an_added_entry_is_a_note(repo):
    added, fixed = ["Read the tides"], [f"Close old file {n}" for n in range(600)]

    def commit(title, code=True):
        text = "".join(
            f"### {heading}\n\n" + "".join(f"- {entry}\n" for entry in entries) + "\n"
            for heading, entries in (("Added", added), ("Fixed", fixed))
        )
        repo.commit(title, {"CHANGELOG.md": text} | ({"a.py": lines(3, title)} if code else {}))

    commit("Start")
    fixed.insert(0, "Close the `gauge` on errors,\n  at last (#3). Thanks @bo!")
    commit("Add a check")
    added[0] = "Read all of\n  the tides"
    commit("Reword")
    added += ["Draw the tides", "Print the tides"]
    commit("Two")
    added.append("Mail pat@corp.example with password=sesame")
    commit("Mail")
    added.append("Someone else did this")
    commit("Note it", code=False)
    added.append("Ship the tides")
    commit("Release 1.2.0")
    changes = changes_of(repo)
    assert {title: change.note for title, change in changes.items() if change.note} == {
        "Add a check": "Close the `gauge` on errors, at last",
        "Mail": "Mail [address] with password=[secret]",
    }
    kinds = [changes[title].kind for title in ("Add a check", "Two", "Note it")]
    assert kinds == ["fix", "feature", "docs"]


def test_an_entry_by_itself_counts_only_for_who_did_the_work(repo):
    repo.commit("Start")
    repo.git("switch", "-qc", "topic")
    repo.commit("Work", by=BO)
    repo.commit("Own entry", {"changelog/1.feature.rst": "Read the tides."}, by=BO)
    repo.commit("Helper's entry", {"changelog/2.feature.rst": "Draw the tides."})
    repo.git("switch", "-q", "main")
    repo.git("merge", "--no-ff", "-m", "Merge pull request #1 from bo/topic", "topic")
    own, other = (changes_of(repo)[title] for title in ("Own entry", "Helper's entry"))
    assert (own.note, own.kind) == ("Read the tides", "feature")
    assert (other.note, other.kind) == (None, "docs")
