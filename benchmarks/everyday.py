"""What has no peer: the other commands, the preview, and pages in a browser."""

import itertools
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

from building import SAMPLE, records
from measure import ours, report
from playwright.sync_api import sync_playwright


def _inputs(bench):
    """The large one has another seed than the records that the build was tuned on."""
    sample = shutil.copytree(SAMPLE, bench.folder / "sample", dirs_exist_ok=True)
    return {"the sample": sample, "2,000 developers": records(bench, 2000, seed=7) / "profiles"}


def _by_size(profiles):
    return sorted(profiles.glob("developers/*"), key=lambda file: file.stat().st_size)


def commands(bench):
    for name, profiles in _inputs(bench).items():
        busiest = _by_size(profiles)[-1].stem
        exports = ("commits", "commits --format csv", f"resume {busiest}", f"review {busiest}")
        for words in ("check", *(f"export {export}" for export in exports)):
            command = ours(*words.split(), "--profiles", profiles)
            (seconds,) = bench.in_turn(lambda command=command: bench.seconds(command))
            report(f"`{words.removesuffix(f' {busiest}')}`, {name}", seconds)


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
