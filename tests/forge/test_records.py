"""What sync stores, and what the site makes of it."""

import shutil
from io import BytesIO

from PIL import Image
from support.git import ANN, BO, Repo
from support.github import TOKEN, Answer
from support.project import all_text, snapshot
from support.synced import configure, people, pieces, reviews

from portfolio_gen.records.index import Index


def sync(project, *hosted):
    project.run("import", *(each.repo.path for each in hosted))
    return project.run("sync")


def test_pull_requests_group_commits_and_give_kinds_mergers_and_reviews(project, github, engine):
    ann, bo, cy = github.users.values()
    steps = [("Move the gears", ANN), ("Add a gear test", ANN), ("Oil the gears", ANN)]
    engine.merge(
        "rebase", "Gears", ann, steps, merger=bo, reviews=[bo, cy, ann, cy], labels=["bug"]
    )
    engine.merge("squash", "Tides", bo, [("One", BO), ("Two", BO)], merger=ann, labels=["feature"])
    drafts = [(cy, "PENDING"), (bo, "CHANGES_REQUESTED")]
    engine.merge("merge", "Sails", ann, [("Cut sails", ANN), ("Sew sails", ANN)], reviews=drafts)
    engine.issue(bo)
    engine.repo.commit("Paint the hull (#4)")
    engine.repo.commit("Bring work from the old forge (#1)")
    said = sync(project, engine).stderr
    assert "acme/engine: 3 merged pull requests, 3 reviews, 1 issue" in said

    everyone = people(project)
    assert pieces(everyone["ann-example"]) == {
        None: ["Start the engine"],
        "#1": ["Add a gear test", "Move the gears", "Oil the gears"],
        "#3": ["Cut sails", "Sew sails"],
        "Other #4": ["Paint the hull (#4)"],
        "Other #1": ["Bring work from the old forge (#1)"],
    }
    assert reviews(project) == {"bo-sample": ["#1", "#3"], "cy-third": ["#1"]}
    merges = {id: [m.work for m in person.work[0].merges] for id, person in everyone.items()}
    assert merges == {"ann-example": ["#2"], "bo-sample": ["#1"], "cy-third": []}
    assert [issue.number for issue in everyone["bo-sample"].work[0].issues] == [4]
    assert [y.merges for y in Index(project.profiles).repositories["acme/engine"].years] == [2]

    built = {person["name"]: person for person in project.people()}
    assert built["Ann Example"]["totals"]["bugs"] == built["Bo Sample"]["totals"]["features"] == 1
    assert built["Cy Third"]["totals"]["reviewed"] == 1 and "@bosun" in project.page("bo-sample")
    assert f'href="{github.url}/acme/engine/pull/1"' in project.page("cy-third")
    assert "/pull/4" not in all_text(project.site)
    stored = all_text(project.profiles) + all_text(project.site) + all_text(project.cache) + said
    assert TOKEN not in stored and "@acme" not in all_text(project.profiles)


def test_reviewers_are_in_the_thanks_and_in_their_own_review(project, github, engine):
    ann, _, cy = github.users.values()
    engine.merge("squash", "Tides", ann, [("Tides", ANN)], reviews=[cy])
    engine.repo.git("tag", "v1.0.0")
    sync(project, engine)
    assert "Cy Third" in project.run("export", "thanks", "acme/engine").stdout
    assert f"{github.url}/acme/engine/pull/1" in project.run("export", "review", "cy-third").stdout


def test_who_gets_a_page(project, github, engine):
    ann, _, cy = github.users.values()
    namesake, asker = github.user("other-ann", "Ann Example"), github.user("asker", "Ida Asker")
    machines = [github.user("helper", kind="Bot"), github.user("old", kind="Mannequin"), None]
    machines += [github.user("ci-robot"), github.user("ghost"), github.user("deployer")]
    engine.merge("squash", "Tides", ann, [("Tides", ANN)], reviews=[*machines, namesake])
    engine.merge("squash", "Bump", machines[0], [("Bump", ANN)], reviews=[cy])
    engine.request("Never merged", ann, reviews=[asker])["state"] = "CLOSED"
    engine.issue(asker)
    configure(project, bots=["deploy*"])
    sync(project, engine)
    names = sorted(person.record.name for person in people(project).values())
    assert names == ["Ann Example", "Ann Example", "Cy Third"]
    assert people(project)["ann-example"].work[0].reviewed == 0
    assert "asker" not in all_text(project.profiles).lower()


def test_a_review_that_a_trailer_also_names_counts_once(project, github, engine):
    ann, bo, _ = github.users.values()
    engine.repo.commit("Row", by=BO)
    trailed = [(f"{title}\n\nReviewed-by: {BO}", ANN) for title in ("Cut sails", "Sew sails")]
    engine.merge("rebase", "Sails", ann, trailed, reviews=[bo])
    sync(project, engine)
    assert reviews(project) == {"bo-sample": ["#1"]}


def test_a_reviewer_is_one_person_in_every_repository_and_after_a_first_commit(
    project, github, engine, tmp_path
):
    ann, bo, _ = github.users.values()
    other = Repo(tmp_path / "other")
    other.commit("Start another", date="1741000000 +0000")
    hosted = engine, github.host(other)
    for each in hosted:
        each.merge("squash", f"Tides of {each.name}", ann, [("Tides", ANN)], reviews=[bo])
    sync(project, *hosted)
    assert reviews(project) == {"bosun": ["#1", "#1"]}
    other.commit("Row", by=BO)
    sync(project, *hosted)
    assert reviews(project) == {"bo-sample": ["#1", "#1"]}


def test_nothing_new_costs_one_request_and_changes_no_byte(project, github, engine):
    ann, bo, cy = github.users.values()
    first = engine.merge("squash", "Tides", ann, [("Tides", ANN)], reviews=[bo])
    sync(project, engine)
    before = snapshot(project.profiles)
    github.calls.clear()
    shutil.rmtree(project.cache)
    assert "nothing new" in sync(project, engine).stderr
    assert (len(github.calls), snapshot(project.profiles)) == (1, before)

    # A later review of an old request, and a request that is synced before it is imported.
    engine.review(first, cy)
    engine.merge("rebase", "Sails", ann, [("Cut sails", ANN), ("Sew sails", ANN)])
    project.run("sync")
    project.run("import")
    assert reviews(project) == {"bosun": ["#1"], "cy-third": ["#1"]}
    assert pieces(people(project)["ann-example"])["#2"] == ["Cut sails", "Sew sails"]

    first["given"][-1]["author"] = None  # The account was deleted.
    project.run("sync", "--full")
    assert reviews(project) == {"bosun": ["#1"]}


def test_the_forges_text_stays_text(project, github, engine):
    ann, _, cy = github.users.values()
    cy["name"] = "cy@acme.example"
    title = f"Ask ann@acme.example\x1b for ghp_{'a1' * 18} <script>"
    engine.merge("rebase", title, ann, [("Tides", ANN)], reviews=[cy])
    engine.describe("Fast *tides* [here](https://tides.example) <b>", "tides", "c-plus-plus")
    sync(project, engine)
    assert "@acme" not in all_text(project.profiles) and "ghp_" not in all_text(project.profiles)
    project.run("build")
    page = project.text("repositories/acme/engine/index.html")
    assert "Fast *tides* [here](" in page and "&lt;b&gt;" in page
    assert "[secret] &lt;script&gt;" in project.page("cyclone")
    assert "c-plus-plus" in page


def test_avatars_are_stored_only_if_asked_for_and_without_metadata(project, github, engine):
    ann, bo, cy = github.users.values()
    engine.merge("squash", "Tides", ann, [("Tides", ANN)], reviews=[bo, cy])
    exif = Image.Exif()
    exif[0x010F] = "Secret camera"
    Image.new("RGB", (900, 600), "red").save(picture := BytesIO(), "JPEG", exif=exif)
    github.files["/ann.png"] = Answer(302, headers={"location": "/pictures/1"})
    github.files["/pictures/1"] = Answer(body=picture.getvalue())
    github.files["/bosun.png"] = Answer(body=b"<svg onload='x'/>")
    sync(project, engine)
    assert not list(project.profiles.rglob("*.jpg"))

    configure(project, avatars=True)
    project.run("sync")
    (stored,) = project.profiles.rglob("*.jpg")
    assert Image.open(stored).size == (256, 256) and b"Secret" not in stored.read_bytes()
    project.run("build")
    assert list(project.site.glob("developers/ann-example/*.jpg"))
    project.run("hide", "ann-example")
    assert not list(project.profiles.rglob("*.jpg"))


def test_damaged_records_are_reported_and_the_next_sync_repairs_them(project, github, engine):
    engine.merge(
        "squash", "Tides", github.users["ann"], [("Tides", ANN)], reviews=[github.users["bosun"]]
    )
    sync(project, engine)
    before, folder = snapshot(project.profiles), project.profiles / "synced/acme+engine"
    (folder / "developers/bosun.yaml").unlink()
    (folder / "activity.yaml").write_text("<<<<<<< ours\n")
    assert "run `portfolio-gen sync` again" in project.run("build", status=1).stderr
    project.run("sync")
    assert snapshot(project.profiles) == before
    project.run("remove", "acme/engine")
    assert not folder.exists()
