"""Whatever came before, a build gives the bytes of a clean one."""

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
