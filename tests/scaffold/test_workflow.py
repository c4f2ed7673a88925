"""The CI jobs, linted, and their shell steps run against local repositories."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from tempfile import mkdtemp

import pytest
import yaml
from support import forked
from support.git import ANN, Repo
from support.github import TOKEN, Answer, GitHub
from support.project import COMMAND, ROOT, Project, put

SOURCE = "git+https://git.example/tools/portfolio-gen@0123abc"
FILES = {"github": ".github/workflows/portfolio.yml", "gitlab": ".gitlab-ci.yml"}
PAGES = "https://acme.example/team"
hosts = pytest.mark.parametrize("host", FILES)
pytestmark = pytest.mark.skipif(os.name != "posix", reason="the jobs run on Linux")


class Pipeline:
    """A user's repository, its remote, and runners that each start from a fresh clone.

    The host's own actions are played by `job`. pip is a script that notes its arguments.
    """

    def __init__(self, folder, host, *options, shards=1, profiles="profiles"):
        self.folder, self.host, self.shards = folder, host, shards
        self.user = Project(folder / "user")
        self.user.profiles = self.user.root / profiles
        options = options or ("--install-from", SOURCE)
        self.user.run("init", "--ci", host, "--shards", shards, "--profiles", profiles, *options)
        self.remote, self.programs = folder / "remote.git", folder / "bin"
        self.git("init", "-q", "--bare", "-b", "main", self.remote)
        self.git("init", "-q", "-b", "main")
        self.program("python", f'printf "%s\\n" "$@" > "{folder}/pip-arguments"')
        command = forked.shell_command() if forked.AVAILABLE else shlex.join(COMMAND)
        self.program("portfolio-gen", f'exec {command} "$@"')

    def program(self, name, script):
        put(self.programs / name, f"#!/bin/sh\n{script}\n").chmod(0o755)

    def git(self, *args):
        who = "-c", "user.name=Ann", "-c", "user.email=ann@acme.example"
        here = {"cwd": self.user.root, "env": self.user.env}
        return subprocess.check_output(["git", *who, *args], text=True, **here)

    def list_sources(self, *sources):
        self.user.record("site.yaml", yaml.safe_dump({"sources": list(sources)}))

    def push(self):
        self.git("add", "-A")
        self.git("commit", "-qm", "Edit", "--allow-empty")
        if self.git("ls-remote", self.remote):
            self.git("pull", "-q", "--rebase", self.remote, "main")
        self.git("push", "-q", self.remote, "main")

    def job(self, name, shard=1, artifacts=None, **variables):
        checkout = Path(mkdtemp(dir=self.folder))
        self.git("clone", "-q", "--depth=1", self.remote.as_uri(), checkout)
        workflow = yaml.safe_load((checkout / FILES[self.host]).read_bytes())
        steps = self.github if self.host == "github" else self.gitlab
        env = self.user.env | {"PATH": f"{self.programs}:{os.environ['PATH']}"} | variables
        changes = checkout / "portfolio-changes"
        if artifacts and name != "import":
            shutil.copytree(artifacts, changes)
        said = ""
        for script, more in steps(workflow, name, shard):
            done = subprocess.run(
                ["bash", "-e", "-c", script],
                cwd=checkout,
                env=env | more,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            )
            said += done.stdout
            if done.returncode:
                break
        if artifacts and name == "import":
            shutil.copytree(changes, artifacts, dirs_exist_ok=True)
        return subprocess.CompletedProcess(checkout, done.returncode, said)

    def github(self, workflow, name, shard):
        job = workflow["jobs"][name]
        known = {
            "matrix.shard": str(shard),
            "strategy.job-total": str(
                len(workflow["jobs"]["import"]["strategy"]["matrix"]["shard"])
            ),
            "steps.pages.outputs.base_url": PAGES,
        }
        for step in (step for step in job["steps"] if "run" in step):
            assert "${{" not in step["run"]
            env = {"GITHUB_ACTIONS": "true", "GITHUB_REF_NAME": "main"}
            for key, value in (workflow["env"] | job.get("env", {}) | step.get("env", {})).items():
                env[key] = re.sub(r"\$\{\{ (.*) }}", lambda found: known.get(found[1], ""), value)
            yield step["run"], env

    def gitlab(self, workflow, name, shard):
        job = workflow["pages" if name == "build" else name]
        env = {"CI_PAGES_URL": PAGES, "CI_COMMIT_BRANCH": "main", "CI_SERVER_HOST": "git.example"}
        env |= {"CI_REPOSITORY_URL": str(self.remote), **workflow["variables"]}
        if "parallel" in job:
            env |= {"CI_NODE_INDEX": str(shard), "CI_NODE_TOTAL": str(job["parallel"])}
        yield "\n".join([*workflow["default"]["before_script"], *job["script"]]), env

    def deploy(self):
        """Runs the jobs of a push, and returns the developers' pages by id."""
        artifacts = Path(mkdtemp(dir=self.folder))
        self.imports = [self.job("import", n + 1, artifacts) for n in range(self.shards)]
        self.built = self.job("build", artifacts=artifacts)
        assert self.built.returncode == 0, self.built.stdout
        site = self.built.args / ("site" if self.host == "github" else "public")
        return {p.parent.name: p.read_text() for p in site.glob("developers/*/index.html")}

    def kept(self):
        names = self.git("--git-dir", self.remote, "ls-tree", "-r", "--name-only", "main")
        return set(re.findall(r"imported/([^/]+)/", names))

    def head(self):
        return self.git("ls-remote", self.remote, "main")


def source(folder, name, title):
    repo = Repo(folder / name)
    repo.commit(title)
    return repo, {"repo": repo.path.as_uri(), "name": f"acme/{name}"}


@pytest.mark.parametrize("options", [(), ("--shards", 4, "--profiles", "our 'people': #1")])
def test_actionlint_passes(project, options):
    if not shutil.which("actionlint"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("actionlint is not installed")
    project.run("init", *options)
    files = project.root / FILES["github"], *ROOT.glob(".github/workflows/*")
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_this_project_uses_the_job_that_init_writes(project):
    project.run("init", "--install-from", ".")
    assert (project.root / FILES["github"]).read_text() == (ROOT / FILES["github"]).read_text()


def test_each_job_has_only_the_permissions_that_it_needs(project):
    project.run("init")
    workflow = yaml.safe_load((project.root / FILES["github"]).read_bytes())
    assert workflow["permissions"] == {}
    assert {name: job["permissions"] for name, job in workflow["jobs"].items()} == {
        "check": {"contents": "read"},
        "import": {"contents": "read"},
        "build": {"contents": "write", "issues": "read", "pages": "read", "pull-requests": "read"},
        "deploy": {"pages": "write", "id-token": "write"},
    }


@hosts
def test_a_changed_record_changes_the_page_without_any_sources(tmp_path, host):
    pipeline = Pipeline(tmp_path, host, profiles="our 'people': #1")
    pipeline.user.developer("ann", "name: Ann\nheadline: Before")
    pipeline.push()
    page = pipeline.deploy()["ann"]
    assert "Before" in page and f'href="{PAGES}/developers/ann/"' in page
    assert (tmp_path / "pip-arguments").read_text().splitlines()[-1] == SOURCE

    pipeline.user.developer("ann", "name: Ann\nheadline: After")
    footer = '{% extends "theme/developer.html" %}{% block footer %}Our own{% endblock %}'
    put(pipeline.user.root / "overrides/developer.html", footer)
    pipeline.push()
    head, page = pipeline.head(), pipeline.deploy()["ann"]
    assert "After" in page and "Before" not in page and "Our own" in page
    assert pipeline.imports[0].returncode == 0 and pipeline.head() == head


@hosts
def test_shards_refresh_their_own_sources_and_one_failure_stops_nothing(tmp_path, host):
    titles = {"a": "Add apples", "b": "Add beans", "c": "Add corn"}
    repos, sources = zip(*(source(tmp_path, *item) for item in titles.items()), strict=True)
    pipeline = Pipeline(tmp_path, host, shards=2)
    pipeline.list_sources(*sources)
    pipeline.push()
    assert pipeline.deploy().keys() == {"ann-example"}
    assert pipeline.kept() == {"acme+a", "acme+b", "acme+c"}

    repos[0].commit("Add almonds")
    repos[1].commit("Add barley")
    shutil.rmtree(repos[2].path)
    head, page = pipeline.head(), pipeline.deploy()["ann-example"]
    assert all(title in page for title in (*titles.values(), "Add almonds", "Add barley"))
    assert [done.returncode for done in pipeline.imports] == [1, 0]
    assert sources[2]["repo"] in pipeline.imports[0].stdout
    assert pipeline.head() != head


@hosts
def test_the_job_syncs_and_deploys_even_if_the_forge_fails(tmp_path, host):
    with GitHub() as forge:
        repo, _ = source(tmp_path, "a", "Add apples")
        hosted, ann, cy = forge.host(repo), forge.user("ann"), forge.user("cyclone")
        hosted.merge("squash", "Add beans", ann, [("Add beans", ANN)], reviews=[cy])
        pipeline = Pipeline(tmp_path, host)
        pipeline.user.env |= {"GH_TOKEN": TOKEN, "GH_HOST": forge.url}
        pipeline.list_sources(f"{forge.url}/acme/a")
        pipeline.push()
        assert pipeline.deploy().keys() == {"ann-example", "cyclone"}

        repo.commit("Add corn")
        forge.fault = lambda call: Answer(401)
        pages = pipeline.deploy()
        forge.shutdown()
    assert "sync did not finish" in pipeline.built.stdout
    assert "Add corn" in pages["ann-example"] and "cyclone" in pages


def test_a_source_made_private_loses_its_public_records(tmp_path):
    _, listed = source(tmp_path, "a", "Add a moonshot")
    pipeline = Pipeline(tmp_path, "github")
    pipeline.list_sources(listed)
    pipeline.push()
    assert "moonshot" in pipeline.deploy()["ann-example"]
    pipeline.list_sources(listed | {"private": True})
    pipeline.push()
    assert "moonshot" not in pipeline.deploy()["ann-example"]
    assert [folder.partition("+")[0] for folder in pipeline.kept()] == ["private"]


def test_a_refused_push_and_clashing_shards_warn_and_still_deploy(tmp_path):
    repo, listed = source(tmp_path, "a", "Add apples")
    pipeline = Pipeline(tmp_path, "github", shards=2)
    pipeline.list_sources(listed, listed | {"repo": repo.clone("mirror").path.as_uri()})
    pipeline.push()
    put(pipeline.remote / "hooks/pre-receive", "#!/bin/sh\nexit 1\n").chmod(0o755)
    assert "Add apples" in pipeline.deploy()["ann-example"]
    assert pipeline.built.stdout.count("::warning::") == 2 and not pipeline.kept()


def test_the_token_goes_to_the_hosts_own_server_only(tmp_path):
    pipeline = Pipeline(tmp_path, "gitlab")
    pipeline.push()
    ask = "git ls-remote --get-url https://{}/a/b"  # Prints the address, and contacts nobody.
    pipeline.program(
        "portfolio-gen", "\n".join(map(ask.format, ["git.example", "git.example.test"]))
    )
    done = pipeline.job("import", SOURCES_TOKEN="t0ken", CI_SERVER_URL="https://git.example")
    assert done.stdout.split() == [
        "https://oauth2:t0ken@git.example/a/b",
        "https://git.example.test/a/b",
    ]


def test_a_pull_request_gets_annotations(tmp_path):
    pipeline = Pipeline(tmp_path, "github")
    pipeline.user.developer("ann", "name: Ann\nskils: [Go]")
    pipeline.push()
    done = pipeline.job("check")
    assert done.returncode == 1
    assert "::error file=profiles/developers/ann.yaml,line=2::" in done.stdout


@hosts
def test_without_a_source_the_job_says_what_to_do(tmp_path, host):
    pipeline = Pipeline(tmp_path, host)
    file = pipeline.user.root / FILES[host]
    put(file, file.read_text().replace(SOURCE, ""))
    pipeline.push()
    done = pipeline.job("check")
    assert done.returncode == 1 and "--install-from" in done.stdout
    assert not (tmp_path / "pip-arguments").exists()


def test_an_odd_source_reaches_pip_as_one_unchanged_argument(tmp_path):
    odd = """https://files.example/a b'"`id`;\\&: #x/p.whl"""
    pipeline = Pipeline(tmp_path, "github", "--install-from", odd)
    pipeline.push()
    assert pipeline.job("check").returncode == 0
    assert (tmp_path / "pip-arguments").read_text().splitlines()[-2:] == ["--", odd]
