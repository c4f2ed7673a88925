"""Opt-in: the whole way from git to the pages, with a real model. See docs/narrate.md."""

import os
import re

import pytest
import yaml
from markupsafe import escape
from support.git import ANN, BO, Repo
from support.project import snapshot

ENDPOINT = os.environ.get("NARRATE_TEST_ENDPOINT")
MODEL = os.environ.get("NARRATE_TEST_MODEL", "local")
HISTORY = [
    (ANN, "03-03", "Add a CSV reader for tide gauges", "reader", "list(csv.reader(source))"),
    (ANN, "03-10", "Fix a crash on empty gauge files", "rows", "source[1:] if source else []"),
    (ANN, "03-17", "Cache parsed station names", "station", "CACHE.setdefault(source, {})"),
    (ANN, "04-02", "Add a JSON export of daily peaks", "export", "json.dumps(max(source))"),
    (BO, "03-05", "Add retries to the downloader", "download", "retry(fetch, source)"),
    (BO, "05-20", "Fix the time zone of forecasts", "forecast", "source.astimezone(UTC)"),
]


@pytest.mark.skipif(not ENDPOINT, reason="set NARRATE_TEST_ENDPOINT to try a real model")
def test_what_a_real_model_writes_is_published_or_dropped(project, tmp_path):
    repo = Repo(tmp_path / "tides")
    for author, day, title, name, result in HISTORY:
        files = {f"src/{name}.py": f"def {name}(source):\n    return {result}\n"}
        repo.commit(title, files, by=author, date=f"2025-{day}T12:00:00Z")
    project.run("import", repo.path)
    command = "narrate", "--endpoint", ENDPOINT, "--model", MODEL, "--jobs", 1, "--timeout", 900
    command += "--scores", "--repo", repo.path

    report = project.run(*command, timeout=3600).stderr
    stored = snapshot(project.profiles / "narrated")
    print(report, *(content.decode() for content in stored.values()), sep="\n")
    written, dropped = map(int, re.search(r"(\d+) written, (\d+) dropped", report).groups())
    assert written + dropped == 13
    assert "0 written, 0 dropped, 13 unchanged" in project.run(*command).stderr

    project.run("build", "--strict")
    for file, content in stored.items():
        record, page = yaml.safe_load(content), project.text(f"{file[:-5]}/index.html")
        summaries = [record["summary"], *record.get("months", [])]
        statements = [each for summary in summaries for each in summary.get("statements", [])]
        assert all(escape(each["text"]) in page for each in statements)
        assert "Model-written" in page or not statements
