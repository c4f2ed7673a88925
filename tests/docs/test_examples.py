"""The manual's commands, records and templates work as they are printed."""

import json
import re
import shutil
import sys

import pytest
import yaml
from support.git import BO, Repo, lines
from support.manual import PAGES, arguments, blocks, commands, inline
from support.project import Project, put

from portfolio_gen.cli.arguments import parser
from portfolio_gen.model.schema import RECORDS
from portfolio_gen.records.files.reading import parse_record

# These need a server, keep running, or need a real project. Other tests cover such commands.
NOT_RUN = re.compile(r"^(serve|sync|narrate)|https://(?!people)|--login|--help|armin-ronacher")
RESUME = '{"basics": {"name": "Di Fourth"}}'
RUN_ALL = """
import json, sys
from portfolio_gen.cli.main import main
for words in json.loads(sys.argv[1]):
    if main(words):
        sys.exit(f"failed: {words}")
"""


def run_all(project, examples):
    """In one process, because starting the program takes longer than most of these commands."""
    project.run(json.dumps(examples), command=[sys.executable, "-c", RUN_ALL])


def parses(words):
    try:
        parser().parse_args(words)
    except SystemExit as stop:
        return not stop.code
    return True


@pytest.mark.parametrize("page", PAGES)
def test_commands_parse(page):
    in_text = [arguments(token.content) for token in inline(page) if token.type == "code_inline"]
    assert not [words for words in (*commands(page), *filter(None, in_text)) if not parses(words)]


def test_the_list_of_commands_is_complete():
    names = re.findall(r"^    (\w+)", parser().format_help(), re.MULTILINE)
    listed = {token.content for token in inline("docs/commands.md") if token.type == "code_inline"}
    assert "import" in names and set(names) <= listed


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    """A project with the repositories and people that the examples name."""
    home = tmp_path_factory.mktemp("home")
    engine = Repo(home / "code/engine")
    engine.commit("Add a scheduler", {"scheduler.py": lines(90)}, date="2026-02-03T12:00Z")
    engine.commit("Add an exporter", {"exporter.py": lines(80, "e")}, BO, "2026-03-04T12:00Z")
    engine.git("tag", "v1.4.2")
    Repo(home / "work/billing").commit("Add invoices")
    project = Project(home / "portfolio")
    project.env["HOME"] = str(home)
    put(project.root / "resume.json", RESUME)
    put(project.root / "overrides/typst/style.typ", blocks("docs/cv.md", "typst")[0])
    project.run("import", engine.path)
    return project


def test_commands_run(manual, tmp_path):
    project = Project(tmp_path / "portfolio")
    project.env["HOME"] = home = manual.env["HOME"]
    shutil.copytree(manual.root, project.root, dirs_exist_ok=True)
    project.record("site.yaml", blocks("docs/reviews.md", "yaml")[0])
    examples = {tuple(words): None for page in PAGES for words in commands(page)}
    examples = [words for words in examples if not NOT_RUN.search(" ".join(words))]

    def order(words):
        """What takes people or repositories away runs after what needs them."""
        return words[0] == "remove", "--author" in words, words[0] == "hide"

    assert len(examples) > 20
    examples.sort(key=order)
    run_all(project, [[word.replace("~", home) for word in words] for words in examples])
    assert (project.root / "cv.pdf").read_bytes().startswith(b"%PDF")
    assert "scheduler" in project.page("ann-example")


def test_records_are_valid():
    examples = [(page, text) for page in PAGES for text in blocks(page, "yaml")]
    assert len(examples) > 15
    for page, text in examples:
        if text.startswith('{"month"'):  # A part of a record.
            text = f"contributions: [{{repository: a/b, months: [{text}]}}]"
        keys = set(yaml.safe_load(text))
        kinds = [kind for kind, model in RECORDS.items() if keys <= set(model.model_fields)]
        assert kinds, f"{page}: no record has the fields {keys}"
        if "contributions" in keys or "cv_versions" in keys:  # These examples leave the name out.
            text = text if "name" in keys else f"name: A\n{text}"
        problems = [parse_record(text.encode(), page, RECORDS[kind])[1] for kind in kinds]
        assert [] in problems, problems


def test_templates_render(manual):
    examples = blocks("docs/theme.md", "jinja")
    assert examples
    for number, source in enumerate(examples):
        name = "developer.html" if "theme/developer.html" in source else "pages/join-us.html"
        put(manual.root / f"look-{number}" / name, source)
    builds = [["build", "--strict", "--templates", f"look-{n}"] for n in range(len(examples))]
    run_all(manual, builds)
