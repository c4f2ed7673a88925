"""The skills that a person's commits show often enough to be named."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.skill_signs import FILE_POINTS, SkillSigns
from portfolio_gen.model.settings import SkillRule
from portfolio_gen.model.skills import EVERYDAY

# The longer the history, the more often a word turns up by chance.
_FEWEST_POINTS = 2
_COMMITS_PER_POINT = 40
_MOST_POINTS = 12
_EVERYDAY_FACTOR = 3
# A sweep through the tree touches everything and shows nothing.
_FILES_PER_MATCH = 4
_MOST_PER_COMMIT = 4


class Signs(NamedTuple):
    """What shows the skills in one commit."""

    title: str
    paths: Sequence[str]
    ios: bool


class Skills:
    def __init__(self, extra: Mapping[str, SkillRule]) -> None:
        self._signs = SkillSigns(extra)
        self._testing = self._signs.spelling("Testing")
        self._ios = self._signs.spelling("iOS")
        self._everyday = set(map(self._signs.spelling, EVERYDAY))

    def for_person(self, commits: Sequence[Signs]) -> list[tuple[str, ...]]:
        """Each commit's skills, given the titles and paths of one person in one repository."""
        shown = [self._points(*commit) for commit in commits]
        totals: Counter[str] = Counter()
        for points in filter(None, shown):
            totals.update(points)
        needed = min(_FEWEST_POINTS + len(commits) // _COMMITS_PER_POINT, _MOST_POINTS)
        earned = {
            skill
            for skill, total in totals.items()
            if total >= needed * (_EVERYDAY_FACTOR if skill in self._everyday else 1)
        }
        return [_strongest(points, earned) for points in shown]

    def _points(self, title: str, paths: Sequence[str], ios: bool) -> dict[str, int]:
        by_files: dict[str, list[int]] = {}
        for path in paths:
            for skill, points in self._signs.of_path(path).items():
                by_files.setdefault(skill, []).append(points)
        found = self._signs.of_title(title)
        for skill, each in by_files.items():
            if len(each) * _FILES_PER_MATCH >= len(paths):
                found[skill] = found.get(skill, 0) + max(each)
        # Tests come with all sorts of work. Only a commit of nothing else is testing.
        if paths and all(purpose(path) == "test" for path in paths):
            found[self._testing] = FILE_POINTS
        if ios:
            found[self._ios] = FILE_POINTS
        return found


def _strongest(points: dict[str, int], earned: set[str]) -> tuple[str, ...]:
    ranked = sorted(earned.intersection(points), key=lambda skill: (-points[skill], skill))
    return tuple(sorted(ranked[:_MOST_PER_COMMIT]))
