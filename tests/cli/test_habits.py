import os
import re
import shlex
import shutil
import subprocess

import pytest

from portfolio_gen import __version__
from portfolio_gen.cli.arguments import parser

COMMANDS = [
    *("", "init", "import", "check", "build", "serve", "narrate", "schema", "completion"),
    *("who", "export", "export commits", "export resume", "export review"),
]
posix = pytest.mark.skipif(os.name != "posix", reason="needs terminals and pipes of POSIX")


@pytest.fixture
def closed_pipe(project):
    project.env.pop("PYTHONUNBUFFERED", None)
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_version(project):
    assert project.run("--version").stdout == f"portfolio-gen {__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_that_parse(project, command):
    examples = project.run(*command.split(), "--help").stdout.partition("examples:\n")[2]
    assert examples
    for example in examples.splitlines():
        program, *words = shlex.split(re.split(r"  | >", example.strip())[0])
        assert program == "portfolio-gen"
        assert parser().parse_args(words).module.startswith(command.replace(" ", "_"))


def test_help_loads_no_library(project):
    project.env["PYTHONPROFILEIMPORTTIME"] = "1"
    loaded = project.run("--help").stderr
    assert "argparse" in loaded
    assert not re.search(r"\| +(pydantic|jinja2|yaml|msgspec|shtab|watchfiles)\b", loaded)


@pytest.mark.parametrize(
    "words",
    ["bild", "export", "serve --port 70000", "init --shards 0", "export review a --since x"],
)
def test_wrong_usage_is_status_2(project, words):
    done = project.run(*words.split(), status=2)
    assert "error:" in done.stderr and not done.stdout


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not installed")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("bu", "build"),
        ("export rev", "review"),
        ("init --ci gitl", "gitlab"),
        ("build --base", "--base-url"),
        ("build --output prof", "profiles"),
        ("import prof", "profiles"),
    ],
)
def test_bash_completes(project, typed, offered):
    script = project.run("completion", "bash").stdout
    script += f"""
        COMP_WORDS=(portfolio-gen {typed}); COMP_CWORD={len(typed.split())}
        _shtab_portfolio_gen; echo "${{COMPREPLY[@]}}"
    """
    done = subprocess.run(["bash"], input=script, cwd=project.root, capture_output=True, text=True)
    assert done.stdout.split() == [offered]


@pytest.mark.parametrize("shell", ["zsh", "tcsh"])
def test_other_shells_get_a_script(project, shell):
    assert "install-from" in project.run("completion", shell).stdout


@pytest.mark.parametrize("words", ["--quiet build", "build -q", "check -q", "init -q --ci none"])
def test_quiet_says_nothing_when_all_is_well(project, words):
    project.developer("ann", "name: Ann")
    done = project.run(*words.split())
    assert done.stdout == done.stderr == ""


def test_quiet_still_shows_problems(project):
    project.developer("ann", "name: Ann\nskils: [Go]")
    assert "ann.yaml:2: skils" in project.run("check", "-q", status=1).stderr


@posix
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_in_a_terminal_unless_no_color(project, no_color, coloured):
    project.developer("ann", "skills: [Go]")
    project.env["NO_COLOR"] = no_color
    screen, terminal = os.openpty()
    with project.start("check", stderr=terminal) as process:
        assert process.wait() == 1
    shown = os.read(screen, 4096)
    os.close(screen), os.close(terminal)
    assert b"ann.yaml" in shown
    assert (b"\x1b[" in shown) is coloured


def test_no_colour_in_a_pipe(project):
    project.developer("ann", "skills: [Go]")
    project.env.pop("NO_COLOR", None)
    assert "\x1b" not in project.run("check", status=1).stderr


@posix
@pytest.mark.parametrize(
    "words",
    ["--help", "--version", "schema", "completion bash", "export commits", "export review ann"],
)
def test_a_closed_pipe_ends_quietly(project, closed_pipe, words):
    project.developer("ann", "name: Ann")
    assert project.run(*words.split(), stdout=closed_pipe).stderr == ""


@posix
@pytest.mark.parametrize(("record", "status"), [("name: Ann", 0), ("skills: [Go]", 1)])
def test_unread_messages_do_not_change_the_status(project, closed_pipe, record, status):
    project.developer("ann", record)
    with project.start("build", stderr=closed_pipe) as process:
        assert process.wait() == status


@pytest.mark.parametrize(("export", "typed"), [("resume", "ann-exmaple"), ("review", "ann")])
def test_an_unknown_id_gets_a_suggestion(project, export, typed):
    project.developer("ann-example", "name: Ann Example")
    done = project.run("export", export, typed, status=1)
    assert re.search("did you mean .?ann-example", done.stderr) and not done.stdout


@pytest.mark.parametrize("export", ["resume", "review"])
def test_a_hidden_person_is_neither_exported_nor_suggested(project, export):
    project.developer("ann-example", "name: Ann Example\nhidden: true")
    project.developer("ann-examples", "name: Ann Examples")
    done = project.run("export", export, "ann-example", status=1)
    assert "is hidden" in done.stderr and "did you mean" not in done.stderr and not done.stdout
    (project.profiles / "developers/ann-examples.yaml").unlink()
    assert "ann-example" not in project.run("export", export, "ann", status=1).stderr
