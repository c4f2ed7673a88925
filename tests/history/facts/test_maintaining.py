"""Who merged other people's work, and who made the releases."""

import json

import pytest
from support.facts import CY, commit_as, grow, kinds, known, texts
from support.git import ANN, BO


def test_a_bare_tag_on_someones_commit_is_not_their_release(project, repo):
    for number in (1, 2, 3):
        repo.commit(f"Require zlib 1.{number} for the version check", by=BO)
        repo.git("tag", f"v0.{number}.0")
    repo.commit("0.4.0")
    repo.git("tag", "v0.4.0")
    known(project, repo)
    releases = [project.profile(id)["totals"]["releases"] for id in ("bo-sample", "ann-example")]
    assert releases == [0, 1]


def test_the_bare_tags_of_a_project_with_one_maintainer_are_theirs(project, repo):
    for number in (1, 2, 3):
        repo.commit(f"Read format {number}")
        repo.git("tag", f"v0.{number}.0")
    assert ("maintains", "acme/engine") in known(project, repo)["ann-example"]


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


def test_tagging_an_old_release_later_does_not_make_it_theirs(project, repo):
    old = repo.commit("Read tides")
    repo.count += 60 * 24 * 40  # minutes
    repo.commit("Read winds")
    repo.git("tag", "-am", "Release", "v1.1.0")
    repo.commit("Read waves", by=BO)
    repo.git("tag", "-am", "Release", "v1.0.0", old, by=BO)
    known(project, repo)
    assert project.profile("bo-sample")["totals"]["releases"] == 0


def test_copying_a_merged_commit_to_another_branch_merges_nothing(project, repo):
    repo.git("checkout", "-qb", "develop")
    original = repo.commit("Add tides", by=CY)
    repo.git("checkout", "-q", "main")
    repo.git("cherry-pick", original, by=BO)
    repo.git("merge", "--no-ff", "-m", "Merge branch 'develop'", "develop")
    repo.commit("Add winds", by=BO)
    known(project, repo)
    assert project.profile("bo-sample")["totals"]["merged"] == 0


def test_a_gitee_merge_counts_and_is_not_linked_to_the_mirror(project, repo):
    repo.git("remote", "set-url", "origin", "https://github.com/acme/engine")
    repo.merge("!33 Add tides\n\nMerge pull request !33 from cy/dev", "Write it", by=CY)
    known(project, repo)
    assert project.profile("ann-example")["totals"]["merged"] == 1
    assert "Add tides" in project.page("cy-third") and "/pull/33" not in project.page("cy-third")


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


def test_work_of_someone_who_may_be_the_merger_is_not_from_others(project, repo):
    for number, by in enumerate(("ann <ann@home.example>", CY), 1):
        repo.merge(f"Merge pull request #{number} from x/y\n\nExport {number}", "Write it", by=by)
    assert "ann" in known(project, repo)
    assert project.profile("ann-example")["totals"]["merged"] == 1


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
    review = project.run("export", "review", "ann-example", "--until", "2025-12").stdout
    assert "- Maintained acme/engine: merged 30 pull requests from others." in review


@pytest.mark.parametrize(
    "path, text, role",
    [
        (".github/CODEOWNERS", "* @cy @acme/bo\n*  @Bo-S # @cy\ndocs/ @cy\n", "code owner"),
        ("MAINTAINERS", "Tides\nM: B. S. <bo@acme.example>\nR: Cy Third\n", "maintainer"),
        ("MAINTAINERS.md", "* **Bo Sample** (tides)\n\n## Emeriti\n\n* Cy Third\n", "maintainer"),
        ("MAINTAINERS.md", "- Bo Sample\r\n- Cy Third (inactive)\r\n", "maintainer"),
        (
            "README.md",
            "- Cy Third\n## Maintainers\n- [B](https://github.com/bo-s)\n# More\n- @cy\n",
            "maintainer",
        ),
    ],
)
def test_a_repositorys_own_list_names_its_maintainers(project, repo, path, text, role):
    repo.git("remote", "set-url", "origin", "https://github.com/acme/engine")
    repo.commit("Read tides", by=BO)
    repo.commit("Read winds", by="Bo Sample <1+bo-s@users.noreply.github.com>")
    repo.commit("Read waves", by="Cy Third <2+cy@users.noreply.github.com>")
    repo.commit("Say who looks after it", {path: text})
    assert "maintains" not in kinds(known(project, repo)["cy-third"])
    said = f"Is listed as a {role} in acme/engine."
    assert texts(project, "bo-sample") == [said]
    page = project.page("bo-sample")
    assert f"{said} Authored" in page and f"github.com/acme/engine/blob/HEAD/{path}" in page
    assert said[:-1] in project.run("export", "resume", "bo-sample").stdout


def test_the_tags_of_another_project_are_nobodys_releases(project, repo):
    repo.commit("Read tides")
    repo.git("tag", "-am", "Release", "v2.0.0")
    repo.git("switch", "-q", "--orphan", "other")
    for number, by in enumerate((ANN, ANN, CY)):
        repo.commit(f"Lint part {number}", by=by)
        repo.git("tag", "-am", "Release", f"v0.{number}.0", by=by)
    repo.git("switch", "-q", "main")
    assert list(known(project, repo)) == ["ann-example"]
    assert project.profile("ann-example")["totals"]["releases"] == 1


@pytest.mark.parametrize("by, releases", [(ANN, 1), (BO, 0)])
def test_merging_someone_elses_release_is_not_making_it(project, repo, by, releases):
    repo.commit("Read tides")
    repo.merge("Merge pull request #4 from x/release-1.2", "Prepare 1.2.0", by=by)
    repo.git("tag", "v1.2.0")
    known(project, repo)
    assert project.profile("ann-example")["totals"]["releases"] == releases


def test_a_readme_may_mark_a_maintainer_among_its_credits(project, repo):
    readme = "## Credits\n\n- [Bo Sample](https://bo.example) (Maintainer)\n- Cy Third (Logo)\n"
    repo.commit("Read tides", {"README.md": readme})
    repo.commit("Read winds", by=BO)
    repo.commit("Read waves", by=CY)
    found = known(project, repo)
    assert [id for id in found if "maintains" in kinds(found[id])] == ["bo-sample"]


@pytest.mark.parametrize("line", ["bo-sample7", "- bo-sample7", "@Bo-Sample7"])
def test_a_list_of_maintainers_may_hold_only_logins(project, repo, line):
    repo.commit("List the maintainers", {"MAINTAINERS": f"maintainers:\n{line}\n"})
    repo.commit("Read winds", by="Bo Sample <7+bo-sample7@users.noreply.github.com>")
    found = known(project, repo)
    assert [id for id in found if "maintains" in kinds(found[id])] == ["bo-sample"]


def test_a_merge_may_name_its_request_without_a_hash_sign(project, repo):
    repo.merge("Merge pull request 7 from bo/tides", "Read tides")
    known(project, repo)
    assert project.profile("ann-example")["totals"]["merged"] == 1


def test_releases_still_count_after_the_history_was_rewritten(project, repo):
    repo.commit("Read tides")
    repo.git("tag", "-am", "Release", "v1.0.0")
    repo.git("switch", "-qC", "main", "HEAD~1")
    repo.git("commit", "--amend", "--no-edit")
    known(project, repo)
    assert project.profile("ann-example")["totals"]["releases"] == 1
