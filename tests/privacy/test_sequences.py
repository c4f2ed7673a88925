"""In any order of ordinary commands, nothing private gets out and nothing is lost."""

import json
import random
import shutil

import pytest
from support.git import BO, Repo
from support.project import all_text

from portfolio_gen.cli.main import main

CY = "Cy Third <cy@acme.example>"


class Scenario:
    """A public repository, one narrowed to Ann, a private one and a hidden one."""

    def __init__(self, project, seed, capsys):
        self.project, self.chance, self.capsys = project, random.Random(seed), capsys
        self.repos = {n: Repo(project.root.parent / n) for n in ("open", "mine", "vault", "shut")}
        self.flags = {"mine": ["--author", "ann@acme.example"], "vault": ["--private"]}
        self.commits = dict.fromkeys(self.repos, 0)  # Ann's.
        self.stored = {}  # How many of them the last import had.
        self.secrets, self.log = ["moonbeam", "colleague"], []
        for name in self.repos:
            self.commit(name)
            self.do_import(name)
        project.record("repositories/acme/shut.yaml", "visibility: hidden")

    def run(self, *words):
        self.log.append(words)
        status = main(list(map(str, words)))
        return status, self.capsys.readouterr().out

    def commit(self, name):
        word, repo = "moonbeam" if name in ("vault", "shut") else "plain", self.repos[name]
        repo.commit(f"Add {word} {name[0]}{repo.count}")
        repo.commit(f"Add {'colleague' if name == 'mine' else word} {name[0]}{repo.count}", by=BO)
        if name == "open":
            repo.commit(f"Add lighthouse {repo.count}", by=CY)
            repo.commit(f"Thank Cy Third {repo.count}", by=BO)
        self.commits[name] += 1

    def do_import(self, name):
        """The flags are given the first time, and after that they are often forgotten."""
        forgotten = name in self.stored and self.chance.random() < 0.6
        flags = [] if forgotten else self.flags.get(name, [])
        status, _ = self.run("import", self.repos[name].path, *flags)
        assert status == 0 or name == "shut" or (name == "vault" and forgotten), self.log
        if status == 0:
            self.stored[name] = self.commits[name]

    def refresh(self, _):
        assert self.run("import")[0] == 0, self.log

    def rename_origin(self, name):
        url = f"https://git.example/acme/r{len(self.log)}{name[0]}"
        self.repos[name].git("config", "remote.origin.url", url)

    def remove_origin(self, name):
        self.repos[name].git("config", "remote.origin.url", "")

    def clone_again(self, name):
        self.repos[name] = self.repos[name].clone(f"c{self.repos[name].count}{name[0]}")

    def delete_cache(self, _):
        shutil.rmtree(self.project.cache, ignore_errors=True)

    def hide(self, _):
        if self.run("hide", "cy-third")[0] == 0:
            self.secrets += "lighthouse", "cy third"

    def remove(self, name):
        """Every folder that holds it: a second clone with another origin has its own."""
        if name == "open":
            for folder in self.project.profiles.glob("imported/*"):
                if "Add plain o" in all_text(folder):
                    assert self.run("remove", folder.name.replace("+", "/"))[0] == 0
            self.stored.pop(name, None)

    def check(self):
        assert self.run("build")[0] == 0, self.log
        rows = self.run("export", "commits")[1]
        published = (all_text(self.project.site) + rows).lower()
        assert [word for word in self.secrets if word in published] == [], self.log
        hidden = self.project.profiles / "imported/acme+shut"
        stored = (all_text(f) for f in self.project.profiles.glob("imported/*") if f != hidden)
        assert [w for text in stored for w in self.secrets if w in text.lower()] == [], self.log
        own = [row["title"] for row in json.loads(rows) if row["developer"] == "ann-example"]
        for name in {"open", "mine"} & self.stored.keys():
            assert sum(f"plain {name[0]}" in t for t in own) >= self.stored[name], self.log
        private = self.project.profile("ann-example")["totals"]["commits"] - len(own)
        assert self.stored["vault"] <= private <= self.commits["vault"], self.log


@pytest.mark.parametrize("seed", range(6))
def test_any_sequence_of_commands(project, seed, capsys, monkeypatch):
    monkeypatch.chdir(project.root)
    for name, value in project.env.items():
        monkeypatch.setenv(name, value)
    scenario = Scenario(project, seed, capsys)
    changes = scenario.commit, scenario.rename_origin, scenario.remove_origin, scenario.clone_again
    changes += scenario.delete_cache, scenario.delete_cache
    commands = *[scenario.do_import] * 4, scenario.refresh, scenario.hide, scenario.remove
    for _ in range(12):
        name = scenario.chance.choice(list(scenario.repos))
        for step in (*scenario.chance.sample(changes, 2), scenario.chance.choice(commands)):
            step(name)
        scenario.check()
