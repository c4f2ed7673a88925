import re
import tempfile
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.git import Repo
from support.project import Project, all_text
from support.records import ANN, commit, contribution, developer, words

from portfolio_gen.build.pipeline import build
from portfolio_gen.export.commits import Choice, csv_rows
from portfolio_gen.model.fields import Public, Quoted, Record
from portfolio_gen.privacy.fields import published
from portfolio_gen.records.people import map_people

VISIBILITIES = st.sampled_from(["public", "counts", "hidden"])


@settings(max_examples=15)
@given(
    st.lists(st.booleans(), min_size=3, max_size=3), st.lists(VISIBILITIES, min_size=2, max_size=2)
)
def test_nothing_hidden_or_private_is_in_any_output(hidden, visibilities):
    """Each site was public first, so nothing may linger either."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        project = Project(Path(folder, "project"))
        patch.setenv("XDG_CACHE_HOME", str(project.cache))
        for flags, rules in (([False] * 3, ["public"] * 2), (hidden, visibilities)):
            for r, visibility in enumerate(rules):
                record = f"visibility: {visibility}\ndescription: zrepo{r}\n"
                record += f"url: https://git.example/zrepo{r}"
                project.record(f"repositories/acme/zrepo{r}.yaml", record)
            for p, flag in enumerate(flags):
                project.developer(f"zperson{p}", _person(p, flag))
            build(project.profiles, project.site, base_url="https://site.example")
        rows = partial(csv_rows, choice=Choice(None, None, None))
        published = all_text(project.site) + "".join(map_people(project.profiles, rows, [])[1])
    for p, flag in enumerate(hidden):
        assert (f"zperson{p}" in published) != flag
    for r, visibility in enumerate(visibilities):
        for trace in (f"zrepo{r}", f"fade{r}00"):
            assert (trace in published) == (visibility == "public" and not all(hidden))


def _person(p, hidden):
    work, highlights = [], []
    for r in range(2):
        mark, sha = f"zrepo{r} zperson{p}", f"fade{r}00{p}"
        entry = commit(0, sha=sha, title=mark, skills=[mark], areas=[mark], work=mark, why=mark)
        work.append(contribution(f"Acme/zrepo{r}", [entry], skills=[mark], languages=[mark]))
        work[-1]["months"][0]["summary"] = mark
        highlights += [
            {"title": mark, "commits": [sha]},
            {"title": mark, "repository": f"acme/zrepo{r}"},
        ]
    identity = {"hidden": hidden, "organization": f"zperson{p}.example", "highlights": highlights}
    return developer(f"zperson{p}", *work, **identity)


def test_counts_keeps_the_figures_and_hidden_does_not(project):
    work = [
        contribution(f"acme/{name}", [commit(n, added=10, kind="fix")])
        for n, name in enumerate("abc")
    ]
    project.developer("ann", developer("Ann", *work))
    project.developer("bo", developer("Bo", contribution("acme/b", [commit(9)])))
    project.record("repositories/acme/b.yaml", "visibility: counts")
    project.record("repositories/ACME/C.yaml", "visibility: Hidden")
    ann, _ = project.people()
    assert [ann["totals"][key] for key in ("commits", "bugs", "lines", "repositories")] == [
        2,
        2,
        20,
        2,
    ]
    assert ann["network"]["people"] == 0
    assert "Private repository" in words(project.page("ann"))


@pytest.mark.parametrize(
    "command", [["check"], ["build"], ["export", "commits"], ["export", "resume", "ann"]]
)
def test_a_privacy_rule_that_matches_nothing_is_an_error(project, command):
    project.developer("ann", ANN)
    project.record("repositories/acme/engin.yaml", "\nvisibility: counts")
    done = project.run(*command, status=1)
    assert "engin.yaml:2: visibility" in done.stderr and "did you mean acme/engine" in done.stderr
    assert not done.stdout


def test_a_hidden_name_leaves_other_peoples_titles_and_the_tally_still_adds_up(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Add Bo Sample to the authors")
    repo.commit("Add a reader", by="Bo Sample <bo@acme.example>")
    project.run("import", repo.path)
    project.developer("opt-out", "name: Anyone\nemails: [BO@acme.example]\nhidden: true")
    project.run("build", "--strict")
    assert "bo sample" not in all_text(project.site).lower()
    assert [row["title"] for row in project.rows()] == ["Add … to the authors"]
    page = words(project.text("repositories/acme/engine/index.html"))
    assert "2 commits seen = 1 counted + 0 merges + 0 by bots + 0 duplicates + 1 left out" in page


@pytest.fixture
def imported(project, tmp_path):
    """Imports a new repository from (title, author) pairs."""

    def run(name, *commits, options=()):
        repo = Repo(tmp_path / name)
        shas = [repo.commit(title, by=author) for title, author in commits]
        project.run("import", repo.path, *options)
        return shas

    return run


def test_an_opt_out_under_the_wrong_id_still_hides_every_page_of_that_name(project, imported):
    titles = ["Thank Núñez, José", "Add Jose Nunez", "Add Jose\u0301 Nu\u0301n\u0303ez"]
    others = [(title, "Ann Example <ann@acme.example>") for title in titles]
    imported("one", ("A", "José Núñez <jose@one.example>"), *others)
    imported("two", ("B", "José Núñez <jose@two.example>"))
    project.developer("jose", "name: José Núñez\nhidden: true")
    assert project.run("check").stderr.count("is hidden too") == 2
    assert sorted(row["title"] for row in project.rows()) == ["Add …", "Add …", "Thank …"]
    project.developer("jose", "name: José Núñez\nhidden: true\nemails: jose@one.example")
    assert "has this name and is published" in project.run("check").stderr


@pytest.mark.parametrize("visibility", ["counts", "hidden"])
def test_a_private_repository_gives_nobody_a_name_or_an_organization(project, imported, visibility):
    imported("open", ("A", "owl <1+owl@users.noreply.github.com>"))
    real = "Nora Realname <nora@stealth.example>"
    imported("secret", ("B", real), ("C", real))
    project.record("site.yaml", "same_person: [[owl, nora-realname]]")
    project.record("repositories/acme/secret.yaml", f"visibility: {visibility}")
    (owl,) = project.people()
    assert (owl["id"], owl["name"], owl["organization"]) == ("owl", "owl", None)


def test_highlights_and_scores_tell_nothing_of_private_work(project, imported):
    (sha,) = imported("secret", ("A", "Ann <ann@acme.example>"), options=["--private"])
    project.record("repositories/a/b.yaml", "visibility: counts\nurl: https://git.example/a/b")
    work = contribution("a/b", [commit(1, quality={"correctness": 50, "source": "Moon review"})])
    highlights = [
        {"title": "Moon loader", "commits": [sha]},
        {"title": "Moon design", "url": "https://git.example/a/b/wiki"},
    ]
    project.developer("ann", developer("Ann", work, highlights=highlights))
    assert project.people()[0]["quality"]["correctness"] == 50
    assert "Moon" not in all_text(project.site)


@pytest.mark.parametrize(
    "path", ["repos/acme/engine.yaml", "repositories/acme/engine", "repositories/acme/.2fa.yaml"]
)
def test_a_privacy_rule_that_is_misplaced_or_only_highlighted_is_an_error(project, path):
    project.developer("ann", ANN + "highlights: [{title: T, repository: acme/.2fa}]")
    project.record(path, "visibility: hidden")
    assert path in project.run("build", status=1).stderr


def test_an_id_never_comes_from_a_name_that_only_private_work_has(project, imported):
    imported("secret", ("A", "Nora Realname <nora@home.example>"))
    imported("vault", ("B", "Nora Vault <nora@home.example>"), options=["--private"])
    imported("open", ("C", "owl <nora@home.example>"))
    project.record("repositories/acme/secret.yaml", "visibility: hidden")
    assert [person["id"] for person in project.people()] == ["owl"]
    assert "nora" not in all_text(project.site).lower()


def test_a_highlight_names_no_private_repository_in_any_field(project, imported):
    for name, options in (("open", []), ("moonshot", []), ("vault", ["--private"])):
        imported(name, (f"In {len(name)}", "Ann <ann@acme.example>"), options=options)
    project.record("repositories/acme/moonshot.yaml", "visibility: hidden")
    highlights = [
        *({"title": title} for title in ("Led ACME/moonshot.", "The Moonshot", "Ran acme/vault")),
        {"title": "Zeppelin", "summary": "See [this](https://git.example/acme/moonshot/pull/7)."},
        {"title": "Zeppelin", "url": "https://mirror.example/acme/vault.git"},
        {"title": "Zeppelin", "repository": "acme/vault"},
        {"title": "A vault for acme/moonshot-docs", "repository": "acme/open"},
    ]
    job = {"organization": "Acme", "title": "Engineer", "repositories": ["acme/moonshot"]}
    project.developer("ann", developer("Ann", highlights=highlights, experience=[job]))
    project.run("build")
    published = all_text(project.site) + project.run("export", "resume", "ann").stdout
    published = published.replace("A vault for acme/moonshot-docs", "Shown").lower()
    assert "shown" in published and not re.search(r"moonshot|vault|zeppelin", published)


def test_a_field_is_private_until_its_type_says_otherwise():
    class Inner(Record):
        shown: Public[str] = ""
        new: str = ""

    class Outer(Record):
        title: Quoted[str] = ""
        inner: Public[tuple[Inner, ...]] = ()
        new: str | None = None

    record = Outer(title="a", inner=[Inner(shown="b", new="c")], new="d")
    assert published(record, str.upper, bool) == Outer(title="A", inner=[Inner(shown="b")])
