import json

import pytest
import yaml
from support.outputs import pdf_text
from support.project import ROOT, Project, all_text, put, snapshot

RESUME = {
    "basics": {
        "name": "Zoë O'Neil",
        "label": "No: really #1",
        "image": "https://zoe.example/me.png",
        "phone": "555 0100",
        "website": "zoe.example",
        "summary": "One.\r\n\r\nTwo\u0007.",
        "location": {"address": "1 Quay Street", "city": "Hull", "countryCode": "GB"},
        "profiles": [{"network": "Bad", "url": "javascript:alert(1)"}, {"username": "zoe"}],
    },
    "work": [
        {"company": "Acme", "position": "Engineer", "startDate": "2020-01-15", "endDate": ""},
        {"name": "Globex", "startDate": 2015, "endDate": "soon", "highlights": "Shipped, twice"},
        "nonsense",
    ],
    "education": [{"area": "Physics"}],
    "skills": [{"name": "Go"}, {"name": "Web", "level": "High", "keywords": ["CSS", "Go"]}],
    "languages": [{"language": "Welsh", "fluency": "native"}],
    "references": [{"name": "Bo", "reference": "Good."}],
}


def start(project, resume, status=0):
    content = resume if isinstance(resume, bytes) else json.dumps(resume)
    file = put(project.cache / "resume.json", content)
    return project.run("init", "--ci", "none", "--resume", file, status=status).stderr


def test_what_cannot_be_carried_over_is_named(project):
    said = start(project, json.dumps(RESUME).encode("utf-16"))
    (record,) = project.profiles.glob("developers/*")
    assert yaml.safe_load(record.read_bytes()) == {
        "name": "Zoë O'Neil",
        "starter": True,
        "headline": "No: really #1",
        "location": "Hull, GB",
        "phone": "555 0100",
        "summary": "One.\n\nTwo.",
        "links": [{"url": "zoe.example"}],
        "experience": [
            {"organization": "Acme", "title": "Engineer", "start": "2020-01-15"},
            {"organization": "Globex", "highlights": ["Shipped, twice"]},
        ],
        "skills": ["Go", "CSS"],
        "spoken_languages": ["Welsh (native)"],
    }
    assert {line.strip().partition(":")[0] for line in said.split("Next")[0].split("\n  ")[1:]} == {
        *("basics.image", "basics.location.address", "basics.profiles.username", "work"),
        *("skills.name", "skills.level", "references.name", "references.reference"),
        *("basics.profiles.0.url", "work.1.endDate", "work.1.startDate", "education.0.institution"),
    }
    project.run("check", "--strict")

    before = snapshot(project.root)
    assert "never replaced" in start(project, RESUME, status=1)
    assert snapshot(project.root) == before


@pytest.mark.parametrize(
    "content",
    [b"name: Ann", b"[1]", b'{"basics": 1}', b"%PDF-1.7\xff\xfe", b"[" * 100_000],
    ids=range(5),
)
def test_another_file_is_refused_before_anything_is_written(project, content):
    assert "is not a JSON Resume" in start(project, content, status=1)
    assert not snapshot(project.root)


@pytest.mark.parametrize("id", ["maren-okafor", "noor-haddad"])
def test_a_resume_comes_back_as_it_went_out(project, tmp_path, id):
    out = json.loads(project.run("export", "resume", id, "--profiles", ROOT / "profiles").stdout)
    other = Project(tmp_path / "other")
    start(other, out)
    back = json.loads(other.run("export", "resume", id).stdout)
    for section in out.keys() - {"basics", "projects"}:
        assert back[section] == out[section]
    assert {p["name"] for p in back["projects"]} == {p["name"] for p in out["projects"]}
    assert [p for p in back["projects"] if p.get("type") == "talk"] == [
        p for p in out["projects"] if p.get("type") == "talk"
    ]


def test_the_mail_address_reaches_the_cv_and_not_the_site(project):
    start(project, {"basics": {"name": "Di Fourth", "email": "di@home.example"}})
    record = project.profiles / "developers/di-fourth.yaml"
    put(record, record.read_text() + "cv: true\n")
    project.run("build")
    project.run("export", "cv", "di-fourth")
    assert "di@home.example" in pdf_text((project.root / "di-fourth.pdf").read_bytes())
    assert '"email": "di@home.example"' in project.run("export", "resume", "di-fourth").stdout
    offered = pdf_text((project.site / "developers/di-fourth/cv.pdf").read_bytes())
    assert "home.example" not in all_text(project.site) + offered


def test_a_list_that_is_too_long_keeps_its_first_entries(project):
    papers = [{"name": f"Paper {number}"} for number in range(250)]
    put(project.root / "cv.json", json.dumps({"basics": {"name": "Bo"}, "publications": papers}))
    said = project.run("init", "--resume", "cv.json").stderr
    record = yaml.safe_load((project.profiles / "developers/bo.yaml").read_bytes())
    assert len(record["publications"]) == 200 and "publications: all after the first 200" in said
