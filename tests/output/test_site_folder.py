"""Only our own files are ever replaced or deleted."""

import pytest
from support.images import picture
from support.project import all_text, put, snapshot
from support.records import ANN

from portfolio_gen.output import manifest


@pytest.fixture
def built(project):
    project.developer("ann", ANN)
    project.developer("bo", "name: Bo Sample")
    project.run("build")
    return project


def test_a_folder_with_other_files_or_the_inputs_is_refused(built):
    put(built.root / "papers/index.html", "mine")
    before = snapshot(built.root)
    for output in ("papers", "papers/index.html", ".", "..", "profiles", "profiles/site"):
        built.run("build", "--output", output, status=1)
    assert snapshot(built.root) == before


def test_the_users_files_stay_while_old_pages_go(built):
    theirs = ["CNAME", ".git/HEAD", "robots.txt", "developers/notes.txt"]
    for name in theirs:
        put(built.site / name, "mine")
    (built.profiles / "developers/bo.yaml").rename(built.profiles / "developers/cy.yaml")
    built.run("build", "--base-url", "https://acme.example")
    built.run("build")
    assert [built.text(name) for name in theirs] == ["mine"] * 4
    assert not (built.site / "developers/bo").exists() and not (built.site / "feed.xml").exists()


@pytest.mark.parametrize("list_is_lost", [False, True])
def test_a_users_file_in_the_way_is_not_overwritten(built, list_is_lost):
    if list_is_lost:
        (built.site / manifest.NAME).unlink()
    put(built.site / "developers/cy/index.html", "mine")
    built.developer("cy", "name: Cy")
    before = snapshot(built.site)
    assert "is in the way" in built.run("build", status=1).stderr
    assert snapshot(built.site) == before


def test_a_failed_build_leaves_the_site_as_it_was(built):
    before = snapshot(built.site)
    built.developer("ann", ANN.replace("Ann", "Anna"))
    built.developer("zed", "name: [")
    built.run("build", status=1)
    assert snapshot(built.site) == before


def test_links_in_the_site_lead_no_write_or_delete_outside(built):
    outside = built.root / "outside"
    (built.site / "developers/bo").rename(outside)
    put(outside / "index.html", "mine")
    before = snapshot(outside)
    (built.site / "developers/bo").symlink_to(outside)
    (built.site / ".portfolio-gen-draft").symlink_to(outside)
    (built.site / "index.html").unlink()
    (built.site / "index.html").symlink_to(outside / "index.html")
    assert "is a link" in built.run("build", status=1).stderr
    (built.profiles / "developers/bo.yaml").unlink()
    built.run("build")
    assert snapshot(outside) == before and "Ann Example" in built.text("index.html")


@pytest.mark.parametrize(
    "path", ["../victim", "a/../../victim", "{root}/victim", ".git/HEAD", "CNAME"]
)
def test_a_forged_list_deletes_nothing_else(built, path):
    path = path.format(root=built.root)
    (built.site / "a").mkdir()
    victim = put(built.site / path, "mine")
    put(built.site / manifest.NAME, manifest.encode([*manifest.read(built.site), path]))
    built.run("build")
    assert victim.read_text() == "mine"


def test_without_the_list_the_users_files_stay_and_a_hidden_persons_go(built):
    built.record("bo.png", picture())
    built.developer("bo", "name: Bo Sample\navatar: bo.png")
    built.run("build")
    theirs = ["feed.xml", "sitemap.xml", "assets/logo.png", "assets/custom.css"]
    theirs += ["developers/ann/avatar.png", "developers/guest/profile.json"]
    for name in theirs:
        put(built.site / name, "mine")
    (built.site / manifest.NAME).unlink()
    built.developer("bo", "name: Bo Sample\nhidden: true")
    built.run("build")
    assert [built.text(name) for name in theirs] == ["mine"] * len(theirs)
    assert not (built.site / "developers/bo").exists() and "Bo Sample" not in all_text(built.site)


@pytest.mark.parametrize("name", ["feed.xml", "assets/logo.png", "assets/site.css"])
def test_without_the_list_a_users_file_under_one_of_our_names_is_not_replaced(built, name):
    built.record("logo.png", picture())
    built.record("site.yaml", "logo: logo.png\nbase_url: https://a.example")
    built.run("build")
    (built.site / manifest.NAME).unlink()
    put(built.site / name, "mine")
    assert "is in the way" in built.run("build", status=1).stderr
    assert built.text(name) == "mine"
