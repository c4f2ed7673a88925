import json
import re

import pytest
import yaml
from jsonschema import validate
from support.git import BO, Repo
from support.project import put, snapshot

from portfolio_gen.identity.digests import address_digest

WORKFLOW = ".github/workflows/portfolio.yml"


@pytest.fixture
def empty(project):
    project.profiles.rmdir()
    return project


def identify(project, name, address):
    config = put(project.cache / "gitconfig", f"[user]\nname = {name}\nemail = {address}\n")
    project.env["GIT_CONFIG_GLOBAL"] = str(config)


def installed(project, **record):
    """Puts an installer's record of this package ahead of the real one."""
    info = project.cache / "packages/portfolio_gen-0.dist-info"
    put(info / "METADATA", "Name: portfolio-gen\nVersion: 0\n")
    put(info / "direct_url.json", json.dumps(record))
    project.env["PYTHONPATH"] = str(info.parent)


def source_after_init(project, *options):
    done = project.run("init", *options)
    text = (project.root / WORKFLOW).read_text()
    assert "s3cret" not in text + done.stderr
    source = yaml.safe_load(text)["env"]["INSTALL_FROM"]
    assert ("the job will fail" in done.stderr) is (not source)
    return source


@pytest.mark.parametrize("identity", [None, ("annx", "ann@home.example")])
def test_init_and_import_give_one_persons_site(empty, tmp_path, identity):
    repo = Repo(tmp_path / "engine")
    repo.commit("Add a cache")
    repo.commit("Add a parser", by=BO)
    if identity:
        identify(empty, *identity)
    empty.run("init")
    assert "warning" not in empty.run("build", "--strict").stderr
    empty.run("import", repo.path, "--author", "ann@acme.example")
    assert "for 1 developer " in empty.run("build", "--strict").stderr
    assert re.search(r"<h1>\s*(<bdi>)?Ann Example", empty.text("index.html"))


def test_the_starter_claims_the_imported_page(empty, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Add a cache")
    identify(empty, "Ann Example", "ann@acme.example")
    assert "--author ann@acme.example" in empty.run("init").stderr
    empty.run("import", repo.path)
    assert [person["totals"]["commits"] for person in empty.people()] == [1]


def test_an_edited_starter_and_the_imported_person_are_one_page(empty, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Add a cache")
    empty.run("init")
    assert [person["name"] for person in empty.people()] == ["Your Name"]
    empty.run("import", repo.path, "--author", "ann@acme.example")
    starter = empty.profiles / "developers/your-name.yaml"
    put(starter, starter.read_text().replace("# headline:", "headline:"))
    (person,) = empty.people()
    assert (person["name"], person["totals"]["commits"]) == ("Ann Example", 1)
    assert "One line under your name" in empty.page("ann-example")


@pytest.mark.parametrize(
    ("identity", "id"),
    [(("A. Example", "ann@home.example"), "a-example"), (("owl", "ann@acme.example"), "owl")],
)
def test_the_first_edit_does_not_move_the_page(empty, tmp_path, identity, id):
    repo = Repo(tmp_path / "engine")
    repo.commit("Add a cache")
    identify(empty, *identity)
    empty.run("init")
    said = empty.run("import", repo.path, "--author", "ann@acme.example").stderr
    assert f"Ann Example has the id {id}." in said
    starter = empty.profiles / f"developers/{id}.yaml"
    for _ in range(2):
        assert [(p["id"], p["totals"]["commits"]) for p in empty.people()] == [(id, 1)]
        put(starter, starter.read_text().replace("# headline:", "headline:"))


def test_a_manager_does_not_get_the_work_of_the_colleague_whom_they_import(empty, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Add a cache")
    identify(empty, "Mo Manager", "mo@acme.example")
    empty.run("init")
    empty.run("import", repo.path, "--author", "ann@acme.example")
    empty.run("check", "--strict")
    starter = empty.profiles / "developers/mo-manager.yaml"
    put(starter, starter.read_text().replace("# headline:", "headline:"))
    commits = {person["id"]: person["totals"]["commits"] for person in empty.people()}
    assert commits == {"ann-example": 1, "mo-manager": 0}
    assert "does not get the commits of Ann Example" in empty.run("check").stderr


def test_the_users_address_is_written_nowhere(empty):
    identify(empty, r"Zoë \"Z\" O'Neil: jr", "zoe@home.example")
    empty.run("init")
    assert not any(b"home.example" in content for content in snapshot(empty.root).values())
    (example,) = empty.profiles.glob("developers/*")
    assert yaml.safe_load(example.read_bytes()) == {
        "name": 'Zoë "Z" O\'Neil: jr',
        "digests": [address_digest("zoe@home.example")],
        "starter": True,
    }


def test_init_needs_no_git(empty):
    empty.env["PATH"] = ""
    empty.run("init")
    assert (empty.profiles / "developers/your-name.yaml").exists()


def test_every_commented_line_is_valid_and_fits_the_schema_in_its_header(empty):
    empty.run("init")
    put(empty.profiles / "images/logo.svg", "<svg/>")
    for file in (empty.profiles / "site.yaml", *empty.profiles.glob("developers/*")):
        header, _, text = file.read_text().partition("\n")
        text = re.sub(r"(?m)^# (?=[a-z_]+:|  )", "", text)
        schema = file.parent / header.partition("$schema=")[2]
        assert len(yaml.safe_load(text)) > 5
        validate(yaml.safe_load(text), json.loads(schema.read_bytes()))
        put(file, text)
    assert "1 developer" in empty.run("check", "--strict").stderr


def test_nothing_is_overwritten(empty, tmp_path):
    empty.run("init")
    for path in snapshot(empty.root):
        put(empty.root / path, "# mine\n")
    before = snapshot(empty.root)
    assert "is unchanged" in empty.run("init", "--install-from", ".").stderr
    assert snapshot(empty.root) == before


def test_a_full_disk_leaves_no_file_that_is_cut_short(empty):
    resource = pytest.importorskip("resource")
    empty.run(
        "init", status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert not snapshot(empty.root)
    empty.run("init")
    assert "title:" in (empty.profiles / "site.yaml").read_text()


def test_nothing_is_written_through_a_link(project, tmp_path):
    mine = put(tmp_path / "mine", "mine")
    (project.root / ".gitignore").symlink_to(mine)
    (project.root / ".gitlab-ci.yml").symlink_to(tmp_path / "nowhere")
    project.run("init", "--ci", "gitlab")
    assert mine.read_text() == "mine" and not (tmp_path / "nowhere").exists()


def test_existing_records_get_no_rival(project):
    project.record("site.yml", "title: Mine")
    project.developer("ann", "name: Ann")
    project.run("init", "--ci", "none")
    visible = {path for path in snapshot(project.root) if "/." not in f"/{path}"}
    assert visible == {"profiles/site.yml", "profiles/developers/ann.yaml"}
    assert not (project.root / ".github").exists()


def test_a_file_in_the_way_is_named(empty):
    put(empty.root / "profiles", "")
    assert "profiles is in the way" in empty.run("init", status=1).stderr


@pytest.mark.parametrize(
    ("record", "source"),
    [
        (
            {"url": "https://u:s3cret@git.example/a/b.git", "vcs_info": {"commit_id": "abc"}},
            "git+https://git.example/a/b.git@abc",
        ),
        (
            {
                "url": "ssh://git@git.example/a/b",
                "vcs_info": {"commit_id": "abc"},
                "subdirectory": "x",
            },
            "git+https://git.example/a/b.git@abc#subdirectory=x",
        ),
        ({"url": "https://files.example/p.whl?key=s3cret"}, "https://files.example/p.whl"),
        ({"url": "file:///nowhere/p.whl"}, ""),
        ({}, ""),
    ],
)
def test_the_job_installs_from_where_this_copy_came(empty, record, source):
    installed(empty, **record)
    assert source_after_init(empty) == source


def test_a_checkout_stands_for_its_origin_at_the_last_pushed_commit(empty, tmp_path):
    checkout = Repo(tmp_path / "my tools")
    checkout.git("remote", "set-url", "origin", "https://s3cret@git.example/a/b.git")
    pushed = checkout.commit("Pushed")
    checkout.git("update-ref", "refs/remotes/origin/main", pushed)
    checkout.commit("Not pushed")
    installed(empty, url=checkout.path.as_uri(), dir_info={})
    assert source_after_init(empty) == f"git+https://git.example/a/b.git@{pushed}"


def test_a_copy_inside_another_checkout_has_no_origin(empty, tmp_path):
    other = Repo(tmp_path / "other")
    other.commit("Vendor", {"vendor/pyproject.toml": ""})
    installed(empty, url=(other.path / "vendor").as_uri(), dir_info={})
    assert source_after_init(empty) == ""


@pytest.mark.parametrize(
    ("given", "source"),
    [
        ("git+https://git.example/a/b@v1", "git+https://git.example/a/b@v1"),
        ("https://git.example/a/b", "git+https://git.example/a/b"),
        ("https://files.example/p.tar.gz", "https://files.example/p.tar.gz"),
        (".", "."),
    ],
)
def test_install_from(empty, given, source):
    assert source_after_init(empty, "--install-from", given) == source


@pytest.mark.parametrize(
    "option",
    [
        *("--install-from=portfolio-gen", "--install-from=/", "--install-from=./.."),
        *("--install-from=git+file:///a", "--install-from=git+https://s3cret@git.example/a"),
        *("--install-from=https://git.example/${{github.token}}", "--profiles=../elsewhere"),
    ],
)
def test_what_a_runner_cannot_use_is_refused_before_anything_is_written(empty, option):
    said = empty.run("init", option, status=1).stderr
    assert said.startswith("error: ") and "s3cret" not in said
    assert not snapshot(empty.root.parent)


@pytest.mark.parametrize("ignored, warns", [("*.log\n", True), ("site/\r\n", False)])
def test_a_gitignore_without_the_site_is_pointed_out(project, ignored, warns):
    put(project.root / ".gitignore", ignored)
    assert ("add /site/" in project.run("init").stderr) == warns


def test_options_of_the_job_need_a_job(project):
    said = project.run("init", "--ci", "none", "--shards", 4, status=2).stderr
    assert "--shards and --install-from need a job" in said
