"""What sort of change a commit is, and why.

A prefix decides; then files that are all tests, docs, build or CI; then points from the title,
the body and the size. The reason given is the strongest sign of the kind that wins.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from portfolio_gen.history.classify import kind_table
from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.prefixes import read_heading
from portfolio_gen.history.classify.words import Phrases, inflections, listed, words
from portfolio_gen.model.fields import Kind

_LONGEST_TITLE = 300
_LONGEST_BODY = 600
_POINTS_NEEDED = 2

_REVERT = re.compile(r"(revert(s|ed|ing)?|reapply|back(ed)? out)\b", re.IGNORECASE)
_RELEASE = re.compile(
    r"((prepare |start )?(release|version)d? )*v?\d+\.\d+[\w.+-]*$", re.IGNORECASE
)
_EXCEPTION = re.compile(r"\b[A-Z][a-z][A-Za-z]{1,40}(Exception|Error)\b")
_SUPPORTING: dict[str, tuple[Kind, str]] = {
    "test": ("test", "test"),
    "ci": ("ci", "CI"),
    "build": ("build", "build"),
    "docs": ("docs", "documentation"),
}


class Sign(NamedTuple):
    points: int
    kind: Kind
    reason: str


def kind_of(
    title: str, body: str, paths: Sequence[str], added: int, removed: int
) -> tuple[Kind, str | None]:
    """The kind, and a reason short enough to follow "Why:"."""
    subject, declared = read_heading(title.strip()[:_LONGEST_TITLE])
    if _REVERT.match(subject) and (not declared or '"' in subject):
        return "revert", "the title says so"
    if declared:
        return declared
    if _RELEASE.match(subject):
        return "chore", "the title is a version"
    purposes = [purpose(path) for path in paths]
    return _by_files(purposes) or _by_points(
        [*_in_title(subject), *_in_body(body), *_in_change(purposes, added, removed)]
    )


def _by_files(purposes: Sequence[str]) -> tuple[Kind, str] | None:
    """Decides only where the product itself is untouched."""
    present = [name for name in _SUPPORTING if name in purposes]
    if not present or "code" in purposes or purposes.count("other") * 2 > len(purposes):
        return None
    # A changelog line comes with any sort of change, so docs lose a tie.
    main = max(present, key=purposes.count)
    kind, shown = _SUPPORTING[main]
    if purposes.count(main) == len(purposes):
        return kind, f"only {shown} files"
    return kind, f"{shown} files and no source code"


def _by_points(signs: list[Sign]) -> tuple[Kind, str | None]:
    points: dict[Kind, int] = {}
    for sign in signs:
        points[sign.kind] = points.get(sign.kind, 0) + sign.points
    # Of equals the first wins, which is the one that the title names first.
    winner = max(points, key=points.__getitem__, default="other")
    if points.get(winner, 0) < _POINTS_NEEDED:
        return "other", None
    behind = [sign for sign in signs if sign.kind == winner]
    return winner, max(behind, key=lambda sign: sign.points).reason


def _in_title(subject: str) -> Iterator[Sign]:
    said = words(subject)
    for at, phrase, (points, kind) in _phrases("FIRST_WORD").find(said[:3]):
        if at == 0:
            yield Sign(points, kind, f'"{phrase}" in the title')
    yield from _each_once("IN_TITLE", said, "title")
    if _EXCEPTION.search(subject):
        yield Sign(3, "fix", "an exception in the title")


def _in_body(body: str) -> Iterator[Sign]:
    strongest: dict[Kind, Sign] = {}
    for sign in _each_once("IN_BODY", words(body[:_LONGEST_BODY]), "message"):
        strongest[sign.kind] = max(sign, strongest.get(sign.kind, sign))
    yield from strongest.values()


def _in_change(purposes: Sequence[str], added: int, removed: int) -> Iterator[Sign]:
    if "code" not in purposes:
        return
    tested, documented = "test" in purposes, "docs" in purposes
    if added >= 50 and added >= 4 * removed:
        yield Sign(1 if tested and purposes.count("code") <= 1 else 2, "feature", "mostly new code")
    if documented and added >= 10 and added >= 2 * removed:
        yield Sign(2, "feature", "new code with documentation")
    if tested and purposes.count("code") <= 2 and added > removed:
        yield Sign(2, "fix", "a small change with a test")
    if added + removed <= 20 and added >= removed and purposes.count("code") <= 2:
        yield Sign(1, "fix", "a small change")
    if removed >= 10 and removed > added:
        yield Sign(2, "refactor", "more lines removed than added")


def _each_once(table: str, said: Sequence[str], place: str) -> Iterator[Sign]:
    found = {phrase: meaning for _, phrase, meaning in _phrases(table).find(said)}
    for phrase, (points, kind) in found.items():
        yield Sign(points, kind, f'"{phrase}" in the {place}')


@cache
def _phrases(table: str) -> Phrases[tuple[int, Kind]]:
    entries = {
        phrase: (points, kind)
        for kind, levels in getattr(kind_table, table).items()
        for points, phrases in levels.items()
        for phrase in listed(phrases)
    }
    inflected = {form: meaning for base, meaning in entries.items() for form in inflections(base)}
    return Phrases(inflected | entries)
