"""A person's commits by component, and the timeline of them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import sqrt

from msgspec import Struct

from portfolio_gen.model.components import is_generic, last_part, telling
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import label_slug
from portfolio_gen.views.dates import month_key, month_number

_ROWS = 8
_MOST_COLUMNS = 24
_FEWEST_FOR_A_TIMELINE = 5  # commits
_MOST_OF_IT = 0.7


class ComponentWork(Struct):
    """One person's commits to a component, and to those inside it."""

    name: str
    repository: Repository
    inside: tuple[str, ...]  # The components around it, the nearest first.
    commits: list[Commit]  # By date.
    href: str = ""  # The list of them, if the person's pages have one.

    @property
    def total(self) -> int:
        """Everyone's commits. 0 where only hand-written records name the component."""
        known = self.repository.components.get(self.name)
        return max(known.commits, len(self.commits)) if known else 0

    @property
    def is_removed(self) -> bool:
        """People are still known for it, but nobody needs to ask who knows it."""
        known = self.repository.components.get(self.name)
        return bool(known and known.removed)

    @property
    def key(self) -> str:
        return _key(self.repository.path, self.name)

    def is_related(self, other: "ComponentWork") -> bool:
        """Naming both would say one thing twice."""
        return self.repository.path == other.repository.path and (
            self.name in other.inside
            or other.name in self.inside
            or len({last_part(each.name).removesuffix("Impl") for each in (self, other)}) == 1
        )


class TimelineRow(Struct):
    work: ComponentWork
    commits: list[int]  # For each period.


class Timeline(Struct):
    periods: list[tuple[str, str]]  # The first and the last month of each.
    rows: list[TimelineRow]
    most: int


@lru_cache(maxsize=1 << 14)
def _key(path: str, name: str) -> str:
    return f"in-{label_slug(f'{path} {name}')}"


def by_component(commits: Iterable[Commit], repository: Repository) -> dict[str, ComponentWork]:
    found: dict[str, ComponentWork] = {}
    lists: dict[Sequence[str], list[list[Commit]]] = {}  # Most commits repeat a few combinations.
    for commit in sorted((c for c in commits if c.components), key=lambda c: c.date):
        if commit.components not in lists:
            names = {n: None for own in commit.components for n in (own, *around(own, repository))}
            for name in names.keys() - found.keys():
                found[name] = ComponentWork(name, repository, around(name, repository), [])
            lists[commit.components] = [found[name].commits for name in names]
        for own in lists[commit.components]:
            own.append(commit)
    return dict(sorted(found.items()))


def main_components(work: Iterable[ComponentWork], most: int) -> list[ComponentWork]:
    """Where most of the commits went. A part that has most of a folder's stands for the folder."""
    ranked = sorted(work, key=lambda w: len(w.commits) * sqrt(telling(w.name)), reverse=True)
    # "builtin" or "examples" says less than any of its parts.
    folders = {name for own in ranked if len(own.commits) > 2 for name in own.inside}
    ranked = [own for own in ranked if own.name not in folders or not is_generic(own.name)]
    chosen: list[ComponentWork] = []
    for whole in ranked:
        if len(chosen) == most:
            break
        if not any(map(whole.is_related, chosen)):
            chosen.append(narrowest(whole, ranked))
    return chosen


def narrowest(whole: ComponentWork, work: Iterable[ComponentWork]) -> ComponentWork:
    enough = max(2, _MOST_OF_IT * len(whole.commits))
    parts = (
        part
        for part in work
        if len(part.commits) >= enough
        and whole.name in part.inside
        and part.repository is whole.repository
        and telling(part.name) >= telling(whole.name)
    )
    return max(parts, key=lambda part: len(part.inside), default=whole)


def timeline_of(work: Iterable[ComponentWork]) -> Timeline | None:
    """By month, quarter or year, whichever fits. None where it would show nothing new."""
    rows = [own for own in main_components(work, _ROWS) if len(own.commits) > 1]
    if sum(len(own.commits) for own in rows) < _FEWEST_FOR_A_TIMELINE:
        return None
    first = min(month_number(own.commits[0].date[:7]) for own in rows)
    last = max(month_number(own.commits[-1].date[:7]) for own in rows)
    step = next(n for n in (1, 3, 12, 60, 1200, 12000) if last // n - first // n < _MOST_COLUMNS)
    columns = range(first // step, last // step + 1)
    if len(columns) < 2:
        return None
    found = []
    for own in sorted(rows, key=lambda own: own.commits[len(own.commits) // 2].date):
        counts = Counter[int]()
        for month, count in Counter([commit.date[:7] for commit in own.commits]).items():
            counts[month_number(month) // step] += count
        found.append(TimelineRow(own, [counts[column] for column in columns]))
    periods = [(month_key(c * step), month_key(c * step + step - 1)) for c in columns]
    return Timeline(periods, found, max(max(row.commits) for row in found))


def keys_by_component(
    shown: Iterable[ComponentWork], work: Mapping[str, ComponentWork]
) -> dict[str, list[str]]:
    """For each component of one repository, the filters that show its commits."""
    keys = {own.name: own.key for own in shown if work.get(own.name) is own}
    found = {n: [keys[k] for k in (n, *own.inside) if k in keys] for n, own in work.items()}
    return {name: own for name, own in found.items() if own}


def around(name: str, repository: Repository) -> tuple[str, ...]:
    """The components that it is a part of, the nearest first."""
    found: list[str] = []
    while (known := repository.components.get(name)) and known.parent not in (None, *found):
        found.append(name := known.parent or "")
    return tuple(found)
