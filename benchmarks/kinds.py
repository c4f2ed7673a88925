"""Score the kind rules as feature / fix / other, against labels that other people gave.

    python benchmarks/kinds.py labelled.csv path/to/repository ...

A CSV file has the columns label, message, paths (separated by |), added and deleted. In a git
repository the conventional prefix of each commit is its label, and is hidden from the rules.
"""

import argparse
import csv
import re
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from portfolio_gen.history.classify.kinds import kind_of
from portfolio_gen.history.classify.unwritten import is_unwritten

LABELS = ("feature", "fix", "other")
PREFIX = re.compile(r"(feat|fix|perf|refactor|test|docs|build|ci|chore|style)(\([^)]*\))?!?: *")


class Example(NamedTuple):
    label: str
    message: str
    paths: Sequence[str]
    added: int
    removed: int

    @property
    def held_out(self) -> bool:
        return sha256(self.message.encode()).digest()[0] % 2 == 1

    def guess(self) -> str:
        title, _, body = self.message.partition("\n")
        kind, _ = kind_of(title, body, self.paths, self.added, self.removed)
        return kind if kind in LABELS else "other"


def from_csv(file: Path) -> Iterator[Example]:
    with file.open(encoding="utf-8", newline="") as text:
        for row in csv.DictReader(text):
            paths = row["paths"].split("|") if row["paths"] else []
            lines = int(row["added"] or 0), int(row["deleted"] or 0)
            yield Example(row["label"], row["message"], paths, *lines)


def from_git(repository: Path, most: int) -> Iterator[Example]:
    options = "--no-merges", "--no-renames", "--numstat", "--format=%x00%an%x00%B%x00", f"-{most}"
    log = subprocess.check_output(["git", "-C", str(repository), "log", *options])
    fields = log.decode(errors="replace").split("\0")[1:]
    for author, message, stats in zip(fields[::3], fields[1::3], fields[2::3], strict=True):
        if author.endswith("[bot]") or not (prefix := PREFIX.match(message)):
            continue
        files = [line.split("\t", 2) for line in stats.split("\n") if line]
        written = [file for file in files if file[0] != "-" and not is_unwritten(file[2])]
        yield Example(
            {"feat": "feature", "fix": "fix"}.get(prefix[1], "other"),
            message[prefix.end() :],
            [path for _, _, path in files],
            sum(int(added) for added, _, _ in written),
            sum(int(removed) for _, removed, _ in written),
        )


def f1_scores(examples: Sequence[Example]) -> list[float]:
    pairs = Counter((example.label, example.guess()) for example in examples)
    claimed = [sum(pairs[label, x] + pairs[x, label] for x in LABELS) for label in LABELS]
    return [2 * pairs[label, label] / (n or 1) for label, n in zip(LABELS, claimed, strict=True)]


def report(name: str, examples: Sequence[Example]) -> None:
    scores = f1_scores(examples)
    each = "  ".join(f"{label} {score:.2f}" for label, score in zip(LABELS, scores, strict=True))
    print(f"  {name:<14}{len(examples):>6} commits  macro-F1 {sum(scores) / 3:.3f}  {each}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the rules that give commits their kind.")
    parser.add_argument("sources", nargs="+", type=Path, help="CSV files or git repositories")
    parser.add_argument("--commits", type=int, default=2500, help="how many to read from git")
    arguments = parser.parse_args()
    for source in arguments.sources:
        print(source)
        if source.is_dir():
            report("all", list(from_git(source, arguments.commits)))
            continue
        examples = list(from_csv(source))
        report("all", examples)
        report("tuning half", [example for example in examples if not example.held_out])
        report("held-out half", [example for example in examples if example.held_out])
        if not any(example.paths for example in examples):
            one_line = {"paths": ["src/Source.java"], "added": 1, "removed": 0}
            report("with a file", [example._replace(**one_line) for example in examples])


if __name__ == "__main__":
    main()
