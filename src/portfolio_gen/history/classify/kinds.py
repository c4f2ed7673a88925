"""What sort of change a commit is, and why.

A prefix decides; then the changelog; then files among which there is no source code; then points
from the title, the body and the size. The reason given is the strongest sign of the winning kind.
"""

import re
from collections.abc import Sequence

from portfolio_gen.history.classify.kind_signs import Sign, in_body, in_change, in_title
from portfolio_gen.history.classify.paths import Purpose, purpose
from portfolio_gen.history.classify.prefixes import read_heading
from portfolio_gen.model.fields import Kind
from portfolio_gen.titles.releases import is_release

STATED = "stated in the changelog"

_LONGEST_TITLE = 300
_POINTS_NEEDED = 2
_CLEAR_POINTS = 4
_MUCH = 120  # lines

_CLOSES = re.compile(r"(?i)\Afixes #\d+\W+(?=\w)")
_REVERT = re.compile(
    r"(revert(s|ed|ing)?|reapply|back(ed|ing)? out)\b|回滚|回退|撤销", re.IGNORECASE
)
# A changelog line comes with any sort of change, so docs stand last and lose a tie.
_SUPPORTING: dict[Purpose, tuple[Kind, str]] = {
    "test": ("test", "test"),
    "ci": ("ci", "CI"),
    "build": ("build", "build"),
    "docs": ("docs", "documentation"),
}


def kind_of(
    title: str,
    body: str,
    paths: Sequence[str],
    added: int,
    removed: int,
    stated: Kind | None = None,
) -> tuple[Kind, str | None]:
    """The kind, and a reason short enough to follow "Why:". `stated` is by the changelog."""
    if added >= max(_MUCH, 5 * removed):  # "Fixes #25:" closes a wish for a feature too.
        title = _CLOSES.sub("", title)
    subject, declared = read_heading(title.strip()[:_LONGEST_TITLE])
    # "fix: revert to the old default" is a fix, but 'chore: Revert "…"' is git's own wording.
    if (revert := _REVERT.match(subject)) and (not declared or '"' in subject):
        return "revert", f'"{revert[0].lower()}" in the title'
    if declared:
        return declared
    if stated:
        return stated, STATED
    if is_release(subject):
        return "chore", "the title is a version"
    purposes = [purpose(path) for path in paths]
    if by_files := _by_files(paths, purposes):
        return by_files
    said, shape = [*in_title(subject), *in_body(body)], list(in_change(purposes, added, removed))
    if not any(sign.kind == "fix" for sign in said):  # Small changes are of every kind.
        shape = [sign for sign in shape if sign.kind != "fix"]
    return _by_points(said + shape)


def kind_of_title(title: str) -> Kind | None:
    """What a pull request's title states by itself, with a prefix or in clear words."""
    subject, declared = read_heading(title.strip()[:_LONGEST_TITLE])
    if _REVERT.match(subject) and (not declared or '"' in subject):
        return "revert"
    if declared:
        return declared[0]
    kind, _ = _by_points(list(in_title(subject)), _CLEAR_POINTS)
    return None if kind == "other" else kind


def _by_files(paths: Sequence[str], purposes: Sequence[Purpose]) -> tuple[Kind, str] | None:
    if not paths or "code" in purposes:
        return None
    if purposes.count("other") * 2 > len(purposes):
        # Data and configuration may be the product itself, so only dot files decide.
        hidden = all(path.startswith(".") or "/." in path for path in paths)
        return ("chore", "only tool settings") if hidden else None
    main = max(_SUPPORTING, key=purposes.count)
    if main == "docs" and any(
        _may_be_a_script(*each) for each in zip(paths, purposes, strict=True)
    ):
        return None
    kind, shown = _SUPPORTING[main]
    if purposes.count(main) == len(purposes):
        return kind, f"only {shown} files"
    return kind, f"{shown} files and no source code"


def _may_be_a_script(path: str, purpose: Purpose) -> bool:
    name = path.rpartition("/")[2]
    return purpose == "other" and "." not in name and name.islower()


def _by_points(signs: list[Sign], needed: int = _POINTS_NEEDED) -> tuple[Kind, str | None]:
    points: dict[Kind, int] = {}
    for sign in signs:
        points[sign.kind] = points.get(sign.kind, 0) + sign.points
    # Of equals the first wins, which is the one that the title names first.
    winner: Kind = max(points, key=points.__getitem__) if points else "other"
    if winner == "other" or points[winner] < needed:
        return "other", None
    behind = [sign for sign in signs if sign.kind == winner]
    return winner, max(behind, key=lambda sign: sign.points).reason
