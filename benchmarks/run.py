"""Times portfolio-gen and its peers in turn, and prints medians as a Markdown table."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

import building
import everyday
import importing
from measure import Bench

CASES = {
    "real": building.real,
    "synthetic": building.synthetic,
    "gitstats": importing.gitstats,
    "startup": building.startup,
    "refresh": importing.refresh,
    "coauthors": importing.coauthors,
    "hidden": everyday.hidden,
    "refusals": everyday.refusals,
    "shapes": building.shapes,
    "commands": everyday.commands,
    "preview": everyday.preview,
    "scale": building.scale,
    "browser": everyday.browser,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=f"of {', '.join(CASES)} (default: all)")
    parser.add_argument("--repository", help="a git repository of 10,000 commits or more")
    parser.add_argument("--real", nargs="+", type=Path, help="git repositories for the real case")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the inputs between runs")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    cases = options.cases or list(CASES)
    if unknown := set(cases) - set(CASES):
        parser.error(f"no such case: {', '.join(unknown)}")
    if "gitstats" in cases and not options.repository:
        parser.error("the gitstats case needs --repository")
    if "real" in cases and not options.real:
        parser.error("the real case needs --real")
    runners = CASES | {
        "real": partial(building.real, repositories=[p.resolve() for p in options.real or ()]),
        "gitstats": partial(importing.gitstats, repository=options.repository),
    }
    print("| Work | Measured | Beside | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(options.keep or folder).resolve(), options.runs)
        bench.folder.mkdir(parents=True, exist_ok=True)
        for case in cases:
            runners[case](bench)


if __name__ == "__main__":
    main()
