"""Two promises that hold for every page, picture, feed and export of an imported history."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from support.git import ANN, BO, Repo, lines
from support.markup import Markup
from support.outputs import assert_links_resolve, every_output, pdf_text
from support.project import Project

# Markup of HTML, Markdown, Jinja, Typst and a terminal. Git allows less in a name and in a tag.
TITLE = "\"'><evil evil=1> ]]> **b** [a](//evil.example) {{ 7*7 }} #panic() $x$ \x1b[2J a|b"
NAME = '=Ann "&amp; **b** [a](evil) #panic() $x$ a|b'
FOLDER, TAG = "gauges\"'><evil evil=1>**b**", "a\"'><evil>`&/v1.0.0"


def add_component(repo, folder, title, by=ANN):
    for number in range(6):
        files = {f"{folder}/part{number % 3}.py": lines(60 + 30 * number, f"n{repo.count}")}
        repo.commit(f"Add {title} {number}", files, by=by)


def test_text_from_git_stays_text(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    add_component(repo, "tides", "tides", by=BO)
    repo.git("tag", "v0.9.0")
    add_component(repo, FOLDER, TITLE, by=f"{NAME} <ann@acme.example>")
    for tag in (TAG, "v1.0.0"):
        repo.git("tag", "-am", TITLE, tag)
    job = {"title": TITLE, "organization": TITLE, "repositories": ["acme/engine"]}
    record = {"name": NAME, "emails": ["ann@acme.example"], "headline": TITLE, "cv": True}
    project.developer("ann", json.dumps(record | {"experience": [job]}))
    project.record("site.yaml", json.dumps({"teams": {FOLDER: ["ann", "bo-sample"]}}))
    project.run("import", repo.path)
    outputs = every_output(project, "ann", FOLDER, "engine", "gauges")

    assert_links_resolve(project.site)
    with_markup = set()
    for name, content in outputs.items():
        ending, text = name.rpartition(".")[2], content.decode(errors="replace")
        if ending == "png":
            assert Image.open(io.BytesIO(content)).size == (1200, 630)
        elif ending == "pdf":
            text = " ".join(pdf_text(content).split())
            assert NAME in text and "**b** [a](//evil.example) {{ 7*7 }} #panic() $x$" in text
        elif ending in ("svg", "xml"):
            nodes = ElementTree.fromstring(content).iter()
            assert not any("evil" in (node.tag.rpartition("}")[2], *node.attrib) for node in nodes)
        elif ending == "json":
            json.loads(text)
        elif ending == "csv":
            assert not any(cell[:1] == "=" for row in csv.reader(io.StringIO(text)) for cell in row)
        elif ending in ("html", "md"):
            markdown = MarkdownIt("commonmark").enable("table")
            found = Markup(markdown.render(text) if ending == "md" else text)
            assert "evil" not in (*found.tags, *dict(found.attributes)), name
            assert ending == "html" or "strong" not in found.tags, name
            links = (value for key, value in found.attributes if key in ("href", "src"))
            assert not [link for link in links if link.startswith(("evil", "//"))], name
        if ending != "png" and "woff" not in ending:
            assert "\x1b" not in text, name
            with_markup |= {name} if re.search(r"evil|panic|b\*\*|=Ann", text) else set()
    wanted = "release-a", "components.html", "teams/", "feed.xml", "card.svg", "contributors.svg"
    assert [part for part in wanted if not any(part in name for name in with_markup)] == []
    assert {name for name in outputs if "/" not in name} <= with_markup


def outputs_with(folder, secret, how):
    """A hidden person, a private repository and a hidden one, all of whose words hold `secret`."""
    project, engine = Project(folder / "project"), Repo(folder / "engine")
    person = f"{secret.title()} Third"
    id, signature = f"{secret}-third", f"{person} <cy@{secret}.example>"
    add_component(engine, "tides", "tides", by=BO)
    add_component(engine, "gauges", "gauges")
    for tag in ("v1.0.0", f"{id}/v2.0.0"):
        engine.git("tag", "-am", "Release", tag)
    add_component(engine, "gauges", secret, by=signature)
    vault, shut = Repo(folder / f"{secret}-vault"), Repo(folder / f"{secret}-shut")
    for repo in (vault, shut):
        add_component(repo, f"gauges_{secret}", f"{secret} {repo.path.name[-4:]}")
        repo.git("tag", f"{secret}/v3.0.0")

    project.run("import", engine.path, vault.path, shut.path)
    project.record(f"repositories/acme/{shut.path.name}.yaml", "visibility: hidden")
    if how == "commands":
        project.run("import", vault.path, "--private")
        project.run("hide", id)
    else:
        project.record(f"repositories/acme/{vault.path.name}.yaml", "visibility: counts")
        project.developer(id, f"name: {person}\nhidden: true")
    names = [f"acme/{repo.path.name}" for repo in (engine, vault, shut)]
    job = {"title": "Engineer", "repositories": names}
    project.developer("ann-example", json.dumps({"name": "Ann", "cv": True, "experience": [job]}))
    project.record("site.yaml", f"teams: {{Tides: [ann-example, bo-sample, {id}]}}")
    outputs = every_output(project, "ann-example", "Tides", "engine", "gauges")
    assert_links_resolve(project.site)
    return outputs


@pytest.mark.parametrize("how", ["commands", "records"])
def test_no_output_depends_on_a_secret(tmp_path, how):
    """So it is in none of them: not in a picture, a PDF, a file's name or an order."""
    one, other = (
        outputs_with(tmp_path / secret, secret, how) for secret in ("aardvark", "zeppelin")
    )
    assert one.keys() == other.keys()
    assert [name for name in one if one[name] != other[name]] == []
    assert b"Ann" in one["who.txt"] and "site/developers/ann-example/share.png" in one
