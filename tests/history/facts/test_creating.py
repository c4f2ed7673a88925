"""Who started or created something, and who only moved or copied it."""

import json

import pytest
from support.facts import CY, grow, kinds, known, texts
from support.git import ANN, BO, Repo, lines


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
        ("Add zip support\n\nAfter https://git.example/o/tinyzip/blob/main/zip.py", ""),
        ("Add zip support\n\nWritten by DiF and Ed Fifth.", ""),
        ("Add zip support, by Di Fourth", ""),
        ("Include Di's zip reader with her permission", ""),
        ("Pull in some tinyzip code", ""),
        ("Integrate @di's zip support", ""),
        ("Add zip support", "# See https://git.example/o/tinyzip/blob/v2/src/zip.py\n"),
        ("Add zip support", "# Authors: Ann Example\n"),
        ("Add zip support", "# Derived from tinyzip's reader.\n"),
        ("Add zip support", "# A small reader. Derived from tinyzip.\n"),
        ("Add zip support", "# This code is originally from tinyzip.\n"),
    ],
)
def test_code_that_says_it_is_someone_elses_is_not_theirs(project, repo, message, header):
    grow(repo, "engine/scheduler.py", ANN, 3)
    repo.commit(message, {"engine/tinyzip/zip.py": header + lines(400)}, by=BO)
    repo.commit("Add a tar reader", {"engine/tar/tar.py": lines(400, "t")}, by=BO)
    assert known(project, repo)["bo-sample"] == {("created", "tar")}
    assert "Added a tar reader." in texts(project, "bo-sample")[0]


@pytest.mark.parametrize("line", ["Co-authored-by:", "Based-on-patch-by:", "Based on work done by"])
def test_work_that_others_had_a_part_in_says_so(project, repo, line):
    repo.commit(f"Add a model\n\n{line} {CY}", {"engine/tides/tides.py": lines(90)}, by=BO)
    repo.commit(f"Add a calendar\n\n{line} {CY}", {"engine/__init__.py": lines(90)}, by=BO)
    known(project, repo)
    assert "Co-created tides in acme/engine" in json.dumps(project.profile("bo-sample"))
    assert "Mar 2025 · with others" in project.page("bo-sample")


def test_a_file_does_not_take_the_history_of_a_namesake(project, repo):
    grow(repo, "credential.py", ANN, 4)
    repo.commit("Test it", {"test_credential.py": lines(60, "t")})
    (repo.path / "commands").mkdir()
    repo.git("mv", "test_credential.py", "commands/credential.py")
    repo.commit("Make a command of the test", {"commands/credential.py": lines(70, "t")}, by=BO)
    grow(repo, "commands/credential.py", BO, 3)
    created = {name for kind, name in known(project, repo)["ann-example"] if kind == "created"}
    assert created == {"credential"}


def test_a_file_that_was_written_early_and_merged_late_does_not_create_its_folder(project, repo):
    grow(repo, "engine/filter/size.py", ANN, 3, "2020-05-01T12:00:00Z")
    repo.commit("Filter by owner", {"engine/filter/owner.py": lines(90, "o")}, by=BO)
    repo.git("commit", "--amend", "--no-edit", "--date=2019-01-01T12:00:00Z")
    assert "created" not in kinds(known(project, repo)["bo-sample"])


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


def test_one_old_header_marks_the_files_that_were_copied_with_it(project, repo):
    files = {"views/a.py": lines(90), "views/b.py": "# @author 科技\n# 2014-06\n" + lines(30, "b")}
    repo.commit("Add views", files, by=BO)
    assert known(project, repo)["bo-sample"] == set()


def test_what_was_created_alone_and_together_is_one_sentence(project, repo):
    grow(repo, "engine/pager.py", ANN, 5)
    repo.commit(f"Tides\n\nCo-authored-by: {BO}", {"engine/tides.py": lines(200, "t")})
    grow(repo, "engine/tides.py", ANN, 3)
    known(project, repo)
    assert texts(project, "ann-example")[1].startswith("Created pager, and co-created tides in")


def test_an_edited_copy_from_another_folder_is_no_creation(project, repo):
    code = "".join(f"def read_the_query_{n}(request): ...\n" for n in range(60))
    repo.commit("Add queries", {"basic/query.py": code}, date="2024-06-01T12:00:00Z")
    repo.commit("Add long queries", {"extra/query.py": code + lines(20, "e")}, by=BO)
    assert "created" not in kinds(known(project, repo)["bo-sample"])


def test_a_folder_that_was_emptied_is_created_by_who_filled_it_again(project, repo):
    repo.commit("Add charts", {"charts/old.py": lines(90, "o")}, by=BO)
    repo.git("rm", "-q", "charts/old.py")
    repo.commit("Drop the charts", {})
    repo.count += 100_000  # Minutes.
    repo.commit("Draw maps", {"charts/new.py": lines(90, "n")}, by=CY)
    found = known(project, repo)
    assert ("created", "charts") in found["cy-third"] - found["bo-sample"]


def test_a_path_that_is_used_again_years_later_is_another_file(project, repo):
    grow(repo, "engine/timer.py", ANN, 4)
    repo.git("rm", "-q", "engine/timer.py")
    repo.commit("Do without it", {})
    repo.count += 2 * 365 * 24 * 60  # minutes
    grow(repo, "engine/timer.py", BO, 3)
    assert ("created", "timer") not in known(project, repo)["ann-example"]


def test_an_old_and_unusual_copyright_marks_a_copy(project, repo):
    usual, rare = "# Copyright 2009 Acme\n", "# Copyright 2002 Zed Stranger\n"
    for name, notice in {"hull": usual, "keel": usual, "tree": rare}.items():
        repo.commit(f"Add a {name}", {f"{name}.py": notice + lines(60, name)}, by=BO)
    found = known(project, repo)["bo-sample"]
    assert {name for kind, name in found if kind == "created"} == {"hull", "keel"}


def test_a_folder_that_is_kept_in_step_with_another_project_is_nobodys(project, repo):
    grow(repo, "engine/pager.py", ANN, 24)
    for number in range(6):
        title = "Update kernel headers" if number else "Add links"
        repo.commit(title, {"uapi/link.h": lines(60 + 30 * number)}, by=BO)
    assert not kinds(known(project, repo)["bo-sample"]) & {"created", "leads", "contributes"}


def test_importing_a_project_in_several_commits_does_not_start_it(project, repo):
    repo.commit("Import changeset", {})
    repo.commit("Change 1.3", {"engine/all.py": lines(6000)})
    assert "started" not in kinds(known(project, repo)["ann-example"])


def test_bringing_back_anothers_file_does_not_create_it(project, repo):
    grow(repo, "engine/timer.py", ANN, 4)
    repo.git("rm", "-q", "engine/timer.py")
    repo.commit("Do without it", {})
    repo.count += 365 * 24 * 60  # minutes
    grow(repo, "engine/timer.py", BO, 3)
    assert "created" not in kinds(known(project, repo)["bo-sample"])


def test_a_package_that_copies_a_file_from_another_folder_is_not_created(project, repo):
    code = lines(60, "a_long_name_for_a_value")
    repo.commit("Write notes", {"cli/src/notes/index.ts": code}, date="2020-05-01T12:00:00Z")
    for name in ("one", "two", "three"):
        files = {f"{name}/src/index.ts": lines(60, name)}
        repo.commit(f"Write {name}", files, date="2021-05-01T12:00:00Z")
    repo.commit("Add a package", {"notes-git/src/index.ts": code + lines(2)}, by=BO)
    assert "created" not in kinds(known(project, repo)["bo-sample"])


def test_a_project_starts_with_its_first_file(project, tmp_path):
    repo = Repo(tmp_path / "other" / "engine")
    repo.commit("Make the repository", {}, by=BO, date="2020-05-01T12:00:00Z")
    grow(repo, "engine/pager.py", ANN, 3)
    known(project, repo)
    assert texts(project, "ann-example")[0] == "Started acme/engine in 2025."


def test_the_work_that_created_a_component_is_not_a_second_statement(project, repo):
    repo.commit("Add the Pager", {"engine/pager.py": lines(300)}, by=BO)
    for number, name in enumerate(("tides", "winds", "waves", "maps", "ports"), 1):
        repo.commit(f"feat: teach it {name}", {"engine/__init__.py": lines(40 * number)}, by=BO)
    known(project, repo)
    said = [text for text in texts(project, "bo-sample") if "Pager" in text]
    assert said == ["Created pager in acme/engine (1 commit, 2025). Added the Pager."]


@pytest.mark.parametrize("size, founders", [(2, 2), (2000, 1)])
def test_two_people_who_began_together_are_cofounders(project, repo, size, founders):
    repo.commit("Sketch it", {"engine/sketch.py": lines(size)})
    grow(repo, "engine/pager.py", ANN, 1)
    grow(repo, "engine/pager.py", BO, 8)
    found = known(project, repo)
    assert sum("started" in kinds(own) for own in found.values()) == founders
    assert texts(project, "ann-example")[0] == "Co-founded acme/engine in 2025."
    assert "Co-founded acme/engine in 2025. Authored" in project.page("ann-example")


def test_a_file_that_was_taken_back_for_its_real_author_is_not_created(project, repo):
    repo.commit("Add a script", {"scripts/setup.sh": lines(60)})
    repo.git("rm", "-q", "scripts/setup.sh")
    repo.commit("This was Bo's", {})
    grow(repo, "scripts/setup.sh", BO, 3)
    assert "created" not in kinds(known(project, repo)["ann-example"])


@pytest.mark.parametrize("returns", [0, 1])
def test_much_code_at_once_is_only_added_unless_its_author_returns(project, repo, returns):
    grow(repo, "engine/scheduler.py", ANN, 3)
    repo.commit("Add a PipeReader", {"engine/pipe_reader.py": lines(700)}, by=BO)
    grow(repo, "engine/pipe_reader.py", BO, returns)
    said = known(project, repo)["bo-sample"] & {
        ("created", "pipe_reader"),
        ("shipped", "Add a PipeReader"),
    }
    assert kinds(said) == {"created" if returns else "shipped"}


def test_a_file_that_moves_into_a_folder_did_not_create_the_folder(project, repo):
    grow(repo, "scheduler.py", ANN, 3)
    old = {f"events/{name}.py": lines(60, name) for name in ("handler", "queue", "clock")}
    repo.commit("Add events", old, by=BO)
    repo.count += 60 * 24 * 40  # minutes
    grow(repo, "contracts/cache.py", ANN, 3)
    repo.git("mv", "events/handler.py", "contracts")
    repo.git("mv", "events", "timing")
    repo.commit("Move the events", {})
    created = {name for kind, name in known(project, repo)["bo-sample"] if kind == "created"}
    assert created == {"timing"}


@pytest.mark.parametrize("days, leads", [(400, False), (40, True)])
def test_a_name_that_returns_after_a_year_is_another_component(project, repo, days, leads):
    grow(repo, "scheduler.py", ANN, 3)
    grow(repo, "src/hooks.py", BO, 9)
    repo.git("rm", "-q", "src/hooks.py")
    repo.commit("Drop the helper", {})
    repo.count += 60 * 24 * days
    grow(repo, "hooks/state.py", CY, 3)
    assert (("leads", "hooks") in known(project, repo)["bo-sample"]) == leads


@pytest.mark.parametrize("title, year", [("Initial import", ""), ("Read tides", " in 2025")])
def test_a_project_that_begins_with_an_import_has_no_year_of_its_start(project, repo, title, year):
    repo.git("commit", "--amend", "-m", title)
    grow(repo, "engine/tides.py", ANN, 3)
    known(project, repo)
    assert texts(project, "ann-example")[0] == f"Started acme/engine{year}."
    assert f"Started acme/engine{year}. Authored" in project.page("ann-example")


def test_whoever_wrote_the_first_code_after_a_readme_started_it(project, tmp_path):
    repo = Repo(tmp_path / "tides")
    repo.commit("Initial commit", {"README.md": "# Tides\n"}, by=CY)
    grow(repo, "tides/model.py", BO, 12)
    found = known(project, repo)
    assert [id for id in found if "started" in kinds(found[id])] == ["bo-sample"]


@pytest.mark.parametrize(
    "title, stays",
    [("Remove the MIME carving", False), ("Revert carving", False), ("Remove logs", True)],
)
def test_work_that_is_soon_taken_out_of_a_file_is_not_shipped(project, repo, title, stays):
    grow(repo, "engine/parser.py", ANN, 6)
    before = (repo.path / "engine/parser.py").read_text()
    repo.commit("Add MIME carving", {"engine/parser.py": before + lines(200, "mime")}, by=BO)
    repo.commit(title, {"engine/parser.py": before})
    assert (("shipped", "Add MIME carving") in known(project, repo)["bo-sample"]) == stays


@pytest.mark.parametrize("days, verb", [(1, "Co-created"), (40, "Created")])
def test_a_stub_that_others_fill_at_once_is_created_together(project, repo, days, verb):
    repo.commit("Add a planner", {"engine/planner.py": lines(40)}, by=BO)
    grow(repo, "engine/planner.py", BO, 1)
    repo.count += 60 * 24 * days
    grow(repo, "engine/planner.py", CY, 2)
    known(project, repo)
    assert any(text.startswith(f"{verb} planner") for text in texts(project, "bo-sample"))


@pytest.mark.parametrize(
    "title, creates", [("Import errors from tinyerr", False), ("Add errors", True)]
)
def test_moving_code_out_of_an_imported_file_creates_nothing(project, repo, title, creates):
    repo.commit(title, {"engine/error.py": lines(60, "chain")}, by=BO)
    repo.commit("Add contexts", {"engine/error.py": lines(60, "chain") + lines(300)}, by=BO)
    moved = {"engine/error.py": lines(300), "engine/chain.py": lines(60, "chain")}
    repo.commit("Move the chain to its own module", moved, by=BO)
    assert (("created", "chain") in known(project, repo)["bo-sample"]) == creates


def test_helpers_and_examples_are_named_only_where_nothing_else_was_created(project, repo):
    for folder, by in (("examples", BO), ("planner", BO), ("helpers", CY)):
        grow(repo, f"{folder}/main.py", by, 4)
    found = known(project, repo)
    created = [
        {s for kind, s in found[id] if kind == "created"} for id in ("bo-sample", "cy-third")
    ]
    assert created == [{"planner"}, {"engine/helpers"}]
