"""Which commits and lines count, and on which day."""

from support.git import ANN, BO, START, lines
from support.project import put

DEPENDABOT = "dependabot[bot] <49699333+dependabot[bot]@users.noreply.github.com>"


def test_every_commit_is_accounted_for(project, repo, imported):
    repo.commit("Too old", date="2020-01-01T12:00:00Z")
    repo.merge("Merge branch 'topic'", "On a branch")
    repo.commit("Bump", by=DEPENDABOT)
    repo.commit("Deploy", by="Night Shift <cron@acme.example>")
    repo.git("switch", "-qc", "stable", "HEAD~1")
    picked = repo.commit("Picked")
    repo.git("switch", "-q", "main")
    repo.git("cherry-pick", picked)
    repo.git("merge", "-m", "Merge stable", "stable")
    repo.commit("Too new", date="2026-01-01T12:00:00Z")
    project.record("site.yaml", "bots: [cron@*]\nsince: 2021-01-01\nuntil: 2025-12-31\n")
    found = imported()
    assert set(found.commits) == {"On a branch", "Picked"} and len(found.entries) == 2
    assert (
        "acme/engine: 9 commits seen = 2 counted + 2 merges + 2 by bots + 1 duplicate + 2 left out"
        in found.said.stderr
    )
    assert found.tally == dict(seen=9, counted=2, merges=2, bots=2, duplicates=1, left_out=2)  # noqa: C408
    assert "will publish" in found.said.stderr and "--private" in found.said.stderr


def test_only_written_lines_count(project, repo, imported):
    attributes = "gen/** linguist-generated\nvendor/ours/** -linguist-vendored\n*.dat -diff\n"
    repo.commit("Start", {"a.py": lines(100), ".gitattributes": attributes})
    repo.git("mv", "a.py", "b.py")
    repo.commit("Move", {"b.py": lines(101)})
    noise = "uv.lock", "vendor/z.c", "gen/deep/api.py", "app.min.js", "x.dat", "web/out/a.js"
    files = {name: lines(30, name) for name in (*noise, "fixtures/big.json")}
    repo.commit("Noise", files | {"logo.png": b"\0\1\n", "web/.gitattributes": "out/* binary\n"})
    repo.commit("Rescued", {"vendor/ours/a.c": lines(4, "o")})
    (repo.path / "link").symlink_to("b.py")
    repo.git("add", "link")
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},module")
    repo.commit("Link", {})
    sweep = repo.commit("Reformat", {"b.py": lines(101).replace(" = ", "=")})
    repo.commit("Ignore it", {".git-blame-ignore-revs": f"# formatter\r\n{sweep}\r\n"})
    project.record("site.yaml", "ignore_paths: [fixtures/]\n")
    found = imported()
    assert found.field("added") == {
        "Start": 103,
        "Move": 1,
        "Noise": 1,
        "Rescued": 4,
        "Ignore it": 2,
    }
    assert found.field("removed") == {} and len(found.commits) == 7

    # Attributes apply to old commits too, which were cached under the earlier ones.
    repo.commit("Generate", {".gitattributes": "a.py linguist-generated\n"})
    assert imported().field("added")["Start"] == 3


def test_languages_tests_and_areas_come_from_written_files(repo, imported):
    repo.commit("Mixed", {"core/a.cpp": lines(9), "ui/b.py": lines(3, "b"), "uv.lock": lines(50)})
    repo.commit("Tested", {"core/c.py": lines(2, "c"), "tests/test_c.py": lines(2, "t")})
    repo.commit(
        "Prose", {"docs/a.md": lines(2, "d"), ".gitattributes": "*.tpl linguist-language=c++"}
    )
    repo.commit("Stated", {"core/x.tpl": lines(1, "s")})
    found = imported()
    assert found.commits["Mixed"]["languages"] == ["C++", "Python"]
    assert found.commits["Stated"]["languages"] == ["C++"]
    assert found.commits["Mixed"]["language_lines"] == {"C++": 9, "Python": 3}
    assert "language_lines" not in found.commits["Tested"]
    assert found.field("tests") == {"Mixed": False, "Tested": True}
    assert found.commits["Mixed"]["areas"] == ["core", "ui"]
    evidence = found.repository["evidence"]
    assert (evidence["commits"], evidence["code"], evidence["with_tests"]) == (4, 2, 1)


def test_a_commit_is_on_its_authors_day(repo, imported):
    repo.commit("Late", date="2024-01-31T23:30:00-08:00")
    repo.commit("Early", date="2024-02-01T00:30:00+13:00")
    repo.commit("Epoch", date="@0 +0000")
    repo.commit("Future", date="@4102444800 +0000")
    forge(repo, b"Zone", author=b"1600000000 +9999")
    forge(repo, b"Garbage", author=b"yesterday")
    forge(repo, b"Both", author=b"0 +0000", committer=b"0 +0000")
    days = {title: str(day) for title, day in imported().field("date").items()}
    assert days == {"Late": "2024-01-31", "Early": "2024-02-01", "Zone": "2020-09-13"} | (
        dict.fromkeys(("Epoch", "Future", "Garbage", "Both"), "2025-03-10")
    )


def test_odd_names_titles_and_paths_are_read(project, repo, imported):
    paths = "a\nb.py", "\t1\t2.py", ":100644 x.py", "é *.py", "-x.py", '"q".py'
    repo.commit("Odd paths", {path: lines(1, f"p{n}") for n, path in enumerate(paths)})
    repo.commit("")
    repo.commit("Fix #12: *don't* \x1b[31mshout\u202e")
    repo.commit("word " * 300)
    repo.commit("Wrap a long\nsentence\n\nBody")
    repo.commit("Bump checkout@v4.1.0 and icon@2x.png for <pat@corp.example>", by=BO)
    forge(repo, b"Caf\xe9", name=b"Ren\xe9 Latin <rene@x.example>", more=b"encoding ISO-8859-1\n")
    forge(repo, b"Raw \xff", name=b"J\xfcrgen Raw <j@x.example>")
    forge(repo, b"Nobody", name=b" <>")
    put(repo.path / "untracked.py", lines(5))
    found = imported()
    assert found.commits["Odd paths"]["added"] == len(paths)
    assert found.people["rene-latin"]["name"] == "René Latin"
    assert {row["title"] for row in project.rows()} == {
        *("Odd paths", "(no title)", "Fix #12: *don't* [31mshout", "Wrap a long sentence", "Café"),
        *("Raw \ufffd", "Nobody", "Bump checkout@v4.1.0 and icon@2x.png for [address]"),
        ("word " * 39).strip() + "…",
    }


def forge(repo, message, name=None, author=None, committer=None, more=b""):
    """Add a commit that `git commit` would refuse to make."""
    name, now = name or ANN.encode(), b"%d +0000" % START
    tree, parent = repo.git("rev-parse", "HEAD^{tree}", "HEAD").encode().split()
    text = b"tree %s\nparent %s\nauthor %s %s\ncommitter %s %s\n%s\n%s\n"
    text %= tree, parent, name, author or now, name, committer or now, more, message
    sha = repo.git("hash-object", "-w", "-t", "commit", "--literally", "--stdin", stdin=text)
    repo.git("update-ref", "HEAD", sha)
