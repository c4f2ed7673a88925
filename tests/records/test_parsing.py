"""A file as people really save or type it gives the same site as a clean one."""

import pytest
from support.project import Project, snapshot
from support.records import ANN

from portfolio_gen.model import parsing

CLEAN = ANN + "quality: {correctness: 90}\nlanguages: [C, Go]\n"
VARIANTS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "markers": f"---\n{CLEAN}...\n---\n",
    "comments": "# Me\n" + CLEAN.replace("\n", "  # a note\n").replace("1500  # a", "1500 #a"),
    "no-break-spaces": CLEAN.replace(" ", "\xa0"),
    "controls": CLEAN.replace("Ann Ex", "Ann\x1b\x7f Ex") + "\x1a",
    "escaped-controls": CLEAN.replace("Ann Example", '"Ann\\a Example"'),
    "empty-values": CLEAN + "summary:\nheadline: ''\nlinks: ~\nhighlights:\n  -\nhidden: No\n",
    "dates": CLEAN.replace("month: 2025-09", "month: Sep 2025").replace(
        "2025-09-03", "3 Sept 2025"
    ),
    "numbers": CLEAN.replace("1500", "1,500").replace(": 90}", ": 90%}"),
    "kind": CLEAN.replace("kind: feature", "kind: Feat"),
    "list-without-brackets": CLEAN.replace("[C, Go]", "C, Go").replace("[Testing]", "Testing"),
    "anchors": CLEAN.replace("skills: [Testing]", "skills: [&t Testing, *t]").replace(
        "{correctness: 90}", "{<<: {correctness: 90}}"
    ),
}


@pytest.fixture(scope="module")
def clean_site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("clean") / "project")
    project.developer("ann", CLEAN)
    project.run("build")
    return snapshot(project.site)


@pytest.mark.parametrize("name", VARIANTS)
def test_the_same_site(project, clean_site, name):
    project.record("developers/Ann.YML", VARIANTS[name])
    project.run("build", "--strict")
    assert snapshot(project.site) == clean_site


def test_values_stay_text(project):
    project.developer("ann", ANN.replace("Ann Example", "No").replace("Testing", "3.10, 1:30, 1e3"))
    (ann,) = project.people()
    assert (ann["name"], ann["skills"]) == ("No", ["3.10", "1:30", "1e3"])
    assert project.rows()[0]["sha"] == "0123456"


@pytest.mark.parametrize(
    "read, typed, clean",
    [
        *[(parsing.month, t, "2025-09") for t in ("2025-9", "2025/09", "09/2025", "2025-09-01")],
        *[(parsing.month, t, "2025-09") for t in ("september 2025", "Sept 2025")],
        (parsing.month, "June 2025", "2025-06"),
        *[(parsing.day, t, "2025-09-13") for t in ("2025/9/13", "13.09.2025", "9/13/2025")],
        (parsing.day, "Sep 13th, 2025", "2025-09-13"),
        (parsing.day, "2025-09-13T23:30:00-08:00", "2025-09-13"),
        *[(parsing.count, t, 2432) for t in ("2,432", "2 432", "2_432", "+2432", "2432.0")],
        *[(parsing.score, t, 93.4) for t in ("93.4", "93,4", "93.4 %", "93.4/100")],
        (parsing.url, "acme.example/ann", "https://acme.example/ann"),
        (parsing.link, "tel:+1 555 0100", "tel:+1-555-0100"),
        (parsing.link, "mailto:a@b.example?subject=A job", "mailto:a@b.example?subject=A%20job"),
        (parsing.colour, "#0AF", "#00aaff"),
        (parsing.address, "Ann <Ann@Acme.example>", "ann@acme.example"),
    ],
)
def test_ordinary_spellings(read, typed, clean):
    assert read(typed) == clean


@pytest.mark.parametrize(
    "read, typed",
    [
        *[(parsing.day, t) for t in ("2025", "20250901", "03/04/2025", "2025-02-30", "3/4/25")],
        *[(parsing.month, t) for t in ("2025", "2025-13", "202509", "Sep 25")],
        *[(parsing.count, t) for t in ("2.432", "2.000", "-1", "1.5", "1,23", "9" * 5000)],
        *[(parsing.score, t) for t in ("101", "nan", "-3")],
        *[
            (parsing.url, t)
            for t in ("javascript:alert(1)", "https://u:t@x.example", "//x.example")
        ],
        *[(parsing.link, t) for t in ("tel:", "tel:call me", "mailto:ann", "mailto:?to=a")],
        *[(parsing.repository, t) for t in ("a//b", "../b", "a/.", "https://x.example/a/b")],
    ],
)
def test_ambiguous_or_wrong_values_are_refused(read, typed):
    with pytest.raises(ValueError, match=r"[Ww]rite|remove"):
        read(typed)
