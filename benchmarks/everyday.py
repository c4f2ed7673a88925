"""What has no peer: the other commands, the preview, and pages in a browser."""

import itertools
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from functools import partial

from building import SAMPLE, records
from measure import ours, report
from playwright.sync_api import sync_playwright

COMMANDS = (
    "check",
    "export commits",
    "export resume ID",
    "export cv ID --output cv.pdf",
    "export review ID --since 2024-01 --until 2024-12",
    "export thanks REPO",
    "export wall REPO",
    "who parser",
)


def _inputs(bench):
    """The large one has another seed than the records that the build was tuned on."""
    sample = shutil.copytree(SAMPLE, bench.folder / "sample", dirs_exist_ok=True)
    return {"the sample": sample, "2,000 developers": records(bench, 2000, seed=7) / "profiles"}


def _by_size(profiles):
    return sorted(profiles.glob("developers/*"), key=lambda file: file.stat().st_size)


def commands(bench):
    """On the sample, and on the real records if that case has run."""
    inputs = {"the sample": SAMPLE, "real records": bench.folder / "real/profiles"}
    for name, profiles in inputs.items():
        if not profiles.exists():
            continue
        busiest = max(profiles.glob("imported/*/developers/*"), key=lambda f: f.stat().st_size)
        repository = busiest.parts[-3].replace("+", "/")
        for template in COMMANDS:
            words = template.replace("ID", busiest.stem).replace("REPO", repository).split()
            command = ours(*words, "--profiles", profiles)
            report(f"`{template}`, {name}", *bench.in_turn(partial(bench.seconds, command)))


def hidden(bench):
    plain = records(bench, 2000) / "profiles"
    hiding = shutil.copytree(plain, bench.folder / "hiding", dirs_exist_ok=True)
    for number in range(200):
        put = hiding / f"developers/hidden-{number}.yaml"
        put.write_text(f"name: Hidden Person{number}\nhidden: true\n", "utf-8")
    checks = (partial(bench.seconds, ours("check", "--profiles", each)) for each in (hiding, plain))
    report("`check` with 200 hidden people, beside none", *bench.in_turn(*checks))


def refusals(bench):
    mistyped = ours("export", "resume", "dve-77", "--profiles", records(bench, 2000) / "profiles")
    (seconds,) = bench.in_turn(partial(bench.seconds, mistyped, status=1))
    report("A mistyped id among 2,000 developers", seconds)

    (folder := bench.folder / "outsized/developers").mkdir(parents=True, exist_ok=True)
    check = ours("check", "--profiles", folder.parent)
    # The second has fewer entries than a file may have, and no list that is too long.
    for months, commits in ((1, 2_000_000), (1400, 1000)):
        listed = f"{{month: 2020-01, commits: [{'{},' * commits}]}}," * months
        record = f"name: A\ncontributions: [{{repository: a/b, months: [{listed}]}}]"
        (folder / "a.yaml").write_text(record, "utf-8")
        (seconds,) = bench.in_turn(partial(bench.seconds, check, status=1))
        work = f"Refusing {months:,} × {commits:,} empty commits, beside two seconds"
        report(work, seconds, 2, target=1)
        report("Its peak memory, beside 1 GB", bench.megabytes(check, status=1), 1000, "MB", 1)


@contextmanager
def _page():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def preview(bench):
    for name, profiles in _inputs(bench).items():
        files = _by_size(profiles)
        file, edits = files[len(files) // 2], itertools.count()
        server = bench.start(ours("serve", "--profiles", profiles), stderr=subprocess.PIPE)
        found = (re.search(rb"http://[\d.:]+", line) for line in server.stderr)
        address = next(filter(None, found))[0].decode()
        with _page() as page:
            page.goto(f"{address}/developers/{file.stem}/index.html", timeout=120_000)
            page.wait_for_selector(".person", timeout=120_000)

            def edit(file=file, edits=edits):
                time.sleep(0.5)
                start, mark = time.perf_counter(), f"Edit{next(edits)}"
                file.write_text(
                    re.sub("(?m)^name: ", f"name: {mark} ", file.read_text("utf-8")), "utf-8"
                )
                page.wait_for_function(f"document.title.startsWith('{mark}')", polling=10)
                return time.perf_counter() - start

            report(f"`serve`, from an edit to the reloaded page, {name}", *bench.in_turn(edit))
        server.terminate()
        server.wait()


def browser(bench):
    profiles = records(bench, 20_000) / "profiles"
    bench.seconds(bench.build(profiles))
    busiest = bench.site / "developers" / _by_size(profiles)[-1].stem
    pages = {
        "the directory of 20,000 people": bench.site / "developers/index.html",
        "the busiest person": busiest / "index.html",
        "that person's largest year": max(busiest.glob("2*.html"), key=lambda f: f.stat().st_size),
    }
    with _page() as page:

        def load(file):
            start = time.perf_counter()
            page.goto(file.as_uri())
            page.evaluate("new Promise(requestAnimationFrame)")
            return time.perf_counter() - start

        def search(query):
            start = time.perf_counter()
            page.fill("input", query)
            page.wait_for_function(
                f"document.querySelector('[role=option]')?.text.includes('{query}')"
            )
            return time.perf_counter() - start

        for name, file in pages.items():
            report(f"Loading {name}", *bench.in_turn(lambda file=file: load(file)))
        home = bench.site / "index.html"
        _, first, later = bench.in_turn(
            lambda: load(home), lambda: search("19999"), lambda: search("777")
        )
        report("The first search among 20,000 people", first)
        report("A later search", later)
