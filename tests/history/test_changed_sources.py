"""An entry of `sources`, or a clone's origin, changes between two imports."""

import shutil

from support.project import all_text


def test_a_label_and_a_branch_go_when_they_leave_the_list(project, repo):
    repo.commit("One")
    repo.git("branch", "old")
    repo.commit("Two")
    entry = "sources: [{repo: ../engine, private: true%s}]"
    project.record("site.yaml", entry % ", label: Moonbeam, branch: old")
    assert "1 counted" in project.run("import").stderr
    repo.git("branch", "-D", "old")
    project.record("site.yaml", entry % "")
    assert "2 counted" in project.run("import").stderr
    assert "Moonbeam" not in all_text(project.profiles)
    project.run("import", repo.path, "--label", "Billing")
    project.run("import")
    assert "Billing" in all_text(project.profiles)


def test_a_renamed_origin_without_the_cache_points_out_the_old_name(project, repo):
    repo.commit("One")
    project.run("import", repo.path)
    shutil.rmtree(project.cache)
    repo.git("remote", "set-url", "origin", "https://git.example/acme/renamed")
    assert "remove acme/engine" in project.run("import", repo.path).stderr
