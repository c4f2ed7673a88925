"""From git history to a site, beside gitstats."""

import subprocess
from collections import Counter
from functools import partial

import histories
from measure import PROGRAMS, contents, ours, report


def gitstats(bench, repository):
    clone, profiles, stats = (bench.folder / name for name in ("clone", "profiles", "stats"))

    def git(*arguments):
        command = ["git", "-C", clone, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    bench.clear(clone)
    subprocess.run(["git", "clone", "-q", "--single-branch", repository, clone], check=True)
    head, commits = git("rev-parse", "HEAD"), int(git("rev-list", "--count", "HEAD"))
    importing = ours("import", clone, "--name", "bench/history")

    def theirs():
        bench.clear(stats)
        return bench.seconds([PROGRAMS / "gitstats", clone, stats])

    def first(*then, options=()):
        bench.clear(profiles)
        profiles.mkdir()
        return bench.seconds([*importing, *options], *then)

    their_time, our_time = bench.in_turn(theirs, lambda: first(bench.build(profiles)))
    work = f"`import` and `build` of {commits:,} commits, beside gitstats"
    report(work, our_time, their_time, target=0.5)

    ancestors = git("rev-list", "--first-parent", "-n", "11", "HEAD").split()
    earlier = next(a for a in ancestors if int(git("rev-list", "--count", f"{a}..HEAD")) >= 10)
    fresh = contents(profiles)

    def first_import():
        git("reset", "--soft", earlier)
        return first()

    def again():
        git("reset", "--soft", head)
        return bench.seconds(importing)

    first_time, again_time = bench.in_turn(first_import, again)
    report("`import` after ten more commits, beside the first", again_time, first_time, target=0.2)
    assert contents(profiles) == fresh, "the second import differs from a fresh one"

    authors = Counter(git("log", "--no-merges", "--format=%ae").splitlines())
    occasional = min(authors, key=lambda address: (abs(authors[address] - 5), address))
    (seconds,) = bench.in_turn(lambda: first(options=("--author", occasional)))
    report("`import --author` of five commits, beside everyone's", seconds, first_time, target=0.5)


def refresh(bench):
    times = []
    for count in (100, 1000):
        clones, profiles = bench.folder / f"clones-{count}", bench.folder / "refreshed"
        for number in range(count):
            histories.make(clones / f"r{number}", commits=5)
        bench.clear(profiles)
        bench.seconds(ours("import", clones, "--profiles", profiles))
        times += bench.in_turn(partial(bench.seconds, ours("import", "--profiles", profiles)))
    report("Refresh of 1,000 repositories, beside 100", times[1], times[0], target=11)


def coauthors(bench):
    profiles, peaks, times = bench.folder / "coauthored", [], []
    for commits, helpers in ((200, 50), (200, 400), (2000, 400)):
        clone = histories.make(bench.folder / f"shared{commits}x{helpers}", commits, helpers)
        importing = ours("import", clone, "--profiles", profiles)
        for figures, measure in ((times, bench.seconds), (peaks, bench.megabytes)):
            bench.clear(profiles)
            figures.append(measure(importing))
    steps = ("200 commits with 400 co-authors, beside 50", 8), ("2,000 of them, beside 200", 10)
    for at, (name, growth) in enumerate(steps):
        report(f"Import of {name}", times[at + 1], times[at], target=growth)
        report("Its peak memory", peaks[at + 1], peaks[at], "MB", growth)
