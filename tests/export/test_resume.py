import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from support.project import ROOT

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.narration import stamp

SCHEMA = json.loads((Path(__file__).parent / "json-resume/schema.json").read_bytes())
ANN = """\
name: Ann Example
emails: [ann@acme.example]
contributions:
  - repository: acme/engine
    months:
      - month: 2025-09
        commits: [{sha: a000001, date: 2025-09-03, title: Add a cache, kind: feature}]
      - month: 2026-01
        commits:
          - {sha: a000002, date: 2026-01-06, title: Add a warp drive, kind: feature, reverted: true}
"""


def resume(project, id="ann", *options):
    document = json.loads(project.run("export", "resume", id, *options).stdout)
    Draft7Validator(SCHEMA, format_checker=Draft7Validator.FORMAT_CHECKER).validate(document)
    assert not list(unknown_keys(document, SCHEMA))
    return document


def unknown_keys(value, schema):
    """The schema allows any key, so it would not notice a misspelt one."""
    if isinstance(value, dict):
        for key, item in value.items():
            known = schema["properties"].get(key)
            yield from unknown_keys(item, known) if known else [key]
    elif isinstance(value, list):
        for item in value:
            yield from unknown_keys(item, schema["items"])


@pytest.mark.parametrize("id", ["maren-okafor", "amara-diallo", "misaki-hayashi", "noor-haddad"])
def test_the_sample_is_valid(project, id):
    basics = resume(project, id, "--profiles", ROOT / "profiles")["basics"]
    assert basics["url"] == f"https://people.saltmarsh.example/developers/{id}/"


def test_a_name_alone_gives_no_empty_sections(project):
    project.developer("ann", "name: Ann")
    assert resume(project) == {"basics": {"name": "Ann"}}


def test_a_repository_is_a_project_with_its_delivered_work(project):
    project.developer("ann", ANN)
    project.record("repositories/acme/engine.yaml", "url: https://git.example/acme/engine")
    document = resume(project)
    (work,) = document["projects"]
    assert (work["name"], work["url"]) == ("acme/engine", "https://git.example/acme/engine")
    assert (work["startDate"], work["endDate"]) == ("2025-09", "2026-01")
    assert work["highlights"][0] == "Added a cache."
    assert "warp drive" not in json.dumps(document)


def test_only_a_published_address_is_given(project):
    project.developer("ann", ANN)
    assert "@" not in json.dumps(resume(project))
    project.developer("ann", ANN + "links: ['mailto:hi@ann.example', 'https://ann.example/']")
    basics = resume(project)["basics"]
    assert basics["email"] == "hi@ann.example"
    assert [link["url"] for link in basics["profiles"]] == ["https://ann.example/"]


def test_private_work_is_figures_only(project):
    project.developer("ann", ANN)
    project.record("repositories/acme/engine.yaml", "visibility: counts\ndescription: Moonshot")
    text = json.dumps(resume(project))
    assert "2 commits" in text
    assert not any(word in text for word in ("engine", "cache", "Moonshot"))


def test_markdown_becomes_plain_text(project):
    project.developer("ann", "name: Ann\nsummary: I tune **fast** `vector<int>` code.")
    assert resume(project)["basics"]["summary"] == "I tune fast vector<int> code."


def test_a_models_summary_is_marked(project):
    project.developer("ann", ANN)
    commit = Commit(sha="a000001", date="2025-09-03", title="Add a cache", kind="feature")
    story = {
        "model": "tiny-1",
        "request": "0" * 16,
        "basis": [stamp("acme/engine", commit)],
        "statements": [{"text": "Built a cache.", "commits": ["a000001"]}],
    }
    project.record("narrated/developers/ann.yaml", json.dumps({"summary": story}))
    assert resume(project)["basics"]["summary"] == "Built a cache. (Model-written, by tiny-1.)"


def test_the_link_to_the_page_is_the_one_that_the_site_has(project):
    project.developer("bo", "name: Bo")
    project.record("site.yaml", 'base_url: "https://x.example/team/#top"')
    basics = json.loads(project.run("export", "resume", "bo").stdout)["basics"]
    assert basics["url"] == "https://x.example/team/developers/bo/"
