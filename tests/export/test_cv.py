"""The PDFs are read back with poppler's tools."""

import re
import shutil
import subprocess

import pytest
from fontTools.ttLib import TTFont
from support.project import ROOT, put
from support.records import commit, contribution, developer

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")

ANN = """\
name: Ann Example
headline: Storage engineer
phone: +1 555 0199
links: ["mailto:ann@home.example?subject=Hi", {label: Blog, url: "https://www.ann.example/"}]
summary: I make **disks** quick.
experience:
  - {organization: Globex, title: Engineer, start: 2018, end: Feb 2022}
  - organization: Acme
    title: Staff engineer
    start: 2022-03
    end: present
    summary: "100% of #1 priority <tables>, $x$ @ref #panic() // kept"
    highlights: [Halved the `fsync` calls]
education: [{institution: Harbour University, degree: MSc, field: Physics, end: 2018}]
talks: [{title: Tides, date: 2024-05, url: "https://talks.example/tides"}]
cv_versions:
  default: {paper: Letter}
  research: {sections: [talks, education, work], leave_out: globex, headline: Physicist}
"""


def read(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def export(project, *options):
    """The text, the number of pages, and what was said."""
    said = project.run("export", "cv", "ann", *options).stderr
    text = read("pdftotext", "-raw", project.root / "ann.pdf", "-")
    return " ".join(text.split()), text.count("\f"), said


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text)


def test_a_cv_reads_in_order_with_working_links(project):
    project.developer("ann", ANN)
    project.record("site.yaml", "base_url: https://people.example/team")
    text, pages, said = export(project)
    assert (pages, "warning" in said) == (1, False)
    assert in_order(
        text,
        *("Ann Example", "ann@home.example +1 555 0199 ann.example", "I make disks quick."),
        "Staff engineer, Acme Mar 2022 – present",
        "100% of #1 priority <tables>, $x$ @ref #panic() // kept • Halved the fsync calls",
        *("Engineer, Globex 2018 – Feb 2022", "MSc in Physics", "Tides May 2024"),
    )
    pdf = project.root / "ann.pdf"
    assert re.search(r"Tagged: +yes.*\(letter\)", read("pdfinfo", pdf), re.S)
    assert set(re.findall(r"Annotation +(\S+)", read("pdfinfo", "-url", pdf))) == {
        *("mailto:ann@home.example?subject=Hi", "tel:+15550199", "https://www.ann.example/"),
        *("https://people.example/team/developers/ann/", "https://talks.example/tides"),
    }
    first = pdf.read_bytes()
    project.env |= {"TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "5", "PYTHONHASHSEED": "7"}
    export(project)
    assert pdf.read_bytes() == first


def test_a_version_chooses_and_orders(project):
    project.developer("ann", ANN)
    text, _, _ = export(project, "--for", "research")
    assert in_order(text, "Physicist", "Talks", "Education", "Experience", "Acme")
    assert "Globex" not in text and "disks" not in text
    assert "(letter)" in read("pdfinfo", project.root / "ann.pdf")
    export(project, "--paper", "A4")
    assert "(A4)" in read("pdfinfo", project.root / "ann.pdf")
    said = project.run("export", "cv", "ann", "--for", "reserch", status=1).stderr
    assert "did you mean research" in said


def test_what_git_gave_is_cut_and_what_was_written_is_not(project):
    work = [contribution(f"acme/r{n}", [commit(20 * n + i) for i in range(12)]) for n in range(8)]

    def export_with(jobs):
        experience = [{"title": f"Job {n}.", "summary": f"Point {n}."} for n in range(jobs)]
        more = {"experience": experience, "cv_versions": {"default": {"pages": 1}}}
        project.developer("ann", developer("Ann", *work, **more))
        text, pages, said = export(project)
        assert all(f"Job {n}. Point {n}." in text for n in range(jobs))
        return len(set(re.findall(r"acme/r\d", text))), pages, "never cut" in said

    assert export_with(1) == (8, 1, False)
    repositories, *rest = export_with(17)
    assert 0 < repositories < 8 and rest == [1, False]
    assert export_with(40)[1:] == (2, True)


def test_every_kind_of_markdown_keeps_its_words(project):
    summary = (
        "# w0\n\n*w1* ~~w2~~ [w3](https://a.example) [](https://b.example)  \nw4\n\n---\n\n"
        "3. w5\n   - w6\n4.\n\n> w7\n\n```\nw8\n```\n\n|w9|\n|-|\n\n|wa|wb|\n|-|-|\n|wc|\n\n"
        + "x"
        * 300
    )
    project.developer("ann", developer("Ann", summary=summary))
    text, _, _ = export(project)
    assert in_order(text, *(f"w{n:x}" for n in range(13)))
    assert "x" * 300 in text.replace(" ", "")


def test_many_scripts_need_no_font_and_a_missing_character_is_reported(project):
    project.developer("ann", "name: 王鑫 김민준 Ζωή Иван Nguyễn\nheadline: شكرا שלום हिन्दी ไทย")
    text, _, said = export(project)
    assert "王鑫 김민준 Ζωή Иван Nguyễn" in text and "warning" not in said

    project.developer("ann", "name: Ann ሀ\nheadline: 'Ships 🚀 often'")
    text, _, said = export(project)
    assert "no font has ሀ (U+1200), 🚀 (U+1F680)" in said and "Ann □ Ships often" in text

    font = TTFont(ROOT / "templates/typst/fonts/NotoSansThai-Regular.ttf")
    for table in font["cmap"].tables:
        table.cmap = {0x1200: table.cmap[0xE01]}
    for name in font["name"].names:
        name.string = "Mine"
    font.save(put(project.profiles / "fonts/mine.ttf", b""))
    text, _, said = export(project)
    assert "Ann ሀ" in text and "U+1200" not in said

    project.record("fonts/mine.ttf", "no font")
    assert "mine.ttf cannot be read" in project.run("export", "cv", "ann", status=1).stderr


def test_the_template_can_be_replaced(project):
    project.developer("ann", "name: Ann\nskills: [Go]\nextra: {motto: Onward}")
    style = '#import "theme/style.typ": *\n#let titles = titles + (skills: "Tools")'
    put(project.root / "mine/typst/style.typ", style)
    assert "Tools" in export(project, "--templates", "mine")[0]
    own = '#import "style.typ": data\n#set document(title: "CV")\n#data.extra.motto'
    put(project.root / "mine/typst/cv.typ", own)
    assert export(project, "--templates", "mine")[0] == "Onward"
    put(project.root / "mine/typst/cv.typ", "\n#nonsense")
    said = project.run("export", "cv", "ann", "--templates", "mine", status=1).stderr
    assert "cv.typ:2" in said and "nonsense" in said


def test_a_record_is_never_replaced_by_the_pdf(project):
    record = project.developer("ann", "name: Ann")
    project.run("export", "cv", "ann", "--output", record, status=1)
    assert record.read_text() == "name: Ann"


def test_private_and_hidden_repositories_stay_out_though_a_job_lists_them(project):
    names = ["acme/moonshot", "acme/rudder"]
    work = [
        contribution(name, [commit(n, title="Add a warp drive")]) for n, name in enumerate(names)
    ]
    job = {"title": "Pilot", "repositories": [*names, "Billing"]}
    project.developer("ann", developer("Ann", *work, experience=[job]))
    project.record("repositories/acme/moonshot.yaml", "visibility: counts\nlabel: Billing")
    project.record("repositories/acme/rudder.yaml", "visibility: hidden")
    text = export(project)[0]
    assert "Billing: 1 commit" in text
    assert not re.search(
        "moonshot|rudder|warp", text + project.run("export", "resume", "ann").stdout
    )
