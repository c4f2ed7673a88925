"""Every problem is reported in one run, with its file, line, field and advice."""

import json
import re

import jsonschema
import pytest
import yaml
from support.project import ROOT, put
from support.records import ANN

TITLE = "Add the café parser"
COMMIT = "contributions.0.months.0.commits.0"
CASES = {
    "misspelt": (ANN.replace("skills", "skils"), "2: skils: unknown field; did you mean skills?"),
    "twice": (ANN + "name: Bo\n", "14: name: this key appears twice"),
    "no-such-day": (ANN.replace("09-03", "09-31"), f"9: {COMMIT}.date: '2025-09-31' is not in"),
    "other-month": (ANN.replace("09-03", "10-03"), f"9: {COMMIT}.date: 2025-10-03 is outside"),
    "ambiguous": (
        ANN.replace("2025-09-03", "03/09/2025"),
        f"9: {COMMIT}.date: '03/09/2025' is amb",
    ),
    "hash": (ANN.replace(TITLE, "Fix #123 crash"), f"10: {COMMIT}.title: # starts a comment"),
    "work": (ANN + "            work: #37\n", f"14: {COMMIT}.work: # starts a comment"),
    "star": (ANN.replace(TITLE, "*args handling"), f"10: {COMMIT}.title: [*] starts an alias"),
    "ampersand": (ANN.replace(TITLE, "&mut borrows"), f"10: {COMMIT}.title: & starts an anchor"),
    "bang": (ANN.replace(TITLE, "!important rules"), f"10: {COMMIT}.title: ! starts a YAML tag"),
    "brackets": (ANN.replace(TITLE, "[WIP]"), f"10: {COMMIT}.title: expected one value"),
    "colon": (ANN.replace(TITLE, "fix: crash"), "10: .*put the whole value in quotes"),
    "comma": (ANN + "    totals: {lines: 2,432}\n", "14: .*inside { } a comma ends a value"),
    "tab": (ANN.replace("    months", "\tmonths"), "5: .*indent with spaces"),
    "fence": (f"```yaml\n{ANN}```\n", "1: .*remove the ``` lines"),
    "hash-in-list": ("name: A\nskills:\n  - Issue #1 triage\n", "3: skills.0: # starts a comment"),
    "hash-below": ("name: A\nsummary: Fixed\n  #12 too\n", "2: summary: # starts a comment on the"),
    "hash-in-text": ("name: A\nsummary: Cut the # of bugs\n", "2: summary: # starts.*warning"),
    "two-bangs": (ANN.replace(TITLE, "!!value coercion"), f"10: {COMMIT}.title: ! starts"),
    "year": ("name: A\ncontributions: [{repository: a, months: [{month: 0025-09}]}]", "2: .*1950"),
    "open-quote": (ANN.replace(TITLE, '"Add'), "10: .*close the quote"),
    "no-title": (ANN.replace(f"title: {TITLE}", "ai: no"), f"8: {COMMIT}.title: this field is req"),
    "no-name": ("", "1: name: this field is required"),
    "a-list": ("- name: Ann\n", "1: expected fields like"),
    "sha": (ANN.replace("0123456", "12345"), f"8: {COMMIT}.sha: '12345' is not a commit's hash"),
    "kind": (ANN.replace(": feature", ": featrue"), f"11: {COMMIT}.kind: .*did you mean feature"),
    "too-few": (ANN + "        totals: {commits: 0}\n", "14: .*0 is fewer than the 1 listed"),
    "same-commit": (
        ANN + "          - {sha: 0123456a, date: 2025-09-04, title: Again}\n",
        "14: .*listed twice",
    ),
    "script-link": (
        ANN + "links:\n  - javascript:alert(1)\n",
        "15: links.0.url: this is not a web",
    ),
    "latin-1": (ANN.encode("latin-1"), "10: this is not UTF-8"),
    "two-documents": (ANN + "---\nname: Bo\n", r"\d+: a second document"),
    "no-avatar": (ANN + "avatar: ann.png\n", "14: avatar: this is not a file inside"),
    "surrogate": ('name: "A \\ud800"\n', "1: name: this is not valid YAML"),
}


def test_each_problem_once_and_all_in_one_run(project):
    for name, (content, _) in CASES.items():
        project.developer(name, content)
    said = project.run("check", status=1).stderr.splitlines()
    for name, (_, expected) in CASES.items():
        (line,) = (line for line in said if f"/{name}.yaml:" in line)
        assert re.search(f"{name}.yaml:{expected}", line), line


def test_a_bad_field_does_not_hide_problems_across_fields(project):
    more = "          - {sha: xyz, date: 2025-09-04, title: B}\n"
    more += "          - {sha: abcdef0, date: 2025-11-04}\n"
    project.developer("ann", ANN.replace(": feature", ": nonsense") + more)
    said = project.run("check", status=1).stderr
    assert re.findall(r"yaml:(\d+): \S+\.(\w+):", said) == [
        ("11", "kind"),
        ("14", "sha"),
        ("15", "date"),
        ("15", "title"),
    ]


def test_a_title_that_may_be_cut_by_a_comment_warns(project):
    project.developer("ann", ANN.replace(TITLE, "Escape the # sign"))
    assert "ann.yaml:10" in project.run("check").stderr
    project.run("check", "--strict", status=1)
    project.run("build", "--strict", status=1)
    assert not project.site.exists()


def test_a_sentence_with_a_number_sign_is_kept_whole_with_a_warning(project):
    project.developer("ann", ANN.replace(TITLE, "Fix #123 and #4 in C#  # private note"))
    assert "ann.yaml:10" in project.run("check", "--strict", status=1).stderr
    assert project.rows()[0]["title"] == "Fix #123 and #4 in C#"


def test_a_token_in_an_address_is_not_repeated(project):
    project.record("repositories/acme/engine.yaml", "url: https://ci:SECRET@git.example/a/b\n")
    said = project.run("check", status=1).stderr
    assert "engine.yaml:1: url:" in said and "SECRET" not in said


def test_records_in_the_wrong_place_are_not_passed_over(project):
    project.developer("ann", ANN)
    project.record("developers/Ann.yml", ANN)
    project.record("developers/bo.yaml.txt", ANN)
    project.record("repository/acme/engine.yaml", "visibility: hidden\n")
    project.record("cy.yaml", ANN)
    project.record("developers/.#ann.yaml", "an editor's lock")
    said = project.run("check", status=1).stderr
    for expected in ("same id", "bo.yaml.txt", "did you mean repositories", "cy.yaml"):
        assert expected in said
    assert ".#ann" not in said


@pytest.mark.parametrize("field", ["avatar", "logo", "css"])
def test_files_outside_the_profiles_are_never_published(project, field):
    ending = "css" if field == "css" else "png"
    secret = put(project.root / f"secret.{ending}", "secret")
    (project.profiles / f"link.{ending}").symlink_to(secret)
    (project.profiles / f"inner.{ending}").symlink_to(project.developer("ann", ANN))
    for path in (f"../secret.{ending}", secret, f"link.{ending}", f"inner.{ending}"):
        if field == "avatar":
            project.developer("ann", f"{ANN}avatar: {path}\n")
        else:
            project.record("site.yaml", f"{field}: {path}\n")
        assert f" {field}: " in project.run("build", status=1).stderr
    assert not project.site.exists()


def test_a_record_that_links_outside_is_not_read(project):
    project.developer("ann", ANN)
    (project.profiles / "developers/bo.yaml").symlink_to(put(project.root / "x", "secret: word"))
    said = project.run("check", status=1).stderr
    assert "bo.yaml" in said and "secret" not in said


def test_an_svg_with_a_script_is_refused(project):
    project.record("ann.svg", '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>')
    project.developer("ann", ANN + "avatar: ann.svg\n")
    assert "holds scripts" in project.run("check", status=1).stderr


@pytest.mark.parametrize(
    "record, pattern",
    [("developer", "developers/*"), ("repository", "repositories/*/*"), ("site", "site.yaml")],
)
def test_the_schema_describes_every_field_and_accepts_the_sample(project, record, pattern):
    schema = json.loads(project.run("schema", record).stdout)
    for model in (schema, *schema.get("$defs", {}).values()):
        assert all(field["description"] for field in model["properties"].values())
    files = list((ROOT / "profiles").glob(pattern))
    assert files
    for file in files:
        as_json = json.dumps(yaml.safe_load(file.read_bytes()), default=str)
        jsonschema.validate(json.loads(as_json), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"name": "Ann", "skils": []}, schema)


TYPED = """\
name: Ann Example
headline: "Compiler engineer"
# a comment

location: Oslo
skills: [Go, Rust]
languages:
  - C
  - Zig
links:
  - {label: Blog, url: "https://ann.example/"}
summary: |
  I build gauges.
  They measure: tides
highlights:
  - title: The parser
    summary: 'It is quick'
  - title: The cache
quality:
  correctness: 90
handle: ann
"""
SLIPS = [
    ("name: ", "name:", "space after the colon"),
    ("name: ", "name ", "put a colon"),
    ("headline: ", "headline:", "space after the colon"),
    ("location: ", "location ", "put a colon"),
    ("location: ", "location = ", "plain colon"),
    ("location: ", "location：", "plain colon"),
    ("location: ", " location: ", "indentation"),
    ("handle: ", "handle:", "space after the colon"),
    ("handle: ", "handle: @", "in quotes"),
    ("languages:", "languages", "put a colon"),
    ("highlights:", "highlights", "put a colon"),
    ("summary: |", "summary |", "put a colon"),
    ("summary: |", "summary:|", "space after the colon"),
    ("  I build", "I build", "indent the text"),
    ("title: The parser", "title:The parser", "space after the colon"),
    ("title: The parser", "title The parser", "put a colon"),
    ("title: The cache", "title The cache", "a colon and a space"),
    ("title: The parser", "title: Parser: part two", "holds a colon"),
    ("summary: 'It", "summary:'It", "space after the colon"),
    ("    summary: 'It", "   summary: 'It", "indentation"),
    ("correctness: ", "correctness:", "a colon and a space"),
    ("- Zig", "-Zig", "space after the -"),
    ("- C\n  - Zig", "-C\n  -Zig", "space after the -"),
    ("- C", "-C", "space after the -"),
    ("- title: The parser", "-title: The parser", "space after the -"),
    ('engineer"', "engineer", "close the quote"),
    ('"Compiler engineer"', '"Compiler" engineer', "whole value in quotes"),
    ('"Compiler engineer"', '"The "best" engineer"', "single quotes"),
    ('"Compiler engineer"', '"In C:\\dos"', "single quotes"),
    ("quick'", "quick", "close the quote"),
    ("It is", "It's", "double quotes"),
    ('example/"}', "example/}", "close the quote"),
    ('example/"}', 'example/"', "close the bracket"),
    ("Rust]", "Rust", "close the bracket"),
    ("label: Blog", "label:Blog", "space after the colon"),
    ("Blog, ", "Blog ", "comma between"),
    ('url: "', 'url:"', "space after the colon"),
]


def test_a_slip_is_reported_on_its_line_with_its_correction(project):
    for number, (right, wrong, _) in enumerate(SLIPS):
        project.developer(f"slip-{number}", TYPED.replace(right, wrong, 1))
    said = project.run("check", status=1).stderr
    for number, (right, wrong, advice) in enumerate(SLIPS):
        line = TYPED[: TYPED.index(right)].count("\n") + 1
        (found,) = re.findall(rf"slip-{number}\.yaml:(\d+): (.*)", said)
        assert int(found[0]) == line and advice in found[1], (wrong, found)
