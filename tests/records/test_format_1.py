"""Records that the first release wrote open whole. format-1/ must never be written again."""

import json
import shutil
from pathlib import Path

import pytest
from support.git import BO, Repo, lines
from support.project import all_text

FROZEN = Path(__file__).parent / "format-1"
CY = "Cy Third <12+cythird@users.noreply.github.com>"


def repositories(folder):
    """Those that the frozen records were imported from. They have the same commits each time."""
    engine, tools, vault = (Repo(folder / name) for name in ("engine", "tools", "vault"))
    engine.commit("Add a parser", {"parser/core.py": lines(80)})
    engine.merge("Merge pull request #7 from bo/io\n\nRead and write", "Add a reader", "Fix a leak")
    engine.commit(f"Fix a crash\n\nCo-authored-by: {BO}", by=CY, date="2025-04-02T10:00:00Z")
    engine.commit("Thank @cythird")
    tools.commit("Add a linter")
    tools.commit("Add a colleague's tool", by=BO)
    vault.commit("Add moonbeam pricing", {"moonbeam.py": lines(30)})
    vault.commit("Fix moonbeam pricing", date="2025-05-02T10:00:00Z")
    return engine, tools, vault


@pytest.fixture
def old(project):
    shutil.copytree(FROZEN / "profiles", project.profiles, dirs_exist_ok=True)
    return project


def assert_as_released(project):
    released = json.loads((FROZEN / "figures.json").read_bytes())
    people = {person["id"]: person for person in project.people()}
    assert people.keys() == released.keys()
    for id, person in released.items():
        assert people[id]["name"] == person["name"]
        assert {key: people[id]["totals"][key] for key in person["totals"]} == person["totals"]
    published = all_text(project.site).lower()
    assert not [word for word in ("vault", "moonbeam", "colleague") if word in published]


def test_people_ids_figures_and_model_text(old):
    assert_as_released(old)
    old.run("build", "--strict")
    assert "Shipped the parser." in old.page("ann-example") and "Read and write" in old.page("bo")


def test_the_next_import_upgrades_and_keeps_what_was_private(old, tmp_path):
    engine, tools, vault = repositories(tmp_path)
    assert "--public" in old.run("import", vault.clone("copy").path, status=1).stderr
    old.run("import", engine.path, tools.path)
    old.run("import", vault.path, "--private")
    records = list(old.profiles.glob("imported/*/repository.yaml"))
    assert len(records) == 3 and all("format: 2" in file.read_text() for file in records)
    assert_as_released(old)
    assert old.profile("ann-example")["totals"].get("merged", 1) == 1


def test_hide_needs_no_import_first(old):
    old.run("hide", "cy-third")
    old.run("build", "--strict")
    assert "cythird" not in all_text(old.site) + all_text(old.profiles)
