"""Opting out, with `hide` or by hand."""

import re
import shutil

import pytest
from support.git import Repo
from support.project import all_text, snapshot
from support.records import commit, contribution, developer, words

from portfolio_gen.identity.digests import alias_digests
from portfolio_gen.privacy.names import NameFinder

ADDRESS = "12+bosample@users.noreply.github.com"
TRACES = "bosample", "bo sample", "robert sample", "lighthouse"


@pytest.fixture
def repo(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Add the lighthouse", by=f"Bo Sample <{ADDRESS}>")
    repo.commit("Light the lighthouse", by=f"Bo Sample <{ADDRESS}>")
    repo.commit("Paint the lighthouse", by=f"Robert Sample <{ADDRESS}>")
    repo.commit("Apply the review from @bosample")
    repo.commit("Add Robert Sample to AUTHORS")
    project.run("import", repo.path)
    return repo


def assert_gone(project, *more):
    project.run("build", "--strict")
    text = (all_text(project.site) + all_text(project.profiles / "imported")).lower()
    assert [trace for trace in (*TRACES, *more) if trace in text] == []
    assert ADDRESS not in all_text(project.profiles)


def test_hide_works_at_once_and_survives_new_names_and_fresh_imports(project, repo):
    project.run("hide", "bo-sample")
    assert_gone(project)
    page = words(project.text("repositories/acme/engine/index.html"))
    assert "5 commits seen = 2 counted + 0 merges + 0 by bots + 0 duplicates + 3 left out" in page
    repo.commit("Move the lighthouse", by=f"Bobbie Renamed <{ADDRESS}>")
    repo.commit("Thank Bobbie Renamed")
    shutil.rmtree(project.cache)
    shutil.rmtree(project.profiles / "imported")
    project.run("import", repo.path)
    assert_gone(project, "bobbie")
    assert len(project.rows()) == 3


def test_deleting_the_record_brings_the_person_back_at_the_next_import(project, repo):
    before = snapshot(project.profiles)
    project.run("hide", "bo-sample")
    (project.profiles / "developers/bo-sample.yaml").unlink()
    project.run("import")
    assert snapshot(project.profiles) == before


@pytest.mark.parametrize(
    "record", ["# Mine\nname: Bo\nhidden: no\nheadline: Hi", '{"name": "Bo", "headline": "Hi"}']
)
def test_hide_keeps_what_the_person_wrote(project, repo, record):
    file = project.developer("bo-sample", record)
    project.run("hide", "bo-sample")
    once = file.read_text()
    project.run("hide", "bo-sample")
    assert file.read_text() == once and "headline: Hi" in once
    assert ("# Mine" in once) == ("# Mine" in record)
    assert_gone(project)


def test_an_opt_out_by_hand_leaves_the_records_at_the_next_import(project, repo, tmp_path):
    project.developer("bo-sample", "name: Bo Sample\nhidden: true")
    other = Repo(tmp_path / "other")
    other.commit("Ask Robert Sample")
    project.run("import", other.path)
    assert_gone(project)
    repo.commit("Move the lighthouse", by=f"Bobbie Renamed <{ADDRESS}>")
    project.run("import")
    assert_gone(project, "bobbie")


@pytest.mark.parametrize(
    ("more", "status", "said"),
    [
        ("", 1, "hides nobody"),
        ("emails: [x@acme.example]", 0, "match no imported person"),
        ("contributions: [{repository: a/b}]", 0, "records are valid"),
    ],
)
def test_an_opt_out_that_matches_nobody(project, repo, more, status, said):
    project.developer("bo-sampel", f"name: Bo Sampel\nhidden: true\n{more}")
    assert said in project.run("check", status=status).stderr


def test_a_likely_second_page_is_pointed_out(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("One", by="Hedda Krol <hedda@a.example>")
    for number in range(10):
        repo.commit(f"Number {number}", by="hpk <hpk@b.example>")
    project.run("import", repo.path)
    assert "hpk (hpk) may be the same person" in project.run("hide", "hedda-krol").stderr
    assert "did you mean hpk" in project.run("hide", "hp", status=1).stderr


def test_names_and_handles_are_blanked_on_a_site_without_imports(project):
    project.developer("bo", "name: Bo Sample\nhandle: bosample\nhidden: true")
    work = [commit(1, title="Thank Bo Sample", work="#1", work_title="An idea of @bosample")]
    project.developer("ann", developer("Ann", contribution("a/b", work)))
    project.run("build", "--strict")
    assert not re.search("(?i)bo ?sample", all_text(project.site)) and "Thank …" in project.page(
        "ann"
    )


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Credit NÚÑEZ, Jose and jose_nunez", "Credit … and …"),
        ("Add Jose\u0301 Nu\u0301n\u0303ez's patch", "Add …'s patch"),
        ("Merge #1 from max-7/fix, thanks Max", "Merge #1 from …/fix, thanks …"),
        ("Ask @Max about the max size", "Ask … about the max size"),
        ("感谢林小舟的修复", "感谢…的修复"),
        ("Jose fixed it; Nunez did not", "Jose fixed it; Nunez did not"),
        ("Read from the maximum", "Read from the maximum"),
    ],
)
def test_which_words_are_names(title, shown):
    finder = NameFinder(alias_digests(["José Núñez", "Max", "林小舟"], ["max-7"]))
    assert finder.blank(title) == shown


@pytest.mark.parametrize(
    ("login", "shown"), [("bosample", "…"), ("BSample2", "…"), ("parser", "parser")]
)
def test_a_login_that_is_made_from_the_name_needs_no_at_sign(login, shown):
    finder = NameFinder(alias_digests(["Bo Sample"], [login]))
    assert finder.blank(f"Merge {login}'s patch") == f"Merge {shown}'s patch"


def test_a_component_with_a_hidden_name_is_left_out(project):
    project.developer("bo", "name: Bo Sample\nhidden: true")
    work = [commit(n, components=["bo_sample"], added=9, kind="fix") for n in range(5)]
    project.developer("ann", developer("Ann", contribution("acme/engine", work)))
    project.run("build")
    assert "Change 1" in project.page("ann") and "…" not in words(project.page("ann"))


def test_a_highlight_cannot_name_private_work_in_markdown(project, repo):
    project.run("import", repo.path, "--private")
    highlights = "[{title: Moonbeam, summary: 'In acme/**engine**'}, {title: Sunbeam}]"
    project.developer("ann-example", f"name: Ann Example\nhighlights: {highlights}")
    project.run("build")
    assert "Sunbeam" in (text := all_text(project.site)) and "Moonbeam" not in text


def test_hide_takes_someone_who_has_no_commits_yet(project, repo):
    project.developer("cy", "name: Cy Planner\nheadline: Product manager")
    project.run("hide", "cy")
    project.run("build", "--strict")
    repo.commit("Plan", by="Cy Planner <cy@acme.example>")
    project.run("import")
    project.run("build", "--strict")
    assert "Planner" not in all_text(project.site) + all_text(project.profiles / "imported")


def test_a_models_texts_are_deleted_with_the_records_that_they_describe(project, repo):
    about_bo = project.record("narrated/developers/bo-sample.yaml", "{}")
    about_engine = project.record("narrated/repositories/acme/engine.yaml", "{}")
    project.developer("bo-sample", "name: Bo Sample\nhidden: true")
    project.run("import")
    assert (about_bo.exists(), about_engine.exists()) == (False, True)
    project.run("remove", "acme/engine")
    assert not about_engine.exists()


@pytest.mark.parametrize(("id", "name"), [("bo-sample", "Bo"), ("bo", "Bo Sample")])
def test_an_opt_out_with_a_mistyped_address_publishes_nobody(project, repo, id, name):
    project.developer(id, f"name: {name}\nhidden: true\nemails: [bo@acme.exmaple]")
    assert "a page has this name" in project.run("build", status=1).stderr
    assert not project.site.exists()


def test_a_name_is_also_removed_where_it_is_written_as_one_word():
    finder = NameFinder(alias_digests(["Bo Sample", "Al Go"]))
    assert finder.blank("Use BoSample's algo") == "Use …'s algo"
