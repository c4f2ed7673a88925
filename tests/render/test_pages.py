import gzip
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.outputs import assert_links_resolve
from support.project import ROOT
from support.records import ANN, commit, contribution, crowd, developer, noisy_commits, words

from portfolio_gen.model.names import label_slug, repository_path, slug


def test_every_link_of_the_sample_resolves_from_disk(project):
    project.run("build", "--profiles", ROOT / "profiles")
    assert_links_resolve(project.site)


def test_a_site_of_one_person_opens_on_that_person(project):
    project.developer("ann", ANN)
    project.run("build")
    assert words(project.text("index.html")) == words(project.page("ann"))
    assert_links_resolve(project.site)


def test_an_empty_site_and_people_with_little_work(project):
    project.run("build")
    assert "Nobody is listed" in project.text("index.html")
    project.developer("none", "name: No Work")
    project.developer(
        "stated", developer("Stated", {"repository": "a/b", "totals": {"commits": 3}})
    )
    project.developer(
        "helper", developer("Helper", contribution("a/b", [commit(1, role="reviewer")]))
    )
    project.developer("early", developer("Early", contribution("a/b", [commit(2, "1950-01-01")])))
    project.run("build")
    assert "No work is recorded" in project.page("none") and "0 commits" not in words(
        project.page("none")
    )
    assert "Reviewed 1 change in a/b in September 2025." in project.page("helper")
    assert_links_resolve(project.site)


@pytest.mark.parametrize(
    "date_of, fields",
    [
        (lambda n: f"{2015 + n % 10}-{1 + n % 12:02}-09", {}),
        (lambda n: "2025-09-03", {"work": "#1"}),
    ],
    ids=["ten years", "one request on one day"],
)
def test_a_long_history_is_whole_on_pages_under_100_kb(project, date_of, fields):
    commits = noisy_commits(10_000, date_of, **fields)
    project.developer("ann", developer("Ann", contribution("acme/engine", commits)))
    project.record("repositories/acme/engine.yaml", "url: https://git.example/acme/engine")
    project.run("build")
    pages = [page.read_bytes() for page in project.site.rglob("*.html")]
    assert max(len(gzip.compress(page)) for page in pages) < 100_000
    years = b"".join(page.read_bytes() for page in project.site.glob("developers/ann/2*.html"))
    assert sorted(re.findall(r"/commit/(\w+)", years.decode())) == sorted(c["sha"] for c in commits)
    assert_links_resolve(project.site)


def test_long_lists_continue_on_further_pages(project):
    crowd(project, 450, commits=1)
    project.run("build")
    for folder, people in (("developers", 450), ("organizations/org0-example", 225)):
        pages = "".join(page.read_text("utf-8") for page in (project.site / folder).glob("*.html"))
        assert len(set(re.findall(r"developers/(dev-\d+)/", pages))) == people
    assert_links_resolve(project.site)


def test_links_fit_each_forge(project):
    forges = {
        "url: https://github.com/a/b.git": ("a/b/commit/0000001", "a/b/pull/7"),
        "url: https://gitlab.com/a/b/": ("a/b/-/commit/0000001", "a/b/-/merge_requests/7"),
        "url: https://bitbucket.org/a/b": ("a/b/commits/0000001", "a/b/pull-requests/7"),
        "url: https://codeberg.org/a/b": ("a/b/commit/0000001", "a/b/pulls/7"),
        "url: https://x.example/a/b\nforge: GitLab": ("a/b/-/commit/0000001", "/merge_requests/7"),
    }
    for n, record in enumerate(forges):
        project.record(f"repositories/r{n}.yaml", record)
        project.developer(f"p{n}", developer("P", contribution(f"r{n}", [commit(1, work="#7")])))
    project.run("build")
    for n, endings in enumerate(forges.values()):
        assert all(f'{ending}"' in project.page(f"p{n}") for ending in endings)


def test_awkward_names_get_pages_of_their_own(project):
    distinct = [
        "C",
        "C++",
        "C#",
        ".NET",
        "NET",
        "Milk",
        "日本語",
        "한국어",
        "aux",
        "..",
        "*",
        "A*",
        "A",
        "index.html",
    ]
    repositories = ["aux/con.d", "a/index.html", "a", "a/b", "a/b/c", "a/.github", "a/b?"]
    work = [contribution(name, [commit(n)]) for n, name in enumerate(repositories)]
    project.developer("José Ñ", developer("José", *work, skills=distinct))
    project.developer("山田", developer("山田", skills=["milk"]))
    project.run("build")
    assert len(list(project.site.glob("skills/*/index.html"))) == len(distinct)
    assert len(list(project.site.glob("repositories/*/**/index.html"))) == len(repositories)
    assert {path.parent.name for path in project.site.glob("developers/*/index.html")} == {
        "jose-n",
        "山田",
    }
    assert_links_resolve(project.site)


@given(st.text(min_size=1, max_size=200) | st.sampled_from(["nul", "COM1.x", ".", "x."]))
def test_any_name_gives_a_portable_folder(name):
    for folder in (slug(name), label_slug(name), *repository_path(name).split("/")):
        assert 0 < len(folder.encode()) <= 80
        assert not re.search(r'[<>:"/\\|?*\s]|^\.|\.$|^(con|prn|aux|nul|com\d)(\.|$)', folder)
