"""From git history to a site, beside gitstats."""

import subprocess

from measure import PROGRAMS, contents, ours, report


def gitstats(bench, repository):
    clone, profiles, stats = (bench.folder / name for name in ("clone", "profiles", "stats"))

    def git(*arguments):
        command = ["git", "-C", clone, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    subprocess.run(["git", "clone", "-q", "--single-branch", repository, clone], check=True)
    head, commits = git("rev-parse", "HEAD"), int(git("rev-list", "--count", "HEAD"))
    importing = ours("import", clone, "--name", "bench/history")

    def theirs():
        bench.clear(stats)
        return bench.seconds([PROGRAMS / "gitstats", clone, stats])

    def first(*then):
        bench.clear(profiles)
        profiles.mkdir()
        return bench.seconds(importing, *then)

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
