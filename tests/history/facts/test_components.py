"""Components, who leads them, and which work is worth naming."""

import json

import pytest
from support.facts import CY, commit_as, grow, kinds, known, texts
from support.git import ANN, BO, lines
from support.project import all_text


def test_a_component_is_followed_through_a_rename(project, repo):
    grow(repo, "engine/timer/core.py", ANN, 6)
    repo.git("mv", "engine/timer", "engine/scheduler")
    repo.commit("Rename the timer", {}, by=BO)
    grow(repo, "engine/scheduler/core.py", BO, 2)
    found = known(project, repo)
    assert {("started", "acme/engine"), ("created", "scheduler")} <= found["ann-example"]
    assert not kinds(found["bo-sample"]) & {"created", "leads"}


def test_writing_the_changelog_entry_is_not_doing_the_work(project, repo):
    repo.commit("Start", {"CHANGES.md": "# Changes\n\n## 1.0\n\n- First release.\n"})
    grow(repo, "engine/scheduler.py", ANN, 3)
    entry = "# Changes\n\n## 1.0\n\n- Added priorities to the scheduler.\n- First release.\n"
    files = {"CHANGES.md": entry, "engine/__init__.py": "# Priorities\n" + lines(5)}
    repo.commit("Add notes on scheduler priorities", files, by=BO)
    assert known(project, repo)["bo-sample"] == set()
    assert "Added priorities" not in project.page("bo-sample").partition('id="history"')[0]


def test_a_later_leader_is_named_with_their_years(project, repo):
    grow(repo, "engine/scheduler.py", ANN, 12, "2020-05-01T12:00:00Z")
    grow(repo, "engine/scheduler.py", BO, 9, "2025-02-01T12:00:00Z")
    known(project, repo)
    (statement, *_) = project.profile("bo-sample")["known_for"]
    assert statement["text"].startswith("Leads work on scheduler (2025) in acme/engine: 9 commits.")
    assert "leads" not in json.dumps(project.profile("ann-example")["known_for"]).lower()


def test_changes_to_the_whole_project_lead_none_of_its_components(project, repo):
    files = [f"engine/{name}.py" for name in ("hull", "keel", "mast", "sail", "rudder")]
    for file in files:
        grow(repo, file, ANN, 3)
    for number in range(6):
        noted = {file: f"# {number}\n" + (repo.path / file).read_text() for file in files}
        repo.commit(f"Adopt convention {number}", noted, by=BO)
    assert "leads" not in kinds(known(project, repo)["bo-sample"])


def test_a_project_in_one_file_has_that_file_as_its_component(project, repo):
    grow(repo, "src/main.rs", BO, 6)
    assert ("created", "main.rs") in known(project, repo)["bo-sample"]


def test_site_yaml_names_components_and_who_finds_them(project, repo):
    project.record("site.yaml", "components: {acme/engine: {Tide model: ['engine/t*.py']}}")
    grow(repo, "engine/tides.py", CY, 3)
    repo.commit("List the ports", {"engine/tables.py": lines(5)}, by=BO)
    assert ("created", "Tide model") in known(project, repo)["cy-third"]
    rows = json.loads(project.run("who", "TIDE", "--format", "json").stdout)
    figures = [(row["developer"], row["component"], row["commits"], row["share"]) for row in rows]
    assert figures == [("cy-third", "Tide model", 3, 75), ("bo-sample", "Tide model", 1, 25)]
    assert "Cy Third   acme/engine  Tide model        3    75%" in project.run("who", "tide").stdout
    assert "No component matches 'rudder'" in project.run("who", "rudder").stderr
    assert "Tide model" in project.text("assets/search-index.js")

    project.run("hide", "cy-third")
    (row,) = json.loads(project.run("who", "tide", "--format", "json").stdout)
    assert (row["developer"], row["share"]) == ("bo-sample", 25)


def test_the_map_marks_what_one_active_person_knows(project, repo):
    grow(repo, "engine/rudder.py", BO, 4, "2020-05-01T12:00:00Z")
    grow(repo, "engine/rudder.py", ANN, 3)
    grow(repo, "engine/sail.py", ANN, 3)
    grow(repo, "engine/sail.py", CY, 3)
    known(project, repo)
    page = project.text("repositories/acme/engine/components.html")
    rudder, sail = page.partition('id="in-rudder"')[2].split('id="in-sail"')
    assert "One active person" in rudder and "57%" in rudder and "May 2020" in rudder
    assert "One active person" not in sail


@pytest.mark.parametrize("how", ["import", "record"])
def test_a_private_repository_gives_none_of_it(project, repo, how):
    grow(repo, "engine/scheduler.py", ANN, 6)
    repo.git("tag", "-am", "Release", "v7.7.7")
    project.run("import", repo.path, *["--private"] * (how == "import"))
    if how == "record":
        project.record("repositories/acme/engine.yaml", "visibility: counts")
    assert [person["known_for"] for person in project.people()] == [[]]
    assert "scheduler" not in all_text(project.site) and "v7.7.7" not in all_text(project.site)
    assert project.run("who", "scheduler", "--format", "json").stdout == "[]\n"


def test_work_that_was_soon_deleted_is_not_what_they_are_known_for(project, repo):
    repo.commit("Add a maths library", {"engine/maths.py": lines(400)}, by=BO)
    repo.commit("Add a moon calendar", {"engine/__init__.py": lines(60)}, by=BO)
    repo.git("rm", "-q", "engine/maths.py")
    repo.commit("Do without it", {})
    assert known(project, repo)["bo-sample"] == {("shipped", "Add a moon calendar")}


def test_a_generated_file_is_no_component(project, repo):
    for number in range(6):
        index = "# Autogenerated by indexer\n" + lines(30 * number + 30)
        repo.commit(f"Add entry {number}", {"engine/modules.py": index}, by=BO)
    assert not kinds(known(project, repo)["bo-sample"]) & {"created", "leads", "contributes"}


def test_nobody_leads_what_another_changed_more_often_in_passing(project, repo):
    files = [f"engine/part{number}.py" for number in range(13)]
    for number in range(7):
        repo.commit(f"Adopt convention {number}", dict.fromkeys(files, lines(50, f"n{number}")))
    grow(repo, files[0], BO, 6)
    assert kinds(known(project, repo)["bo-sample"]) & {"leads", "contributes"} == {"contributes"}


def test_raising_the_version_number_is_no_work_on_its_file(project, repo):
    grow(repo, "engine/about.py", ANN, 3)
    for number in range(8):
        text = f"version = {number}\n" + lines(90)
        repo.commit(f"Next number {number}", {"engine/about.py": text}, by=BO)
    assert not kinds(known(project, repo)["bo-sample"]) & {"leads", "contributes"}


def test_closing_an_issue_with_much_new_code_is_no_fix(project, repo):
    repo.commit("Fixes #25: mirrors", {"engine/mirrors.py": lines(150)}, by=BO)
    repo.commit("Fixes #26: mirrors", {"engine/mirrors.py": lines(151)}, by=BO)
    known(project, repo)
    totals = project.profile("bo-sample")["totals"]
    assert (totals["features"], totals["bugs"]) == (1, 1)


def test_work_that_later_commits_return_to_comes_first(project, repo):
    grow(repo, "engine/core.py", ANN, 12)
    repo.commit("Add a banner to the nautical chart", {"engine/a.py": lines(140, "a")}, by=BO)
    repo.commit("Add IPv6 addresses", {"engine/b.py": lines(100, "b")}, by=BO)
    for part in ("routes", "masks", "zones", "logs", "names"):
        repo.commit(f"Fix nautical IPv6 {part}")
    known(project, repo)
    added = [text for text in texts(project, "bo-sample") if text.startswith("Added")]
    assert added[0] == "Added IPv6 addresses in acme/engine."


def test_a_package_with_nearly_the_projects_name_is_no_component(project, repo):
    grow(repo, "src/engines/pager.py", ANN, 6)
    grow(repo, "src/engines/lexer.py", ANN, 6)
    grow(repo, "converter/tables.py", ANN, 4)
    created = {name for kind, name in known(project, repo)["ann-example"] if kind == "created"}
    assert created == {"pager", "lexer", "converter"}


def test_a_new_program_at_a_renamed_programs_path_is_its_authors(project, repo):
    grow(repo, "cmd/control/main.go", ANN, 5)
    repo.git("mv", "cmd/control", "cmd/tables")
    repo.commit("Rename the tool", {}, by=BO)
    repo.commit("Add remote control", {"cmd/control/main.go": lines(90, "c")}, by=BO)
    found = known(project, repo)
    assert ("created", "control") in found["bo-sample"] - found["ann-example"]
    assert ("created", "tables") in found["ann-example"]


def test_soon_deleted_code_is_not_saved_by_its_long_tests(project, repo):
    files = {"engine/cut.py": lines(30, "c"), "tests/test_cut.py": lines(90, "t")}
    repo.commit("Add a cutter", files, by=BO)
    repo.git("rm", "-q", *files)
    repo.commit("Drop the cutter", {})
    assert known(project, repo)["bo-sample"] == set()


def test_a_nickname_that_commits_its_own_work_from_another_address_is_one_person(project, repo):
    commit_as(repo, "del <del@noreply.forge.example>", "Add maps", "del <del@home.example>")
    assert set(known(project, repo)) == {"ann-example", "del"}
    assert project.profile("del")["totals"]["merged"] == 0


def test_a_project_that_was_begun_anew_started_with_its_first_released_history(project, repo):
    repo.commit("Add tides")
    repo.git("checkout", "-q", "--orphan", "one")
    repo.commit("Early prototype", date="2015-01-13T12:00:00Z")
    repo.git("tag", "-am", "Release", "v0.5.0")
    repo.git("checkout", "-q", "main")
    repo.git("update-ref", "refs/remotes/someone/stray", "HEAD")
    known(project, repo)
    assert texts(project, "ann-example")[0] == "Started acme/engine in 2015."
    assert "begun anew in" in project.page("ann-example")


def test_a_founder_stays_one_when_another_soon_makes_more_commits(project, repo):
    for by, count in ((ANN, 9), (BO, 11)):
        for _ in range(count):
            repo.commit("Add a part", by=by)
    assert "started" in kinds(known(project, repo)["ann-example"])


def test_an_address_that_git_svn_lengthened_is_the_same_persons(project, repo):
    repo.commit("Add maps", by="bo@acme.example <bo@acme.example@95fbf360-7a3b-0410>")
    repo.commit("Add tiles", by=BO)
    assert len(known(project, repo)) == 2
    assert [p["totals"]["commits"] for p in project.people() if p["name"] == "Bo Sample"] == [2]


def test_one_number_on_two_squashed_commits_months_apart_is_two_pieces_of_work(project, repo):
    repo.commit("Add tides (#41)", by=BO, date="2024-01-05T12:00:00Z")
    repo.commit("Add winds (#41)", by=BO, date="2024-07-05T12:00:00Z")
    repo.commit("Add more winds (#41)", by=BO, date="2024-07-06T12:00:00Z")
    known(project, repo)
    assert project.profile("bo-sample")["totals"]["features"] == 2


def test_a_new_script_with_its_readme_is_no_documentation(project, repo):
    files = {"contrib/cache": "#!/bin/sh\n" + lines(90), "contrib/README": "Cache\n"}
    repo.commit("Add a cache", files, by=BO)
    known(project, repo)
    assert project.profile("bo-sample")["totals"]["features"] == 1


def test_someone_whose_work_is_only_in_a_release_of_another_branch_is_told_so(project, repo):
    repo.git("checkout", "-qb", "stable")
    repo.commit("Fix the tides", by=BO)
    repo.git("tag", "-am", "Release", "v1.0.1")
    repo.git("checkout", "-q", "main")
    known(project, repo)
    assert "Contributed to releases of acme/engine." in project.page("bo-sample")


@pytest.mark.parametrize("commits, people", [(5, 2), (1, 3)])
def test_a_usual_name_in_another_script_joins_its_addresses(project, repo, commits, people):
    for by, count in (("Бо Сэмпл <bo@home.example>", 6), ("Bo Sample <bo@home.example>", commits)):
        for _ in range(count):
            repo.commit("Add a part", by=by)
    repo.commit("Add maps", by=BO)
    assert len(known(project, repo)) == people


def test_a_name_in_another_order_is_suggested_as_the_same_person(project, repo):
    repo.commit("Add maps", by=BO)
    repo.commit("Add tiles", by="Sample Bo <sample@home.example>")
    assert "1 likely pair not joined" in project.run("import", repo.path).stderr


def test_finishing_anothers_request_does_not_make_it_ones_own(project, repo):
    repo.git("switch", "-qc", "topic")
    repo.commit("Add anchors", {"engine/a.py": lines(50)}, by=CY, date="2025-03-01T12:00:00Z")
    files = {"engine/a.py": lines(85), "tests/test_a.py": lines(400)}
    repo.commit("Leave out empty classes", files, by=BO)
    repo.git("switch", "-q", "main")
    message = "Merge pull request #7 from cy/topic\n\nAdd heading anchors"
    repo.git("merge", "--no-ff", "-m", message, "topic", by=BO)
    found = known(project, repo)
    assert ("shipped", "Add heading anchors") in found["cy-third"] - found["bo-sample"]


def test_nobody_leads_what_a_person_with_two_pages_may_have_changed_more(project, repo):
    for by, count in ((BO, 6), ("owl <a@one.example>", 4), ("owl <b@two.example>", 4)):
        grow(repo, "engine/pager.py", by, count)
    assert "leads" not in kinds(known(project, repo)["bo-sample"])


def test_one_large_commit_does_not_decide_the_main_language(project, repo):
    repo.commit("Add pages", {"page.html": "<p>A line</p>\n" * 3000}, by=BO)
    grow(repo, "engine/pager.py", BO, 21)
    known(project, repo)
    assert "mainly in Python." in project.page("bo-sample")


def test_release_commits_are_no_features_and_lead_nothing(project, repo):
    repo.commit("Describe it", {"engine/about.py": lines(90)})
    for number in range(8):
        text = f"major = {number}\nminor = {number}\n" + lines(90)
        repo.commit(f"Now working on version 1.{number}.1", {"engine/about.py": text}, by=BO)
        repo.commit("Add the hash", {"ChangeLog": lines(number + 1)}, by=BO)
    assert not kinds(known(project, repo)["bo-sample"]) & {"leads", "contributes"}
    assert project.profile("bo-sample")["totals"]["features"] == 0


def test_passes_for_lint_and_types_lead_nothing(project, repo):
    grow(repo, "engine/pager.py", ANN, 3)
    for number in range(4, 12):
        repo.commit(f"Enable ruff rule {number}", {"engine/pager.py": lines(30 * number)}, by=BO)
    assert "leads" not in kinds(known(project, repo)["bo-sample"])


def test_kotlins_folders_for_platforms_are_no_components(project, repo):
    for platform in ("commonMain", "jvmMain"):
        grow(repo, f"src/{platform}/kotlin/Pager.kt", BO, 3)
    assert {name for kind, name in known(project, repo)["bo-sample"] if kind == "created"} == {
        "Pager"
    }


@pytest.mark.parametrize("package", ["com/acme", "cn/acme33"])
def test_a_java_package_is_named_without_its_company(project, repo, package):
    grow(repo, "tools/tables.py", ANN, 3)
    grow(repo, f"src/main/java/{package}/Pager.java", BO, 3)
    assert {name for kind, name in known(project, repo)["bo-sample"] if kind == "created"} == {
        "Pager"
    }


@pytest.mark.parametrize("title", ["Update zlib to 1.%d", "zlib 升级到 1.%d"])
def test_raising_the_versions_of_dependencies_does_not_lead_the_build(project, repo, title):
    for number in range(8):
        repo.commit(title % number, {"pom.xml": f"<version>{number}</version>\n"}, by=BO)
    assert "leads" not in kinds(known(project, repo)["bo-sample"])


def test_a_title_of_one_word_is_no_statement(project, repo):
    repo.commit("feat: server", {"engine/__init__.py": lines(200)}, by=BO)
    repo.git("switch", "-qc", "topic")
    repo.commit("Add a chart of tags", {"engine/__init__.py": lines(400)}, by=BO)
    repo.git("switch", "-q", "main")
    repo.git("merge", "--no-ff", "-m", "Merge pull request #7 from bo/topic\n\nStatistic", "topic")
    assert known(project, repo)["bo-sample"] == {("shipped", "Add a chart of tags")}


def test_a_removed_folder_stays_on_its_peoples_pages_only(project, repo):
    grow(repo, "scheduler.py", ANN, 6)
    for name in ("screen", "password", "clock"):
        grow(repo, f"locker/{name}.py", BO, 9)
    repo.git("rm", "-rq", "locker")
    repo.commit("The locker has its own repository now", {})
    assert ("leads", "locker") in known(project, repo)["bo-sample"]
    assert "Led work on locker" in " ".join(texts(project, "bo-sample"))
    assert "2025 · since removed" in project.page("bo-sample")
    listed = project.text("repositories/acme/engine/components.html")
    assert "scheduler" in listed and "locker" not in listed
    assert project.run("who", "locker", "--format", "json").stdout.strip() == "[]"
