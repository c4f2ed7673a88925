import csv
import io
import json
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markupsafe import escape
from support.markup import Markup
from support.project import Project
from support.records import commit, contribution, developer

from portfolio_gen.build.pipeline import build

BITS = [
    *"<>\"'&*_`[]()!#\\ \n",
    "</script>",
    "<!--/network-->",
    "]]>",
    "<evil evil=1>",
    "{{ 7*7 }}",
]
BITS += ["javascript:evil", "https://x.example/", "](", "a", "```\n", "> ", "- ", "&#106;"]
hostile = st.lists(st.sampled_from(BITS), max_size=12).map("".join)


@settings(max_examples=10)
@given(hostile)
@example("</script><!--/network-->")
def test_no_field_becomes_markup_in_any_file(extra):
    text = f"\"'><evil evil=1>{extra}x"
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        project = Project(Path(folder, "project"))
        patch.setenv("XDG_CACHE_HOME", str(project.cache))
        _fill(project, text)
        build(project.profiles, project.site, base_url="https://site.example/a&b'/")
        assert project.profile("ann")["name"] == text
        assert escape(text) in project.page("ann")
        for file in project.site.rglob("*.*"):
            if file.suffix in (".svg", ".xml"):
                assert not any("evil" in node.tag for node in ElementTree.parse(file).iter())
            elif file.suffix == ".html":
                found = Markup(file.read_text("utf-8"))
                assert "evil" not in found.tags and "evil" not in dict(found.attributes)
                assert found.tags.count("script") <= 2


def _fill(project, text):
    labels = {"languages": [text], "skills": [text + "s"]}
    fields = {
        "title": text,
        "why": text,
        "areas": [text],
        "quality": {"correctness": 1, "source": text},
    }
    commits = [
        commit(n, work=w, work_title=text + "w", **fields, **labels)
        for n, w in enumerate(("#1", text))
    ]
    name = "acme/\"'><evil evil=1>"
    work = contribution(
        name, [*commits, commit(5, "2025-08-01", role="reviewer", title=text)], **labels
    )
    work["months"][0]["summary"] = text
    url = "https://x.example/\"'><evil evil=1>"
    about = dict.fromkeys(("handle", "headline", "location", "organization", "summary"), text)
    about |= {
        "links": [{"url": url, "label": text}],
        "highlights": [{"title": text, "summary": text}],
    }
    for id in ("ann", "bo"):
        project.developer(id, developer(text, work, **about))
    project.record(f"repositories/{name}.yaml", json.dumps({"url": url, "description": text}))
    settings = dict.fromkeys(("title", "description", "footer"), text)
    settings["teams"] = {text: {"description": text, "members": ["ann", "bo"]}}
    project.record("site.yaml", json.dumps(settings))


def test_csv_cells_are_no_formulas(project):
    titles = ["=1+1", "+a", "-b", "@c", 'say "x", twice']
    work = [commit(n, title=title, languages=["C", "Go"]) for n, title in enumerate(titles)]
    project.developer("ann", developer("Ann", contribution("acme/engine", work)))
    table = project.run("export", "commits", "--format", "csv").stdout
    assert table.startswith("\ufeffdeveloper,")
    rows = list(csv.DictReader(io.StringIO(table[1:])))
    assert [row["title"] for row in rows] == ["'=1+1", "'+a", "'-b", "'@c", titles[-1]]
    assert (rows[0]["languages"], rows[0]["ai"]) == ("C; Go", "false")
    assert [row["title"] for row in project.rows()] == titles
