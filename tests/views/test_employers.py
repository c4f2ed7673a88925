"""Which organization each commit and each person has."""

import re

import pytest
from support.git import Repo
from support.project import all_text

from portfolio_gen.identity.domains import organization_of


def history(tmp_path, *commits, name="engine"):
    repo = Repo(tmp_path / name)
    for who, domain, year in commits:
        address = f"{who.split()[0].lower()}@{domain}"
        repo.commit(f"{who} {year}", by=f"{who} <{address}>", date=f"{year}-03-01T12:00")
    return repo.path


def employers(project):
    return {person["name"]: person["organization"] for person in project.people()}


def test_work_stays_where_it_was_done(project, tmp_path):
    commits = [("Ann Example", "acme.example", 2016), ("Bo Sample", "acme.example", 2016)]
    commits += [("Ann Example", "gmail.com", 2024), ("Cy Third", "acme.example", 2024)]
    project.run("import", history(tmp_path, *commits, ("Di Fourth", "solo.example", 2024)))
    assert employers(project) == dict.fromkeys(["Ann Example", "Bo Sample", "Di Fourth"]) | {
        "Cy Third": "acme.example"
    }
    assert "solo.example" not in all_text(project.site) + str(project.rows())
    page = " ".join(
        re.sub("<.*?>", " ", project.text("organizations/acme-example/index.html")).split()
    )
    assert "1 person 2 past people 3 commits" in page
    assert re.search("Cy Third.*since Mar 2024 Past people.*Ann Example.*1 commit Mar 2016", page)
    chart = project.text("repositories/acme/engine/index.html")
    assert (
        "2016, 2 commits; acme.example 100%" in chart
        and "2024, 3 commits; acme.example 33%" in chart
    )


def test_a_record_wins_over_an_address(project, tmp_path):
    years = 2018, 2020, 2022, 2024
    project.run("import", history(tmp_path, *(("Ann Example", "acme.example", y) for y in years)))
    project.record("site.yaml", "organizations: {Acme: [acme.example]}")
    jobs = "experience: [{organization: Globex, start: 2020-03, end: 2022}]"
    project.developer("ann-example", f"name: Ann Example\norganization: Initech\n{jobs}")
    assert [row["organization"] for row in project.rows()] == [
        "Acme",
        "Globex",
        "Globex",
        "Initech",
    ]
    assert employers(project) == {"Ann Example": "Initech"}
    assert "Mar 2020 – " in project.text("organizations/globex/index.html")


@pytest.mark.parametrize(
    ("file", "rule"),
    [
        ("developers/bo-sample.yaml", "name: Bo Sample\nhidden: true"),
        ("repositories/acme/secret.yaml", "visibility: counts"),
    ],
)
def test_what_is_private_makes_no_organization(project, tmp_path, file, rule):
    project.run("import", history(tmp_path, ("Ann Example", "globex.example", 2024)))
    project.run("import", history(tmp_path, ("Bo Sample", "globex.example", 2024), name="secret"))
    assert set(employers(project).values()) == {"globex.example"}
    project.record(file, rule)
    assert set(employers(project).values()) == {None}
    assert "globex" not in all_text(project.site) + str(project.rows())


@pytest.mark.parametrize("alias", ["ExampleAnn", "home", "owl", "Nancy Example", "Анна Пример"])
def test_one_person_under_two_names_is_no_organization(project, tmp_path, alias):
    commits = ("Ann Example", "home.example", 2024), (alias, "home.example", 2024)
    project.run("import", history(tmp_path, *commits))
    assert list(employers(project).values()) == [None, None]


@pytest.mark.parametrize(
    "host", ["alum.mit.edu", "pc.fritz.box", "gmial.com", "c-73-1-2-3.hsd1.isp.net", "acm.org"]
)
def test_no_workplace(host):
    assert organization_of(f"ann@{host}") is None


def test_a_forge_s_domain_must_be_named(project, tmp_path):
    commits = ("Ann Example", "github.com", 2024), ("Bo Sample", "github.com", 2024)
    project.run("import", history(tmp_path, *commits))
    assert set(employers(project).values()) == {None}
    project.record("site.yaml", "organizations: {GitHub: [github.com]}")
    assert set(employers(project).values()) == {"GitHub"}


@pytest.mark.parametrize(
    "stated, shown",
    [("Folding@home", "Folding@home"), ("@acme", "acme"), ("bo@acme.example", "acme.example")],
)
def test_only_an_address_loses_what_stands_before_its_at_sign(project, stated, shown):
    project.developer("bo", f'name: Bo\norganization: "{stated}"')
    assert project.people()[0]["organization"] == shown
