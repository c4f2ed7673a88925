"""Work grows no faster than the input. Calls and memory are counted, never time."""

import pstats
import shutil
import string
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.git import Repo
from support.project import ROOT

from portfolio_gen.render.markdown import to_html
from portfolio_gen.render.markdown_rules import safe_converter


def calls(project, *args):
    """How often a command called each function, by the names of its file and of itself."""
    file = project.root.parent / "calls"
    profiled = sys.executable, "-m", "cProfile", "-o", str(file), "-m", "portfolio_gen"
    project.run(*args, command=profiled)
    found = pstats.Stats(str(file)).stats.items()
    return {(Path(path).name, name): n[1] for (path, _, name), n in found}


def test_a_refresh_does_not_compare_each_repository_with_every_other(project, tmp_path):
    count = 24
    for number in range(count):
        Repo(tmp_path / f"all/r{number}").commit(f"Add parser {number}")
    project.run("import", tmp_path / "all", "--author", "ann@acme.example")
    made = calls(project, "import")
    comparing = [n for (file, _), n in made.items() if file in ("relations.py", "folders.py")]
    assert count <= max(comparing) <= 10 * count


def test_a_repository_is_not_encoded_again_for_each_of_its_people(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.grow(40, people=20)
    for number in range(30):
        repo.git("tag", f"v1.{number}", f"HEAD~{29 - number}")
    project.run("import", repo.path)
    project.run("build")
    assert 30 <= calls(project, "build")["cache.py", "_as_plain"] < 30 * 20


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
def test_many_coauthors_fit_in_little_memory(project, tmp_path):
    import resource

    repo = Repo(tmp_path / "engine")
    names = "".join(f"Co-authored-by: Helper Number{n} <h{n}@acme.example>\n" for n in range(600))
    for number in range(40):
        repo.commit(f"Add parser {number}\n\n{names}")
    limit = resource.RLIMIT_DATA, (400 << 20, 400 << 20)
    project.run("import", repo.path, preexec_fn=lambda: resource.setrlimit(*limit))
    assert len(list(project.profiles.glob("imported/*/developers/*"))) == 601


def test_imported_files_never_need_the_yaml_parser(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit(r"Add a parser for \b and \u{47} in naïve text")
    project.run("import", repo.path)
    assert ("yaml_loader.py", "load") not in calls(project, "check")
    assert project.rows()[0]["title"] == r"Add a parser for \b and \u{47} in naïve text"


def test_a_mistyped_id_reads_only_the_people_near_it(project):
    project.developer("ann-examples", "name: Ann Examples\n")
    project.developer("ann-example", "name: Ann Example\nhidden: true\n")
    project.developer("zoe", "name: [never read")
    said = project.run("export", "resume", "ann-exampel", status=1).stderr
    assert "did you mean ann-examples?" in said and "zoe" not in said


WORDS = st.sampled_from(["Ann ", "né", "速度", "www", "http", "smile", "\nA", "\n\nB", ": ", "1. "])
SIGNS = st.sampled_from([*string.punctuation, *" \n\t\xa0", "  \n", "\n==", "\n--"])
CONVERTER = safe_converter()


@settings(max_examples=600)
@given(st.lists(WORDS, min_size=1), st.lists(SIGNS, max_size=2), st.lists(WORDS))
def test_plain_text_gives_what_the_markdown_library_gives(before, signs, after):
    text = "".join([*before, *signs, *after])
    assert to_html(text) == CONVERTER.reset().convert(text)


def test_a_rebuild_with_no_change_renders_and_works_out_nothing(project):
    shutil.copytree(ROOT / "profiles", project.profiles, dirs_exist_ok=True)
    project.run("build")
    made = calls(project, "build")
    assert ("pipeline.py", "build") in made
    assert not {("theme.py", "render"), ("network.py", "networks")} & made.keys()
