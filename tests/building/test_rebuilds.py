"""Whatever came before, a build gives the bytes of a clean one."""

import os
import re
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.images import picture
from support.project import ROOT, Project, put, snapshot
from support.records import ANN, commit, contribution, developer

from portfolio_gen.build.pipeline import build
from portfolio_gen.model.errors import InvalidRecords
from portfolio_gen.views.latest import Latest, newest
from portfolio_gen.views.person.summary import PieceSummary

people = st.builds(
    lambda name, repositories, month, **fields: developer(
        name,
        *(
            contribution(r, [commit(n, f"2025-{month}-01", work="#1")])
            for n, r in enumerate(repositories)
        ),
        **fields,
    ),
    name=st.sampled_from(["Ann", "Zed"]),
    repositories=st.lists(st.sampled_from(["a/x", "A/X", "a/y"]), max_size=2),
    month=st.sampled_from(["01", "02"]),
    organization=st.sampled_from([None, "acme.example", "Acme.example"]),
    skills=st.lists(st.sampled_from(["Go", "go", "SQL"]), max_size=2),
    avatar=st.sampled_from([None, "face.png"]),
    hidden=st.sampled_from([False, False, True]),
)
RULES = ["visibility: counts", "visibility: hidden", "url: https://git.example/a/x", None]
SETTINGS = [
    "title: T",
    "base_url: https://a.example",
    "cards: no",
    "organizations: {A: acme.example}",
    None,
]
edits = st.one_of(
    st.tuples(st.sampled_from([f"developers/{id}.yaml" for id in "abc"]), people | st.none()),
    st.tuples(st.just("repositories/a/x.yaml"), st.sampled_from(RULES)),
    st.tuples(st.just("site.yaml"), st.sampled_from(SETTINGS)),
    st.tuples(
        st.just("face.png"), st.sampled_from([picture("red"), picture("blue"), "damaged", None])
    ),
    st.tuples(
        st.sampled_from(
            [
                "../site/index.html",
                "../site/developers/a/index.html",
                "../site/developers/a/profile.json",
            ]
        ),
        st.sampled_from(["edited by hand", None]),
    ),
)


@settings(max_examples=25)
@given(people, people, st.lists(edits, min_size=3, max_size=6))
def test_any_sequence_of_edits_rebuilds_to_a_clean_build(a, b, sequence):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        project = Project(Path(folder, "project"))
        patch.setenv("XDG_CACHE_HOME", str(project.cache))
        project.developer("b", b)
        project.record("face.png", picture())
        for step, (name, content) in enumerate([("developers/a.yaml", a), *sequence]):
            file = project.profiles / name
            if content is None:
                file.unlink(missing_ok=True)
            elif file.exists() or "../" not in name:
                put(file, content)
            clean = project.root / f"clean{step}"
            try:
                build(project.profiles, clean)
            except InvalidRecords:
                with pytest.raises(InvalidRecords):
                    build(project.profiles, project.site)
            else:
                build(project.profiles, project.site)
                assert snapshot(project.site) == snapshot(clean)


def test_a_rebuild_touches_only_what_changed_and_repeats_warnings(project):
    project.developer("ann", ANN)
    project.developer("bo", "name: Bo")
    project.developer("cy", "name: Cy\nheadline: The # of bugs")
    project.run("build")
    before = {path: path.stat().st_ino for path in project.site.rglob("*.html")}
    project.developer("bo", "name: Bo\nlocation: Oslo")
    assert "cy.yaml:2" in project.run("build").stderr
    changed = [path for path in before if path.stat().st_ino != before[path]]
    assert changed == [project.site / "developers/bo/index.html"]


@pytest.mark.parametrize(
    "damage", [b"", b"\x00garbage\xff", None], ids=["empty", "garbage", "gone"]
)
def test_a_damaged_cache_and_list_of_files_lose_nothing(project, damage):
    shutil.copytree(ROOT / "profiles", project.profiles, dirs_exist_ok=True)
    project.run("build")
    put(project.site / "talks/index.html", "mine")
    for file in (
        project.site / ".portfolio-gen",
        *(p for p in project.cache.rglob("*") if p.is_file()),
    ):
        file.unlink() if damage is None else file.write_bytes(damage)
    (project.profiles / "developers/theo-brandt.yaml").unlink()
    (project.site / "developers/theo-brandt/index.html").unlink()
    project.record("site.yaml", "base_url: https://moved.example")
    project.run("build")
    project.run("build", "--output", "clean")
    assert snapshot(project.site) == snapshot(project.root / "clean") | {
        "talks/index.html": b"mine"
    }


def test_a_cache_that_cannot_be_written_is_only_slower(project):
    put(project.cache, "a file where the folder should be")
    project.developer("ann", ANN)
    assert project.people()[0]["name"] == "Ann Example"


def test_a_page_that_was_changed_without_a_new_size_or_date_is_made_again(project):
    project.developer("ann", ANN)
    project.run("build")
    page = project.site / "developers/ann/index.html"
    content, before = page.read_bytes(), page.stat()
    page.write_bytes(content.replace(b"Ann", b"Eve"))
    os.utime(page, ns=(before.st_atime_ns, before.st_mtime_ns))
    project.run("build")
    assert page.read_bytes() == content


def test_a_new_name_reaches_the_networks_of_others(project):
    work = contribution("a/x", [commit(1, "2025-01-01")])
    project.developer("ann", developer("Ann", work))
    for name in ("Bo Before", "Bo After"):
        project.developer("bo", developer(name, work))
        project.run("build")
        assert re.findall(r"Bo \w+", project.text("developers/ann/index.html")) == [name]


@given(st.lists(st.lists(st.sampled_from("123"), max_size=4)), st.integers(1, 5))
def test_the_newest_entries_are_those_of_one_sorted_list(people, count):
    entries = [[PieceSummary(d, str(n), "", "", "") for n, d in enumerate(own)] for own in people]
    everything = [(owner, entry) for owner, own in enumerate(entries) for entry in own]
    everything.sort(key=lambda pair: pair[1].date, reverse=True)
    assert newest(count, [*map(Latest.of, entries)], PieceSummary) == everything[:count]
