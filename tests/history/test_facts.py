"""What import reads about components, creators and maintainers."""

import json

import pytest
from support.git import ANN, BO, Repo, lines
from support.project import all_text

CY = "Cy Third <cy@acme.example>"


@pytest.fixture
def repo(tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("stuff so far", {"engine/__init__.py": lines(5)})
    return repo


def grow(repo, file, by, count, date=None):
    for _ in range(count):
        old = (repo.path / file).read_text() if (repo.path / file).exists() else ""
        content = old + lines(30, f"v{repo.count}")
        repo.commit(f"Extend part {repo.count}", {file: content}, by=by, date=date)


def known(project, repo):
    """By id: (kind, subject) pairs."""
    project.run("import", repo.path)
    return {
        person["id"]: {
            (entry["kind"], subject)
            for entry in person["known_for"]
            for subject in (entry["subject"], *entry["also"])
        }
        for person in project.people()
    }


def kinds(statements):
    return {kind for kind, _ in statements}


def test_a_component_is_followed_through_a_rename(project, repo):
    grow(repo, "engine/timer/core.py", ANN, 6)
    repo.git("mv", "engine/timer", "engine/scheduler")
    repo.commit("Rename the timer", {}, by=BO)
    grow(repo, "engine/scheduler/core.py", BO, 2)
    found = known(project, repo)
    assert {("started", "acme/engine"), ("created", "scheduler")} <= found["ann-example"]
    assert not kinds(found["bo-sample"]) & {"created", "leads"}


@pytest.mark.parametrize("order", ["at once", "deleted first", "copied first"])
def test_splitting_a_file_creates_nothing(project, repo, order):
    grow(repo, "engine/all.py", ANN, 10)
    whole = (repo.path / "engine/all.py").read_text().splitlines(keepends=True)
    names = "lexer", "parser", "printer"
    parts = {f"engine/{name}.py": "".join(whole[n::3]) for n, name in enumerate(names)}
    if order == "copied first":
        repo.commit("In with the new layout", parts, by=BO)
    repo.git("rm", "-q", "engine/all.py")
    repo.commit("Out with the old layout", parts if order == "at once" else {}, by=BO)
    if order == "deleted first":
        repo.commit("In with the new layout", parts, by=BO)
    grow(repo, "engine/lexer.py", ANN, 3)
    assert not kinds(known(project, repo)["bo-sample"]) & {"created", "shipped"}


def test_a_copied_library_creates_nothing(project, repo):
    grow(repo, "engine/scheduler.py", ANN, 3)
    repo.commit("Import tinyzip from upstream", {"engine/tinyzip/zip.py": lines(900)}, by=BO)
    assert "created" not in kinds(known(project, repo)["bo-sample"])


@pytest.mark.parametrize(
    "message, header",
    [
        ("Add zip support\n\nThe code is taken verbatim from tinyzip.", ""),
        ("Merge the tinyzip plugin into core", ""),
        ("Add zip support", "# Copyright (c) 2024 Ann B. Example\n"),
        ("Add zip support", "# Derived from tinyzip's reader.\n"),
        ("Add zip support", "# A small reader. Derived from tinyzip.\n"),
        ("Add zip support", "# This code is originally from tinyzip.\n"),
    ],
)
def test_code_that_says_it_is_someone_elses_is_not_theirs(project, repo, message, header):
    grow(repo, "engine/scheduler.py", ANN, 3)
    repo.commit(message, {"engine/tinyzip/zip.py": header + lines(400)}, by=BO)
    repo.commit("Add a tar reader", {"engine/tar/tar.py": lines(400, "t")}, by=BO)
    assert known(project, repo)["bo-sample"] == {
        ("created", "tar"),
        ("shipped", "Add a tar reader"),
    }


def test_writing_the_changelog_entry_is_not_doing_the_work(project, repo):
    repo.commit("Start", {"CHANGES.md": "# Changes\n\n## 1.0\n\n- First release.\n"})
    grow(repo, "engine/scheduler.py", ANN, 3)
    entry = "# Changes\n\n## 1.0\n\n- Added priorities to the scheduler.\n- First release.\n"
    files = {"CHANGES.md": entry, "engine/__init__.py": "# Priorities\n" + lines(5)}
    repo.commit("Add notes on scheduler priorities", files, by=BO)
    assert known(project, repo)["bo-sample"] == set()
    assert "Added priorities" not in project.page("bo-sample").partition('id="history"')[0]


@pytest.mark.parametrize("line", ["Co-authored-by:", "Based-on-patch-by:", "Based on work done by"])
def test_work_that_others_had_a_part_in_says_so(project, repo, line):
    repo.commit(f"Add a model\n\n{line} {CY}", {"engine/tides/tides.py": lines(90)}, by=BO)
    repo.commit(f"Add a calendar\n\n{line} {CY}", {"engine/__init__.py": lines(90)}, by=BO)
    known(project, repo)
    assert "Co-created tides in acme/engine" in json.dumps(project.profile("bo-sample"))
    assert "Mar 2025 · with others" in project.page("bo-sample")


def test_a_bare_tag_on_someones_commit_is_not_their_release(project, repo):
    for number in (1, 2, 3):
        repo.commit(f"Require zlib 1.{number} for the version check", by=BO)
        repo.git("tag", f"v0.{number}.0")
    repo.commit("0.4.0")
    repo.git("tag", "v0.4.0")
    known(project, repo)
    releases = [project.profile(id)["totals"]["releases"] for id in ("bo-sample", "ann-example")]
    assert releases == [0, 1]


def test_a_file_does_not_take_the_history_of_a_namesake(project, repo):
    grow(repo, "credential.py", ANN, 4)
    repo.commit("Test it", {"test_credential.py": lines(60, "t")})
    (repo.path / "commands").mkdir()
    repo.git("mv", "test_credential.py", "commands/credential.py")
    repo.commit("Make a command of the test", {"commands/credential.py": lines(70, "t")}, by=BO)
    grow(repo, "commands/credential.py", BO, 3)
    created = {name for kind, name in known(project, repo)["ann-example"] if kind == "created"}
    assert created == {"credential"}


def test_the_bare_tags_of_a_project_with_one_maintainer_are_theirs(project, repo):
    for number in (1, 2, 3):
        repo.commit(f"Read format {number}")
        repo.git("tag", f"v0.{number}.0")
    assert ("maintains", "acme/engine") in known(project, repo)["ann-example"]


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


def test_a_file_that_was_written_early_and_merged_late_does_not_create_its_folder(project, repo):
    grow(repo, "engine/filter/size.py", ANN, 3, "2020-05-01T12:00:00Z")
    repo.commit("Filter by owner", {"engine/filter/owner.py": lines(90, "o")}, by=BO)
    repo.git("commit", "--amend", "--no-edit", "--date=2019-01-01T12:00:00Z")
    assert "created" not in kinds(known(project, repo)["bo-sample"])


def test_a_project_in_one_file_has_that_file_as_its_component(project, repo):
    grow(repo, "src/main.rs", BO, 6)
    assert ("created", "main.rs") in known(project, repo)["bo-sample"]


def test_merging_and_releasing_make_a_maintainer_and_ones_own_requests_do_not_count(project, repo):
    for number in range(1, 12):
        by = ANN if number == 11 else CY
        repo.merge(f"Merge pull request #{number} from x/y\n\nExport {number}", "Write it", by=by)
    for tag in ("v1.0.0", "v1.1.0", "nightly"):
        repo.commit(f"Prepare {tag}")
        repo.git("tag", "-am", "Release", tag)
    found = known(project, repo)
    assert "maintains" in kinds(found["ann-example"]) - kinds(found["cy-third"])
    profile = project.profile("ann-example")
    assert (profile["totals"]["merged"], profile["totals"]["releases"]) == (10, 2)
    text = "Maintains acme/engine: merged 10 pull requests from others and made 2 releases"
    assert text in json.dumps(profile["known_for"])
    assert "10 merges" in project.page("cy-third")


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


@pytest.mark.parametrize(
    "message, more",
    [
        (f"Add a zip reader (rebase #12)\n\nCo-authored-by: {CY}", {}),
        ("Add a zip reader\n\nProposed and implemented by Cy Third.", {}),
        ("Add a zip reader", {"engine/zip/CHANGELOG.md": "## 1.0\n\n- A release.\n" * 30}),
    ],
)
def test_work_with_a_past_elsewhere_is_not_what_they_are_known_for(project, repo, message, more):
    repo.commit(message, {"engine/zip/read.py": lines(400), **more}, by=BO)
    assert known(project, repo)["bo-sample"] == set()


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


def test_a_port_to_another_language_is_still_its_first_authors_file(project, repo):
    grow(repo, "src/Pager.java", ANN, 3)
    repo.git("rm", "-q", "src/Pager.java")
    repo.commit("Pager in Kotlin", {"src/Pager.kt": lines(400, "k")}, by=BO)
    found = known(project, repo)
    assert ("created", "Pager") in found["ann-example"] - found["bo-sample"]


def test_code_that_is_lifted_out_of_anothers_file_creates_nothing(project, repo):
    body = lines(15, "a_long_name_for_a_value")
    repo.commit("Add adapters", {"engine/adapters.py": lines(60) + body})
    files = {"engine/adapters.py": lines(60), "engine/nulls.py": "# Licence\n" * 50 + body}
    repo.commit("Allow nulls", files, by=BO)
    assert "created" not in kinds(known(project, repo)["bo-sample"])


def test_a_file_with_an_unusual_author_tag_is_someone_elses(project, repo):
    for name, tag in {"hull": "pc1", "keel": "pc1", "mast": "pc1", "sail": "zed"}.items():
        repo.commit(f"Add a {name}", {f"{name}.py": f"# @author {tag}\n" + lines(60, name)}, by=BO)
    found = known(project, repo)["bo-sample"]
    assert {name for kind, name in found if kind == "created"} == {"hull", "keel", "mast"}


def test_tagging_an_old_release_later_does_not_make_it_theirs(project, repo):
    old = repo.commit("Read tides")
    repo.count += 60 * 24 * 40  # minutes
    repo.commit("Read winds")
    repo.git("tag", "-am", "Release", "v1.1.0")
    repo.commit("Read waves", by=BO)
    repo.git("tag", "-am", "Release", "v1.0.0", old, by=BO)
    known(project, repo)
    assert project.profile("bo-sample")["totals"]["releases"] == 0


@pytest.mark.parametrize(
    "title, file, tag",
    [
        ("Add a grouped kernel", "kernel_grouped.py", "a_long_name_for_a_value"),
        ("Add a quick kernel", "fast/kernel.rs", "r"),
        ("Convert the solver to Rust", "solver.rs", "r"),
    ],
)
def test_a_port_or_an_edited_copy_is_their_work_but_not_their_creation(
    project, repo, title, file, tag
):
    files = {"kernel.py": lines(90, "a_long_name_for_a_value")}
    repo.commit("Add a kernel", files, date="2020-05-01T12:00:00Z")
    repo.commit(f"feat: {title}", {file: lines(100, tag)}, by=BO)
    repo.git("rm", "-q", "kernel.py")
    repo.commit("Drop the old kernel", {})
    assert known(project, repo)["bo-sample"] == {("shipped", title)}


def test_raising_the_version_number_is_no_work_on_its_file(project, repo):
    grow(repo, "engine/about.py", ANN, 3)
    for number in range(8):
        text = f"version = {number}\n" + lines(90)
        repo.commit(f"Next number {number}", {"engine/about.py": text}, by=BO)
    assert not kinds(known(project, repo)["bo-sample"]) & {"leads", "contributes"}


def test_copying_a_merged_commit_to_another_branch_merges_nothing(project, repo):
    repo.git("checkout", "-qb", "develop")
    original = repo.commit("Add tides", by=CY)
    repo.git("checkout", "-q", "main")
    repo.git("cherry-pick", original, by=BO)
    repo.git("merge", "--no-ff", "-m", "Merge branch 'develop'", "develop")
    repo.commit("Add winds", by=BO)
    known(project, repo)
    assert project.profile("bo-sample")["totals"]["merged"] == 0


def test_closing_an_issue_with_much_new_code_is_no_fix(project, repo):
    repo.commit("Fixes #25: mirrors", {"engine/mirrors.py": lines(150)}, by=BO)
    repo.commit("Fixes #26: mirrors", {"engine/mirrors.py": lines(151)}, by=BO)
    known(project, repo)
    totals = project.profile("bo-sample")["totals"]
    assert (totals["features"], totals["bugs"]) == (1, 1)


def test_one_old_header_marks_the_files_that_were_copied_with_it(project, repo):
    files = {"views/a.py": lines(90), "views/b.py": "# @author 科技\n# 2014-06\n" + lines(30, "b")}
    repo.commit("Add views", files, by=BO)
    assert known(project, repo)["bo-sample"] == set()


def test_a_gitee_merge_counts_and_is_not_linked_to_the_mirror(project, repo):
    repo.git("remote", "set-url", "origin", "https://github.com/acme/engine")
    repo.merge("!33 Add tides\n\nMerge pull request !33 from cy/dev", "Write it", by=CY)
    known(project, repo)
    assert project.profile("ann-example")["totals"]["merged"] == 1
    assert "Add tides" in project.page("cy-third") and "/pull/33" not in project.page("cy-third")


def texts(project, who):
    return [entry["text"] for entry in project.profile(who)["known_for"]]


def commit_as(repo, committer, title, author, date=None):
    repo.commit(title, by=author, date=date)
    repo.git("commit", "--amend", "--no-edit", by=committer)


def test_work_that_later_commits_return_to_comes_first(project, repo):
    grow(repo, "engine/core.py", ANN, 12)
    repo.commit("Add a banner to the nautical chart", {"engine/a.py": lines(140, "a")}, by=BO)
    repo.commit("Add IPv6", {"engine/b.py": lines(100, "b")}, by=BO)
    for part in ("routes", "masks", "zones", "logs", "names"):
        repo.commit(f"Fix nautical IPv6 {part}")
    known(project, repo)
    added = [text for text in texts(project, "bo-sample") if text.startswith("Added")]
    assert added[0] == "Added IPv6 in acme/engine."


def test_a_package_with_nearly_the_projects_name_is_no_component(project, repo):
    grow(repo, "src/engines/pager.py", ANN, 6)
    grow(repo, "src/engines/lexer.py", ANN, 6)
    grow(repo, "converter/tables.py", ANN, 4)
    created = {name for kind, name in known(project, repo)["ann-example"] if kind == "created"}
    assert created == {"pager", "lexer", "converter"}


def test_merges_are_a_lower_limit_where_the_forge_squashed_others(project, repo):
    for number in range(1, 12):
        repo.merge(f"Merge pull request #{number} from x/y\n\nExport {number}", "Write it", by=CY)
    for number in range(12, 25):
        commit_as(repo, "GitHub <noreply@github.com>", f"Export it (#{number})", CY)
    known(project, repo)
    text = "Co-maintains acme/engine: merged at least 11 pull requests from others (2025)."
    assert text in texts(project, "ann-example")


def test_picking_a_squashed_request_later_does_not_merge_it(project, repo):
    for number in range(1, 4):
        commit_as(repo, "GitHub <noreply@github.com>", f"Export it (#{number})", CY)
    commit_as(repo, BO, "Import it (#4)", CY, date="2024-01-05T12:00:00Z")
    commit_as(repo, BO, "Sort it (#5)", CY)
    known(project, repo)
    assert project.profile("bo-sample")["totals"]["merged"] == 1


def test_rebasing_one_batch_of_patches_makes_no_maintainer(project, repo):
    for number in range(1, 13):
        repo.merge(f"Merge pull request #{number} from x/y\n\nExport {number}", "Write it", by=CY)
    for number in range(10):
        commit_as(repo, BO, f"Sort table {number}", CY)
    assert not kinds(known(project, repo)["bo-sample"]) & {"maintains", "reviews"}


def test_what_was_created_alone_and_together_is_one_sentence(project, repo):
    grow(repo, "engine/pager.py", ANN, 5)
    repo.commit(f"Tides\n\nCo-authored-by: {BO}", {"engine/tides.py": lines(200, "t")})
    grow(repo, "engine/tides.py", ANN, 3)
    known(project, repo)
    assert texts(project, "ann-example")[1].startswith("Created pager, and co-created tides in")


def test_a_new_program_at_a_renamed_programs_path_is_its_authors(project, repo):
    grow(repo, "cmd/control/main.go", ANN, 5)
    repo.git("mv", "cmd/control", "cmd/tables")
    repo.commit("Rename the tool", {}, by=BO)
    repo.commit("Add remote control", {"cmd/control/main.go": lines(90, "c")}, by=BO)
    found = known(project, repo)
    assert ("created", "control") in found["bo-sample"] - found["ann-example"]
    assert ("created", "tables") in found["ann-example"]


def test_an_edited_copy_from_another_folder_is_no_creation(project, repo):
    code = "".join(f"def read_the_query_{n}(request): ...\n" for n in range(60))
    repo.commit("Add queries", {"basic/query.py": code}, date="2024-06-01T12:00:00Z")
    repo.commit("Add long queries", {"extra/query.py": code + lines(20, "e")}, by=BO)
    assert "created" not in kinds(known(project, repo)["bo-sample"])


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


def test_patches_that_were_applied_in_a_fork_were_not_merged_here(project, repo):
    for number in range(500, 506):
        repo.merge(f"Merge pull request #{number} from x/y\n\nExport {number}", "Write it", by=CY)
    repo.git("checkout", "-qb", "fork")
    commit_as(repo, BO, "Sort the tables", CY)
    for number in (1, 2, 3):
        repo.merge(f"Merge pull request #{number} from x/y\n\nSort {number}", "Write it", by=CY)
    repo.commit("Name the fork", by=BO)
    repo.git("checkout", "-q", "main")
    repo.git("merge", "--no-ff", "-m", "Merge pull request #506 from bo/main", "fork")
    known(project, repo)
    merged = [project.profile(id)["totals"]["merged"] for id in ("ann-example", "bo-sample")]
    assert merged == [6, 0]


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


def test_a_folder_that_was_emptied_is_created_by_who_filled_it_again(project, repo):
    repo.commit("Add charts", {"charts/old.py": lines(90, "o")}, by=BO)
    repo.git("rm", "-q", "charts/old.py")
    repo.commit("Drop the charts", {})
    repo.count += 100_000  # Minutes.
    repo.commit("Draw maps", {"charts/new.py": lines(90, "n")}, by=CY)
    found = known(project, repo)
    assert ("created", "charts") in found["cy-third"] - found["bo-sample"]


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


def test_a_path_that_is_used_again_years_later_is_another_file(project, repo):
    grow(repo, "engine/timer.py", ANN, 4)
    repo.git("rm", "-q", "engine/timer.py")
    repo.commit("Do without it", {})
    repo.count += 2 * 365 * 24 * 60  # minutes
    grow(repo, "engine/timer.py", BO, 3)
    assert ("created", "timer") not in known(project, repo)["ann-example"]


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


def test_work_of_someone_who_may_be_the_merger_is_not_from_others(project, repo):
    for number, by in enumerate(("ann <ann@home.example>", CY), 1):
        repo.merge(f"Merge pull request #{number} from x/y\n\nExport {number}", "Write it", by=by)
    assert "ann" in known(project, repo)
    assert project.profile("ann-example")["totals"]["merged"] == 1


def test_nobody_leads_what_a_person_with_two_pages_may_have_changed_more(project, repo):
    for by, count in ((BO, 6), ("owl <a@one.example>", 4), ("owl <b@two.example>", 4)):
        grow(repo, "engine/pager.py", by, count)
    assert "leads" not in kinds(known(project, repo)["bo-sample"])


def test_no_end_is_claimed_for_a_maintainer_whose_later_merges_git_hides(project, repo):
    for number in range(1, 31):
        repo.merge(f"Merge pull request #{number} from x/y\n\nExport {number}", "Write it", by=CY)
    repo.count += 3 * 365 * 24 * 60  # minutes
    for number in range(31, 35):
        commit_as(repo, "GitHub <noreply@github.com>", f"Export it (#{number})", ANN)
    grow(repo, "engine/pager.py", ANN, 3)
    known(project, repo)
    text = "Has maintained acme/engine: merged 30 pull requests from others (2025)."
    assert text in texts(project, "ann-example")
    assert "maintained it in 2025" not in project.page("ann-example")


def test_one_large_commit_does_not_decide_the_main_language(project, repo):
    repo.commit("Add pages", {"page.html": "<p>A line</p>\n" * 3000}, by=BO)
    grow(repo, "engine/pager.py", BO, 21)
    known(project, repo)
    assert "mainly in Python." in project.page("bo-sample")
