"""A career on its owner's page, the published CV, and the pictures for shared links."""

import json
import re
import shutil
import subprocess
from itertools import count

import pytest
from markupsafe import Markup
from PIL import Image
from support.project import all_text, snapshot
from support.records import commit, contribution, developer

BASE = "https://acme.example/"
DAYS = ["2019-12-31", "2020-01-01", "2021-06-14", "2021-06-15", "2022-02-28", "2022-03-01"]
WORK = contribution("acme/engine", [commit(n, day) for n, day in enumerate(DAYS)])
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def text_of(pdf):
    made = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True)
    return " ".join(made.stdout.decode().split())


def commits_by_job(project, *periods):
    jobs = [
        {"title": f"Job {n}", "start": start, "end": end, "repositories": ["Acme/Engine"]}
        for n, (start, end) in enumerate(periods)
    ]
    project.developer("ann", developer("Ann", WORK, experience=jobs))
    project.run("build")
    section = project.page("ann").partition('id="experience"')[2].partition("</section>")[0]
    return [(int(n), int(c)) for n, c in re.findall(r"Job (\d).*?(\d+) commit", section, re.S)]


@pytest.mark.parametrize(
    "periods, counted",
    [
        ([("2020", "Feb 2022"), ("03/2022", "now")], [(1, 1), (0, 4)]),
        ([("2019", "2022"), ("2022-03", None)], [(1, 1), (0, 5)]),
        ([("2020", "2021-06-14"), ("15 June 2021", "2021")], [(1, 1), (0, 2)]),
    ],
)
def test_a_job_counts_the_work_of_its_own_dates_once(project, periods, counted):
    assert commits_by_job(project, *periods) == counted


@needs_poppler
def test_a_job_names_the_work_of_its_dates_as_its_owner_edited_it(project):
    titles = {
        "2019-05-01": "Add the tide tables",
        "2021-05-01": "Add a `<wind>` model",
        "2021-06-01": "Add the secret rudder",
        "2021-07-01": "Add the storm alerts",
    }
    commits = [
        commit(n, day, title=title, kind="feature", added=300)
        for n, (day, title) in enumerate(titles.items())
    ]
    fields = {
        "experience": [{"title": "Pilot", "start": "2021", "repositories": ["acme/engine"]}],
        "known_for": [
            {"subject": "Add the secret rudder", "hide": True},
            {"subject": "Add the storm alerts", "text": "Warned the harbour"},
        ],
    }
    project.developer("ann", developer("Ann", contribution("acme/engine", commits), **fields))
    project.run("build")
    project.run("export", "cv", "ann")
    job, _, open_source = text_of(project.root / "ann.pdf").partition("Open source")
    page = project.page("ann").partition('id="experience"')[2].partition("</section>")[0]
    (work,) = json.loads(project.run("export", "resume", "ann").stdout)["work"]
    for text in (job, Markup(page).striptags(), " ".join(work["highlights"])):
        assert "Added a <wind> model" in text and "Warned the harbour" in text
        assert "tide tables" not in text and "rudder" not in text
    assert "tide tables" in open_source
    assert "wind" not in open_source and "rudder" not in open_source


def test_dates_that_cannot_be_are_refused_on_their_lines(project):
    jobs = ["{title: A, start: 2020, end: 2019}", "{title: A, start: 2018-2020}", "{start: 2020}"]
    project.developer("ann", "name: Ann\nexperience:\n" + "".join(f"  - {job}\n" for job in jobs))
    said = project.run("check", status=1).stderr
    for expected in (":3: .*before the start", ":4: .*`start` and `end`", ":5: .*needs a title"):
        assert re.search(expected, said)


def test_a_person_without_commits_has_a_whole_page_and_text_stays_text(project):
    numbers = count()

    def evil():
        return f"<evil{next(numbers)}>"

    def entry(**fields):
        return [fields | {"location": evil(), "summary": evil(), "highlights": [evil()]}]

    fields = {
        "experience": entry(title=evil(), organization=evil()),
        "education": entry(institution=evil(), grade=evil()),
        "talks": entry(title=evil(), venue=evil(), skills=[evil()]),
        "roles": [evil()],
    }
    project.developer("ann", developer("Ann", **fields))
    project.run("build")
    page = project.page("ann")
    assert all(f"&lt;evil{n}&gt;" in page for n in range(next(numbers))) and "<evil" not in page
    assert 'class="stats"' not in page and "No work" not in page
    assert ">Repositories<" not in page + project.text("method.html")


@needs_poppler
def test_the_published_cv_has_no_phone_and_goes_when_it_is_withdrawn(project):
    record = "name: Ann\nphone: 555 0199\nawards: [{title: Best Gauge}]\n"
    project.developer("ann", record + "cv: true")
    project.run("build", "--base-url", BASE)
    text = text_of(project.site / "developers/ann/cv.pdf")
    assert "Best Gauge" in text and "acme.example/developers/ann" in text
    assert "555 0199" not in text + all_text(project.site)
    assert "0199" not in project.run("export", "resume", "ann").stdout
    assert 'href="cv.pdf"' in project.page("ann")
    assert 'href="developers/ann/cv.pdf"' in project.text("index.html")

    project.developer("ann", record)
    for listing in project.site.glob(".*"):  # Even if the list of built files is lost.
        listing.unlink()
    project.run("build")
    assert not [*project.site.rglob("*.pdf"), *project.site.rglob("*.png")]


def test_shared_links_have_pictures_that_are_drawn_once(project):
    project.developer("ann", developer("Ann " * 49, WORK, headline="長い" * 400))
    project.developer("bo", "name: Bo ሀ")
    assert "no font has ሀ" in project.run("build", "--base-url", BASE).stderr
    for page, picture in {
        "skills/index.html": "assets/share.png",
        "developers/ann/index.html": "developers/ann/share.png",
    }.items():
        assert f'"og:image" content="{BASE}{picture}"' in project.text(page)
        with Image.open(project.site / picture) as image:
            assert image.size == (1200, 630)
            image.verify()

    before = snapshot(project.site)
    project.record("site.yaml", "footer: Every page changes.")
    project.env["PYTHONPROFILEIMPORTTIME"] = "1"
    loaded = project.run("build", "--base-url", BASE).stderr
    assert " jinja2\n" in loaded and " typst\n" not in loaded

    project.developer("bo", "name: Bo")
    project.run("build", "--base-url", BASE, "--strict")
    changed = {path for path, data in snapshot(project.site).items() if data != before.get(path)}
    assert {path for path in changed if path.endswith(".png")} == {"developers/bo/share.png"}


@needs_poppler
def test_printing_drops_no_written_text_whatever_was_clicked(project, browser, tmp_path):
    commits = [commit(n, f"2024-{n + 1:02}-09", kind="fix", reverted=n == 3) for n in range(12)]
    work = contribution("acme/engine", commits)
    work["months"][0]["summary"] = "January. " * 60 + "The end of it."
    fields = {
        "highlights": [{"title": f"Highlight {n}."} for n in range(8)],
        "skills": [f"Skill {n}." for n in range(30)],
        "links": [{"url": "mailto:ann@home.example?subject=Hi", "label": "Mail"}],
    }
    project.developer("ann", developer("Ann", work, **fields))
    project.run("build")
    page, printed = browser.new_page(), []
    for anchor in ("", "#features"):
        page.goto((project.site / "developers/ann/index.html").as_uri() + anchor)
        page.pdf(path=tmp_path / "page.pdf")
        printed.append(text_of(tmp_path / "page.pdf"))
    page.context.close()
    assert printed[0] == printed[1]
    for words in ("The end of it.", "Highlight 7.", "Skill 29.", "ann@home.example"):
        assert words in printed[0]
    assert "mailto" not in printed[0] and "reverted" not in printed[0]
