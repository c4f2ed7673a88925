"""One file for each human."""

import pytest
import yaml
from support.git import ANN, BO, Repo
from support.project import all_text

from portfolio_gen.identity.bots import is_agent, looks_like_bot
from portfolio_gen.identity.domains import organization_of
from portfolio_gen.identity.signatures import Signature

GITHUB = "users.noreply.github.com"


def commit_as(repo, people):
    """One commit for each signature, with it for a title. Returns the titles of each person."""
    groups = set()
    for number, signatures in enumerate(people):
        for count, signature in enumerate(signatures):
            repo.commit(f"{number}.{count}", {}, by=signature)
        groups.add(frozenset(f"{number}.{count}" for count in range(len(signatures))))
    return groups


def test_signatures_become_people(repo, imported):
    repo.commit("Map", {".mailmap": f"{ANN} <laptop@old.example>\n"}, by="x[bot] <x@x.example>")
    people = [
        [ANN, "ae <laptop@old.example>", "annie <ANN@Acme.Example>"],
        [
            *(
                "José Núñez <jose@one.example>",
                f"NUNEZ, Jose <42+Jn@{GITHUB}>",
                f"jn <jn@{GITHUB}>",
            ),
            *(f"renamed <42+new@{GITHUB}>", "José Núñez <root@localhost>"),
        ],
        ["Cy First <root@localhost>", "Cy First <you@example.com>"],
        ["Di Second <you@example.com>", "Di Second <noreply@github.com>"],
        ["Ed Third <noreply@github.com>"],
        ["david <david@one.example>"],
        ["david <david@two.example>"],
        [f"Sam Same <1+sam@{GITHUB}>"],
        [f"Sam Same <2+same@{GITHUB}>"],
        ["Your Name <a@one.example>"],
        ["Your Name <b@two.example>"],
        ["Fa One <team@corp.example>", "Fa One <fa@corp.example>"],
        ["Gi Two <team@corp.example>"],
        ["Hu Three <team@corp.example>"],
        # A patch applied under its writer's name and the maintainer's address is no bridge.
        [BO, BO, "Io Four <bo@acme.example>"],
        ["Io Four <io@four.example>"],
    ]
    expected = commit_as(repo, people)
    found = imported()
    assert found.groups() == expected
    jose = found.people["jose-nunez"]
    assert (jose["name"], jose["organization"]) == ("José Núñez", "one.example")
    assert jose["handle"] in ("Jn", "jn", "new")
    assert "organization" not in found.people["cy-first"]


def test_no_address_is_stored(project, repo, imported):
    repo.commit("From pat@private.example", by="cy@private.example <cy@private.example>")
    repo.commit(
        "Two", {"di@private.example/a.py": "1\n"}, by="Di (di@private.example) <d@x.example>"
    )
    repo.merge("Merge pull request #1 from a/b\n\nFor ed@private.example", "Three")
    found = imported()
    assert {person["name"] for person in found.people.values()} == {
        "cy",
        "Di",
        "Bo Sample",
        "Ann Example",
    }
    assert "private.example" not in all_text(project.profiles)


def test_joins_are_listed_and_can_be_overruled(project, repo, imported, tmp_path):
    commit_as(repo, [["Sam Same <sam@one.example>", "Sam Same <sam@two.example>"]])
    repo.commit("Short", by="kim <none@none>")
    repo.commit("Long", by="Kim Long <kim@acme.example>")
    other = Repo(tmp_path / "other")
    other.commit("Elsewhere", by="Kim Long <long@other.example>")
    assert "1 address joined to a person by name; 2 likely" in imported(other.path).said.stderr

    listing = imported("--merges").said.stdout
    lines = yaml.safe_load(listing)
    assert lines["different_people"] == [["sam@one.example", "sam@two.example"]]
    assert [pair[0] for pair in lines["same_person"]] == ["kim-long", "kim-long"]

    project.record("site.yaml", listing)
    after = imported("--merges")
    assert yaml.safe_load(after.said.stdout) == {"different_people": None, "same_person": None}
    owners = {row["title"]: row["developer"] for row in project.rows()}
    assert owners["0.0"] == "sam-same" != owners["0.1"]
    assert owners["Short"] == owners["Long"] == owners["Elsewhere"]


def test_hand_written_records_part_namesakes_and_vouch_for_people(project, repo, imported):
    people = [["Sam Same <a@one.example>"], ["Sam Same <b@two.example>"], ["Ro Bot <x@x.example>"]]
    expected = commit_as(repo, people)
    for id, address in (("a", "a@one.example"), ("b", "b@two.example"), ("ro", "x@x.example")):
        project.developer(id, f"name: Someone\nemails: [{address}]\n")
    assert imported().groups() == expected


def test_an_id_never_changes_and_strangers_stay_apart(project, repo, imported, stored, tmp_path):
    repo.commit("One", by="Sam Same <sam@one.example>")
    repo.commit("Root", by="Cy First <root@localhost>")
    imported()
    earlier = Repo(tmp_path / "aaa")
    earlier.commit("Namesake", by="Sam Same <sam@two.example>")
    earlier.commit("Himself", by="S. Same <sam@one.example>")
    earlier.commit("Another root", by="Cy First <root@localhost>")
    for title in ("Two", "Three"):
        repo.commit(title, by="Samuel Renamed <sam@one.example>")
    found, ids = imported(earlier.path), stored("acme+aaa").field("by")
    assert found.people["sam-same"]["name"] == "Samuel Renamed" and ids["Himself"] == "sam-same"
    assert ids["Namesake"].startswith("sam-same-") and ids["Another root"].startswith("cy-first-")


def test_author_keeps_one_person_under_all_addresses(project, repo, imported):
    repo.commit("Work")
    repo.commit("Home", by="Ann Example <ann@home.example>")
    repo.commit("Nick", by="nick <nick@home.example>")
    repo.commit(f"Not hers\n\nCo-authored-by: {ANN}", by=BO)
    project.developer("ann", "name: Ann\nemails: [ann@home.example, nick@home.example]\n")
    found = imported("--author", "ANN@acme.example")
    assert set(found.commits) == {"Work", "Home", "Nick"} and len(found.entries) == 4
    assert (found.tally["left_out"], found.repository["evidence"]["commits"]) == (1, 4)
    assert "Bo Sample" not in all_text(project.profiles)
    said = project.run("import", repo.path, "--author", "typo@acme.example", status=1).stderr
    assert "no counted commit is by typo@acme.example" in said


@pytest.mark.parametrize(
    ("address", "organization"),
    [
        ("ann@mail.Acme.co.uk", "acme.co.uk"),
        ("ann@dev.acme.example", "acme.example"),
        *(("ann@gmail.com", None), ("ann@qq.com", None), ("ann@pobox.com", None)),
        *((f"1+ann@{GITHUB}", None), ("ann@example.com", None), ("noreply@github.com", None)),
        *(("ann@Anns-MacBook.local", None), ("ann@laptop", None), ("ann@10.0.0.1", None)),
        *(("ann@host.(none)", None), ("ann@", None), ("", None), ("ann@a..com", None)),
    ],
)
def test_organizations(address, organization):
    assert organization_of(address) == organization


@pytest.mark.parametrize(
    ("name", "address", "bot"),
    [
        ("actions-user", "x@acme.example", True),
        ("GitHub Action", "action@github.com", True),
        ("Renovate Bot", "bot@renovateapp.com", True),
        ("k8s-ci-robot", "k8s@acme.example", True),
        ("Acme bot", f"acmebot@{GITHUB}", True),
        ("MathLibrariesBot", "ml@acme.example", True),
        ("Release Bot", "release@acme.example", True),
        ("Tia Talbot", "talbot@acme.example", False),
        ("abbot", "abbot@acme.example", False),
        ("Jan Bot", "jan.bot@acme.example", False),
        ("Carlos Jenkins", "jenkins@acme.example", False),
        ("Travis Smith", "travis@robot.example", False),
    ],
)
def test_bots(name, address, bot):
    assert looks_like_bot(Signature(name, address)) == bot


@pytest.mark.parametrize(
    ("address", "agent"),
    [
        *(("ai@cursor.sh", True), ("grok@x.ai", True), ("codex@openai.com", True)),
        *(("Claude@anthropic.com", True), ("claude-opus-4@anthropic.com", True)),
        (f"199161495+cursoragent@{GITHUB}", True),
        *(("claude.martin@anthropic.com", False), ("claude-martin@anthropic.com", False)),
        *(("claude@acme.example", False), ("ann@x.ai", False)),
    ],
)
def test_agents(address, agent):
    assert is_agent(Signature("Claude", address)) == agent


def test_likely_pairs_come_first_and_by_their_commits(repo, imported):
    others = ["Bo Nash <bn@a.example>", "hk <b@b.example>", "Hal Kohr <hal@a.example>"]
    hedda = ["Hedda Krol <hedda@a.example>"] * 3 + ["hpk <none@none>"] * 10
    commit_as(repo, [[ANN, "ann <a@b.example>"], others, hedda])
    assert imported("--merges").said.stdout.splitlines()[1:5] == [
        "same_person:",
        '  - ["hedda-krol", "hpk"]  # Hedda Krol and hpk: 3 and 10 commits',
        '  - ["ann-example", "ann"]  # Ann Example and ann: 1 and 1 commits',
        "# Joined by name. To separate a pair, copy its line to site.yaml and import again.",
    ]


def test_mailboxes_that_differ_only_in_dots_are_suggested(repo, imported):
    commit_as(repo, [["annex <annexample@acme.example>"], ["A. E. <Ann.Example@acme.example>"]])
    assert yaml.safe_load(imported("--merges").said.stdout)["same_person"] == [["annex", "a-e"]]


def test_a_login_that_is_used_as_a_name_or_a_mailbox_joins(project, repo, imported):
    people = [
        [f"Di Fourth <7+tidewalker@{GITHUB}>", "TideWalker <df@home.example>"],
        [
            f"Ed Fifth <edfifth@{GITHUB}>",
            "Эд Пятый <edfifth@corp.example>",
            "Ed <edfifth@b.example>",
        ],
        # A first name, a short login, another person's name, and another account.
        [f"Andrew Sixth <8+andrew@{GITHUB}>"],
        ["andrew <andrew@corp.example>"],
        [f"Gi Seventh <9+gis@{GITHUB}>"],
        ["gis <gis@corp.example>"],
        [f"John Smith <10+jsmith@{GITHUB}>"],
        ["Jane Smith <jsmith@one.example>"],
        ["Jill <jsmith@two.example>"],
        [f"jsmith <11+jsmith2@{GITHUB}>"],
    ]
    expected = commit_as(repo, people)
    found = imported("--merges")
    assert found.groups() == expected
    listed = yaml.safe_load(found.said.stdout)
    assert ["andrew-sixth", "andrew"] in listed["same_person"]
    assert listed["different_people"][0] == [f"7+tidewalker@{GITHUB}", "df@home.example"]
    project.record("site.yaml", yaml.safe_dump({"different_people": listed["different_people"]}))
    assert {frozenset(["0.0"]), frozenset(["0.1"])} <= imported().groups()


def test_namesakes_are_suggested_beside_the_busiest(repo, imported):
    commit_as(repo, [["owl <a@one.example>"], ["owl <b@two.example>"], ["owl <c@x.example>"] * 3])
    found = imported("--merges")
    busiest, pairs = found.commits["2.0"]["by"], yaml.safe_load(found.said.stdout)["same_person"]
    assert len(pairs) == 2 and all(busiest in pair for pair in pairs) and pairs[0][0] == "owl"


def test_a_name_of_one_word_joins_only_with_a_second_sign(repo, imported):
    people = [
        ["Hedda Krol <hedda@a.example>", "HeddaKrol <hk@b.example>"],
        [f"tern <7+tern9@{GITHUB}>", "tern <41+tern9@user.noreply.gitee.com>"],
        ["Li Na <li@a.example>"],
        ["lina <lina@b.example>"],
        # Their employer changed its domain, as Di's two addresses show.
        ["Di Fourth <di@old.example>", "Di Fourth <di@new.example>"],
        ["edda <edda@old.example>", "Edda Fifth <edda@new.example>"],
        ["finn <finn@old.example>"],
        ["Finn Sixth <finn@other.example>"],
        ["gustav <team@old.example>"],
        ["Hal Seventh <team@new.example>"],
    ]
    expected = commit_as(repo, people)
    assert imported().groups() == expected


@pytest.mark.parametrize(
    "title, login, joined",
    [("Read (#4)", "kjon14", True), ("Read (#4)", "jon", False), ("Read", "kjon14", False)],
)
def test_a_squash_that_lists_its_own_author_joins_them(repo, imported, title, login, joined):
    at_work = "Jon Kay <jk@corp.example>"
    repo.commit("Write", by=at_work)
    repo.commit(f"{title}\n\nCo-authored-by: {at_work}", by=f"{login} <x@home.example>")
    assert len(imported().people) == (1 if joined else 2)


def test_a_name_that_ends_in_bot_is_a_bot_if_its_titles_repeat(repo, imported):
    for number in range(6):
        repo.commit(f"Update shared files to {number}", by="tidebot <team@acme.example>")
        repo.commit(f"Read {'abcdef'[number]} tables", by="talbot <t@acme.example>")
    found = imported()
    assert (list(found.people), found.tally["bots"]) == (["talbot"], 6)


@pytest.mark.parametrize("count, pages", [(10, 1), (9, 2)])
def test_one_nickname_and_mailbox_joins_two_regular_contributors(repo, imported, count, pages):
    commit_as(repo, [["owl <owl@one.example>"] * 10, ["owl <owl@two.example>"] * count])
    assert len(imported().people) == pages


def test_a_nickname_that_another_also_signs_with_is_suggested(repo, imported):
    commit_as(
        repo, [["owl <a@one.example>"] * 2 + ["tern <a@one.example>"], ["tern <b@x.example>"]]
    )
    assert yaml.safe_load(imported("--merges").said.stdout)["same_person"] == [["owl", "tern"]]


@pytest.mark.parametrize(
    "one, other, pages",
    [
        ("48213977@qq.com", "48213877@qq.com", 1),
        ("48213977@acme.example", "48213877@acme.example", 2),
        ("owl2001@gmail.com", "owl2002@gmail.com", 2),
    ],
)
def test_a_nickname_with_a_mistyped_address_is_one_person(repo, imported, one, other, pages):
    commit_as(repo, [[f"owl <{one}>"], [f"owl <{other}>"]])
    assert len(imported().people) == pages


@pytest.mark.parametrize(
    "name, alone, pages", [("owl", False, 1), ("owl", True, 2), ("Ola Fifth", False, 2)]
)
def test_a_coauthor_of_all_of_one_accounts_squashes_is_its_owner(
    repo, imported, name, alone, pages
):
    by = f"{name} <7+owl7@{GITHUB}>"
    for number in range(4):
        repo.commit(f"Read (#{number + 1})\n\nCo-authored-by: Jon Kay <jk@corp.example>", by=by)
    if alone:
        repo.commit("Write (#9)", by=by)
    assert len(imported().people) == pages


@pytest.mark.parametrize("count, pages", [(10, 1), (9, 2)])
def test_a_nickname_that_is_a_regular_contributors_login_joins_them(repo, imported, count, pages):
    commit_as(repo, [[f"Ola Fifth <o-la@{GITHUB}>"] * 10, ["ola <ola@home.example>"] * count])
    assert len(imported().people) == pages


def test_a_name_that_is_its_own_domain_is_a_bot_if_its_titles_repeat(repo, imported):
    for number in range(6):
        repo.commit(f"Update pins to {number}", by="pins.example <support@pins.example>")
        repo.commit(f"Read {'abcdef'[number]} tables", by="ola.example <me2@ola.example>")
    found = imported()
    assert (len(found.people), found.tally["bots"]) == (1, 6)


@pytest.mark.parametrize("listed", ["[owl, tern]", "[[owl, tern]]", "['owl, tern']"])
def test_one_list_of_the_same_person_needs_no_list_around_it(project, repo, imported, listed):
    commit_as(repo, [["owl <a@one.example>"], ["tern <b@two.example>"]])
    imported()
    project.record("site.yaml", f"same_person: {listed}")
    assert [person["id"] for person in project.people()] == ["owl"]


@pytest.mark.parametrize(
    "name, counts, pages",
    [
        ("owl7", (10, 1), 1),
        ("tidewalker", (10, 1), 1),
        ("Zorro", (10, 10), 1),
        ("Zorro", (10, 9), 2),
        ("owl7", (9, 9), 2),
        ("Alex", (10, 10), 2),
        ("michael", (10, 1), 2),
        ("developer", (10, 10), 2),
        ("user1", (10, 1), 2),
    ],
)
def test_a_regular_contributors_nickname_at_another_address(repo, imported, name, counts, pages):
    own = [f"{name} <a@one.example>"] * counts[0], [f"{name} <b@two.example>"] * counts[1]
    commit_as(repo, [*own, ["Michael Third <c@three.example>"]])
    assert len(imported().people) == pages + 1


def test_a_coauthor_who_commits_from_another_address_is_not_the_accounts_owner(repo, imported):
    repo.commit("Write", by="Jon Kay <jon@home.example>")
    for number in range(4):
        message = f"Read (#{number + 1})\n\nCo-authored-by: Jon Kay <jk@corp.example>"
        repo.commit(message, by=f"owl <7+owl7@{GITHUB}>")
    assert sorted(imported().people) == ["jon-kay", "owl"]
