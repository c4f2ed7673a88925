"""Paths, URLs and shards; and the repositories that cannot be read."""

import shutil
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest
from support.git import BO, Repo, lines
from support.project import Project, all_text, put, snapshot

from portfolio_gen.forge.remotes import parse_remote


def folders(project):
    return {folder.name for folder in (project.profiles / "imported").iterdir()}


def test_every_sort_of_repository_is_read(project, repo, stored, tmp_path):
    repo.commit("One", {".gitattributes": "gen.py linguist-generated\n", "gen.py": lines(9)})
    bare, detached = repo.clone("bare", "--bare"), repo.clone("detached")
    detached.git("switch", "-q", "--detach")
    detached.git("remote", "remove", "origin")
    moved = detached.path.rename(tmp_path / "my café: 2")
    repo.git("worktree", "add", "-q", tmp_path / "tree")
    longer = Repo(tmp_path / "longer", "--object-format=sha256")
    sha = longer.commit("Two")
    said = project.run("import", bare.path, moved, tmp_path / "tree", longer.path.as_uri()).stderr
    assert stored("acme+bare").field("added") == stored().field("added") == {"One": 1}
    assert stored("longer").field("sha") == {"Two": sha}
    assert "my café: 2: 1 commit seen = 0 counted + 0 merges + 0 by bots + 1 duplicate" in said
    assert "In all: 4 commits seen = 2 counted" in said
    assert sorted(row["title"] for row in project.rows()) == ["One", "Two"]
    assert str(tmp_path) not in all_text(project.profiles)


def test_a_failure_names_its_cause_and_stops_nothing(project, repo, imported, tmp_path):
    repo.commit("One", {"a.py": lines(3)})
    blob = repo.git("rev-parse", "HEAD:a.py")
    repo.commit("Two", {"a.py": lines(4)})
    repo.git("config", "uploadpack.allowFilter", "true")
    shallow, partial = repo.clone("shallow", "--depth=1"), repo.clone("part", "--filter=blob:none")
    damaged = shutil.copytree(repo.path, tmp_path / "damaged")
    (damaged / ".git/objects" / blob[:2] / blob[2:]).unlink()
    imported()
    before = snapshot(project.profiles)
    (repo.path / "inner").mkdir()
    causes = {
        shallow.path: "fetch-depth: 0",
        partial.path: "partial clone",
        damaged: "objects are missing",
        Repo(tmp_path / "empty").path: "no commits",
        repo.path / "inner": "not a git repository",
        tmp_path / "nowhere": "no such folder",
        (tmp_path / "gone").as_uri(): "not appear to be a git repository",
    }
    good = Repo(tmp_path / "good")
    good.commit("Three")
    said = project.run("import", *causes, good.path, status=1).stderr.splitlines()
    for location, cause in causes.items():
        assert any(line.startswith(f"error: {location}: ") and cause in line for line in said), said
    assert folders(project) == {"acme+engine", "acme+good"}
    assert before.items() < snapshot(project.profiles).items()


def test_a_repository_of_another_owner_is_refused(project, repo):
    repo.commit("One")
    project.env["GIT_TEST_ASSUME_DIFFERENT_OWNER"] = "1"
    assert "safe.directory" in project.run("import", repo.path, status=1).stderr


def test_a_url_is_fetched_again_and_a_damaged_clone_replaced(project, repo, stored, tmp_path):
    url = "https://ci:FAKETOKEN@git.example/acme/engine.git"
    settings = f'[url "{repo.path.as_uri()}"]\ninsteadOf = {url}\n'
    project.env["GIT_CONFIG_GLOBAL"] = str(put(tmp_path / "gitconfig", settings))
    repo.commit("One")
    repo.commit("Oops")
    said = project.run("import", url).stderr
    repo.git("switch", "-qc", "new-default")
    repo.git("commit", "--amend", "-qm", "Two")
    project.run("import", url)
    assert set(stored().commits) == {"One", "Two"}
    assert stored().repository["url"] == "https://git.example/acme/engine"
    assert "FAKETOKEN" not in said + all_text(project.profiles) + all_text(project.cache)

    before = snapshot(project.profiles)
    for file in project.cache.rglob("*"):
        if file.is_file() and {"objects", "commits"} & set(file.parts):
            file.unlink()
            file.write_bytes(b"damaged")
    project.run("import", url)
    assert snapshot(project.profiles) == before


def test_a_server_that_wants_a_password_gets_no_prompt(project):
    class Locked(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(401)
            self.send_header("WWW-Authenticate", "Basic")
            self.end_headers()

    project.env = {k: v for k, v in project.env.items() if "ASKPASS" not in k} | {"no_proxy": "*"}
    with HTTPServer(("127.0.0.1", 0), Locked) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        urls = f"http://{host}/a/b", f"http://ci:FAKETOKEN@{host}/a/c"
        said = project.run("import", *urls, status=1).stderr
        server.shutdown()
    assert "prompts disabled" in said and "Authentication failed" in said
    assert "FAKETOKEN" not in said


def test_a_source_is_never_an_option_or_a_command(project):
    sources = "--upload-pack=touch ran", "ext::sh -c touch% ran", "-oProxyCommand=touch ran:x"
    project.record("site.yaml", "sources:\n" + "".join(f'- "{source}"\n' for source in sources))
    assert project.run("import", status=1).stderr.count("no such folder") == len(sources)
    assert not list(project.root.parent.rglob("ran"))


def test_git_settings_change_nothing(project, repo, imported, tmp_path):
    repo.commit("Start", {"café.py": lines(40)})
    repo.git("mv", "café.py", "bar.py")
    repo.commit("Move", {"bar.py": lines(41)})
    imported()
    other = Project(tmp_path / "other")
    mailmap = put(tmp_path / "mailmap", "Wrong Name <ann@acme.example>\n")
    settings = (
        "[log]\nshowRoot=false\n[diff]\nrenames=false\n[i18n]\nlogOutputEncoding=UTF-16\n"
        f'[mailmap]\nfile={mailmap}\n[url "https://x.example/"]\ninsteadOf=https://git.example/\n'
    )
    put(tmp_path / "home/git/attributes", "* binary\n")
    put(repo.path / ".git/info/attributes", "* binary\n")
    repo.git("config", "include.path", put(tmp_path / "gitconfig", settings))
    repo.git("replace", "--graft", "HEAD")
    other.env |= {"GIT_CONFIG_GLOBAL": str(tmp_path / "gitconfig"), "GIT_DIR": str(tmp_path)}
    other.env |= {"XDG_CONFIG_HOME": str(tmp_path / "home"), "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    other.run("import", repo.path)
    assert snapshot(other.profiles) == snapshot(project.profiles)


def test_two_clones_count_once_and_two_strangers_need_names(project, repo, stored, tmp_path):
    repo.commit("One")
    newer = repo.clone("newer")
    newer.git("remote", "set-url", "origin", "git@git.example:Acme/engine.git")
    newer.commit("Two")
    stranger = Repo(tmp_path / "elsewhere/engine")
    stranger.commit("Three", by=BO)
    said = project.run("import", repo.path, newer.path, stranger.path, status=1).stderr
    assert set(stored().commits) == {"One", "Two"} and "another history" in said
    assert "has no new ones" in project.run("import", repo.path).stderr
    project.run("import", stranger.path, "--private")
    assert set(stored().commits) == {"One", "Two"}
    project.run("import", repo.path, newer.path, "--name", "a/b", status=2)


def test_shards_together_equal_one_import(project, tmp_path):
    repos = [Repo(tmp_path / name) for name in ("c", "a", "b")]
    for repo in repos:
        repo.commit(f"Ann in {repo.path.name}")
        repo.commit(f"Sam in {repo.path.name}", by=f"Sam Same <sam@{repo.path.name}.example>")
    repos[1].clone("fork").commit("Only in the fork", by=BO)
    sources = "sources: [../c, ../a, {repo: ../b, name: acme/a/b}, ../fork]\n"
    together = Project(tmp_path / "together")
    for index in (1, 2):
        shard = Project(tmp_path / f"shard{index}")
        shard.record("site.yaml", sources)
        shard.run("import", "--shard", f"{index}/2")
        assert len(folders(shard)) == 2
        shutil.copytree(shard.profiles, together.profiles, dirs_exist_ok=True)
    project.record("site.yaml", sources)
    project.run("import")
    rows = project.rows()
    assert together.rows() == rows and len(rows) == 7
    assert len({row["developer"] for row in rows}) == 5


@pytest.mark.parametrize(
    ("address", "name", "url"),
    [
        ("git@github.com-work:a/b.git", "a/b", "https://github.com/a/b"),
        ("ssh://git@git.example:2222/a/b/c.git/", "a/b/c", "https://git.example/a/b/c"),
        ("http://u:p/w@git.example:81/a/b?token=x", "a/b", "http://git.example:81/a/b"),
        ("https://o@dev.azure.com/o/p/_git/r", "o/p/r", "https://dev.azure.com/o/p/_git/r"),
        ("gh:a/b", "a/b", None),
        *(("/home/ann/b", None, None), ("file:///home/ann/b", None, None), (r"C:\b", None, None)),
    ],
)
def test_remotes(address, name, url):
    assert parse_remote(address) == (name, url)


@pytest.mark.parametrize("related", [False, True])
def test_one_path_on_two_hosts_is_two_repositories(project, repo, stored, related):
    repo.commit("Start")
    other = repo.clone("other") if related else Repo(repo.path.parent / "other")
    other.git("remote", "set-url", "origin", "https://elsewhere.example/acme/engine")
    repo.commit("Here")
    other.commit("There")
    assert "--name" in project.run("import", repo.path, other.path, status=1).stderr
    assert "--name" in project.run("import", other.path, status=1).stderr
    assert set(stored().commits) == {"Start", "Here"}


def test_a_url_that_needs_credentials_must_say_whether_it_is_private(project, repo, tmp_path):
    class Files(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/engine") and not self.headers["Authorization"]:
                self.send_response(401)
                self.send_header("WWW-Authenticate", "Basic")
                self.end_headers()
            else:
                super().do_GET()

    public = Repo(tmp_path / "public")
    for each, title in ((repo, "Moonbeam"), (public, "Open")):
        each.commit(title)
        each.git("update-server-info")
    with HTTPServer(("127.0.0.1", 0), partial(Files, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        token = f'[url "http://ci:FAKETOKEN@{host}/"]\ninsteadOf = http://{host}/\n'
        project.env |= {"GIT_CONFIG_GLOBAL": str(put(tmp_path / "config", token)), "no_proxy": "*"}
        listed = f"sources: [http://{host}/public/.git, {{repo: 'http://{host}/engine/.git'%s}}]"
        project.record("site.yaml", listed % "")
        assert "`private: false`" in project.run("import", status=1).stderr
        assert [row["title"] for row in project.rows()] == ["Open"]
        project.record("site.yaml", listed % ", private: false")
        project.run("import")
        server.shutdown()
    assert len(project.rows()) == 2


def test_a_folder_stands_for_the_clones_in_it(project, tmp_path):
    for name in ("one", "two"):
        Repo(tmp_path / "code" / name).commit(f"Start {name}")
    put(tmp_path / "code/notes/todo.txt", "no repository")
    project.run("import", tmp_path / "code", "--name", "a/b", status=1)
    project.run("import", tmp_path / "code")
    assert folders(project) == {"acme+one", "acme+two"}


def test_the_report_mentions_a_missing_origin_once_and_no_branch_of_a_tool(project, repo):
    repo.commit("Add a cache")
    repo.git("remote", "remove", "origin")
    repo.git("switch", "-qc", "dependabot/pip/tides")
    repo.commit("Bump tides")
    repo.git("switch", "-q", "main")
    said = project.run("import", repo.path).stderr
    assert "--name OWNER/NAME" in said and "dependabot" not in said
    assert "--name" not in project.run("import").stderr
