"""Times commands and takes their memory."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

PROGRAMS = Path(sys.executable).parent


class Bench:
    """A scratch folder with a cache of its own."""

    def __init__(self, folder, runs):
        self.folder, self.runs = folder, runs
        self.cache, self.site = folder / "cache", folder / "site"
        self.env = os.environ | {"XDG_CACHE_HOME": str(self.cache)}

    def start(self, command, **options):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        words = [str(word) for word in command]
        return subprocess.Popen(words, env=self.env, cwd=self.folder, **quiet | options)

    def seconds(self, *commands, status=0):
        start = time.perf_counter()
        for command in commands:
            if self.start(command).wait() != status:
                sys.exit(f"failed: {' '.join(map(str, command))}")
        return time.perf_counter() - start

    def megabytes(self, command, status=0):
        """Peak resident memory, summed over all processes. Not timed: sampling costs time."""
        process, peak = self.start(command), 0
        while process.poll() is None:
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = (parent, *parent.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.03)
        if process.returncode != status:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        return peak / 1e6

    def in_turn(self, *trials, runs=None):
        """The median of each trial. They take turns, so a slow spell of the machine hits all."""
        rounds = [[trial() for trial in trials] for _ in range(runs or self.runs)]
        return [median(times) for times in zip(*rounds, strict=True)]

    def clear(self, *others):
        for folder in (self.cache, self.site, *others):
            shutil.rmtree(folder, ignore_errors=True)
        if hasattr(os, "sync"):
            os.sync()  # Or the next run would pay for this one's writes.

    def build(self, profiles):
        """The default build with everything on: a base URL adds the sitemap and the feed."""
        return ours("build", "--profiles", profiles, "--base-url", "https://portfolio.example/")

    def cold(self, profiles):
        self.clear()
        return self.seconds(self.build(profiles))


def ours(*arguments):
    return [PROGRAMS / "portfolio-gen", *arguments]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): hashlib.sha256(path.read_bytes()).digest() for path in files}


def report(work, figure, base=None, unit="s", target=None):
    """One row of a Markdown table."""
    digits = 0 if unit == "MB" else 3 if figure < 1 else 2
    cells = [work, f"{figure:.{digits}f} {unit}", "", "", ""]
    if base:
        cells[2:4] = f"{base:.{3 if base < 1 else digits}f} {unit}", f"{figure / base:.2f}"
    if target:
        cells[4] = f"≤ {target}: {'met' if figure / base <= target else 'missed'}"
    print(f"| {' | '.join(cells)} |", flush=True)
