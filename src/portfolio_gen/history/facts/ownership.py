"""Who started a repository, and who created, leads and knows each component."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import combinations_with_replacement, islice

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.facts.components import Part
from portfolio_gen.history.facts.writing import File
from portfolio_gen.identity.signatures import Signature, is_personal
from portfolio_gen.model.components import ACTIVE_DAYS, SUPPORTING, knows
from portfolio_gen.model.contribution import Fact
from portfolio_gen.model.fields import LONGEST_LABEL
from portfolio_gen.model.repository import Component
from portfolio_gen.titles.chores import is_chore, is_update

_FIRST_DAYS, _FIRST_VERSION, _FIRST_WEEK = 60, 30, 7  # days
_FEWEST_TO_START, _FIRST_COMMITS, _SEVERAL = 2, 10, 3  # commits
_FEWEST_TO_LEAD, _FEWEST_TO_LEAD_FOR_A_TIME = 5, 8
_SHARE_TO_LEAD, _SHARE_TO_LEAD_FOR_A_TIME, _SHARE_TO_CREATE = 0.1, 0.2, 0.6
_SHARE_TO_START, _SHARE_OF_A_CREATOR = 0.1, 0.02
_SHARE_TO_CO_CREATE = 1 / 3
_MUCH_OF_A_COMMIT = 0.3  # of its code
_FEWEST_FIRST_LINES = 20
_SMALL_START, _LARGEST_START = 1000, 5000  # lines
_LARGEST_UNTOUCHED = 500  # lines
_IMPORTED = re.compile(
    r"(?i)import|migrat|conver|cop(y|ied)|fork|snapshot|svn|cvs|mov(e|ing)|open.?sourc"
)
Found = Iterator[tuple[str, Fact]]  # Each with the person's id.


class Ownership:
    def __init__(
        self, changes: Mapping[str, Change], authors: Mapping[str, str], same: Mapping[str, str]
    ) -> None:
        """The first two are by sha, and hold the counted commits in the order of the history.

        `same` gives one id to the people who may be one.
        """
        self._changes, self._authors, self._same = changes, authors, same
        recent = _later(max((c.date for c in changes.values()), default="2000-01-01"), -ACTIVE_DAYS)
        self._lately, present = _later(recent, -ACTIVE_DAYS), _later(recent, ACTIVE_DAYS // 2)
        self._present = {authors[sha] for sha, change in changes.items() if change.date >= present}
        self._active = {authors[sha] for sha, change in changes.items() if change.date >= recent}

    def started(self, root: str, other_roots: Sequence[Change]) -> Found:
        """One of the `other_roots` may be older, if the project was begun anew."""
        if not (first := self._changes.get(root)):
            return
        beginning = islice(self._changes.values(), _FIRST_COMMITS)
        first_day = [first, *(change for change in beginning if change.date == first.date)]
        is_large = any(change.added > _LARGEST_START for change in first_day)
        if is_large and any(_IMPORTED.search(change.title) for change in first_day):
            return  # The project is older than its history, and may be someone else's.
        oldest = min((first, *other_roots), key=lambda change: change.date)
        if not _is_by(oldest, first.author):
            return
        id, end = self._authors[root], _later(first.date, _FIRST_DAYS)
        early = [sha for sha, change in self._changes.items() if change.date <= end]
        commits = Counter(map(self._authors.__getitem__, early))
        leader, most = commits.most_common(1)[0]
        since = int(oldest.date[:4]) if oldest is not first else None
        began_alone = [self._authors[s] for s in early[:_FIRST_COMMITS]] == [id] * _FIRST_COMMITS
        if began_alone or commits[id] >= max(_FEWEST_TO_START, most):
            earlier = is_large or bool(_IMPORTED.search(oldest.title))
            yield id, Fact(kind="started", sha=root, since=since, earlier=earlier and not since)
        elif commits[id] >= max(_SEVERAL, _SHARE_TO_START * len(early)) and not since:
            yield id, Fact(kind="started", sha=root, together=True)
            # Whoever did most in the first months is a founder if there was little before them.
            own = next(sha for sha in early if self._authors[sha] == leader)
            before = [self._changes[sha].added for sha in early[: early.index(own)]]
            if len(before) < _FIRST_COMMITS and sum(before) < _SMALL_START:
                yield leader, Fact(kind="started", sha=own, together=True)

    def component(self, part: Part) -> Component:
        commits = Counter(map(self._authors.__getitem__, part.commits))
        knowing = (id for id, count in commits.items() if knows(count, len(part.commits)))
        return Component(
            name=part.name,
            parent=part.parent and part.parent.name,
            path=path if (path := part.path) and _is_plain(path) else None,
            removed=part.is_removed,
            commits=len(part.commits),
            last=max(self._changes[sha].date for sha in part.commits),
            active=len(self._active.intersection(knowing)),
        )

    def created(self, part: Part, coauthored: Container[str]) -> Found:
        """They wrote its first file, and most of what it had after its first month.

        A commit with co-authors does not say which of them wrote which file.
        """
        if not (oldest := part.first_file):
            return
        end = _later(oldest.first.date, _FIRST_VERSION)
        merged = _later(began := oldest.first.committed, _FIRST_VERSION)
        files = (f for f in part.first_files if began <= f.first.committed <= merged)
        first = [file for file in files if file.first.date <= end]
        if not (id := oldest.creator) or part.is_taken_over:
            return
        own = sum(file.first_lines for file in first if file.creator == id)
        early = Counter(self._authors[s] for s in part.commits if self._changes[s].date <= end)
        commits = sum(self._authors[sha] == id for sha in part.commits)
        if own < _SHARE_TO_CREATE * sum(file.first_lines for file in first):
            return
        if own < _FEWEST_FIRST_LINES and early[id] < _SHARE_TO_CREATE * early.total():
            return  # An empty file that somebody else filled.
        if own > _LARGEST_UNTOUCHED and commits == 1:
            return  # It may be a copy. That they added it is still said.
        if commits < _SHARE_OF_A_CREATOR * len(part.commits):
            return  # Whatever they began, others made it what it is.
        sha, total = oldest.first.sha, len(part.commits)
        fact = Fact(kind="created", component=part.name, sha=sha, commits=commits, total=total)
        together = sha in coauthored or self._share_of_others(id, first) > _SHARE_TO_CO_CREATE
        yield id, fact.model_copy(update={"together": True}) if together else fact

    def _share_of_others(self, id: str, files: Sequence[File]) -> float:
        """Of the lines that came in the files' first week: a series may begin with a stub."""
        lines = Counter[bool]()
        for file in files:
            end = _later(file.first.date, _FIRST_WEEK)
            for sha, changed in file.commits.items():
                if (change := self._changes[sha]).date <= end:
                    lost = sum(
                        change.removed_by_file.get(p, 0) for p in {file.first_path, file.path}
                    )
                    lines[self._authors[sha] != id] += max(0, changed - 2 * lost)
        return lines[True] / max(1, lines.total())

    def leads(self, part: Part) -> Found:
        """Overall; and for anyone else, in the years in which nobody changed it more often."""
        if part.name == SUPPORTING["test"]:
            return  # Most tests come with code, and those commits are not counted here.
        years: dict[int, Counter[str]] = defaultdict(Counter)
        for sha in part.commits:
            years[int(self._changes[sha].date[:4])][self._authors[sha]] += 1
        whole = sum(years.values(), Counter[str]())
        first = _leader(whole, _FEWEST_TO_LEAD, _SHARE_TO_LEAD)
        lately = (self._authors[s] for s in part.commits if self._changes[s].date >= self._lately)
        now = _leader(Counter(lately), 2, _SHARE_TO_LEAD)
        now = now if now in self._present and not part.is_removed else None
        # A file that others renamed and took over is not what its earlier leader worked on.
        if first and (first == now or not part.is_taken_over) and self._is_sure(part, first):
            figures = {"commits": whole[first], "total": whole.total(), "ongoing": first == now}
            yield first, Fact.model_validate({"kind": "leads", "component": part.name, **figures})
        led: dict[str, list[int]] = defaultdict(list)
        for year in sorted(years):
            if (id := _leader(years[year], 2, 0)) and id != first:
                led[id].append(year)
        for id, own in led.items():
            fact = _best_stretch(id, own, years, part.name)
            if fact and self._is_sure(part, id, f"{fact.since}", f"{fact.until}"):
                ongoing = id == now and fact.until == max(years)
                yield id, fact.model_copy(update={"ongoing": True}) if ongoing else fact

    def _is_sure(self, part: Part, id: str, since: str = "0000", until: str = "9999") -> bool:
        """It holds with or without changes to the whole project, and if a rival has two pages."""
        shas = (
            s
            for s in (*part.commits, *part.broad_commits)
            if since <= self._changes[s].date[:4] <= until
        )
        authors = [self._authors[sha] for sha in shas]
        rivals = Counter(self._same[each] for each in authors if self._same[each] != self._same[id])
        own = {sha: share for sha, share in part.commits.items() if self._authors[sha] == id}
        work = [share for sha, share in own.items() if not _is_upkeep(self._changes[sha], part)]
        about_it = sum(share >= _MUCH_OF_A_COMMIT for share in work)
        is_theirs = about_it >= _SEVERAL and 2 * len(work) >= len(own)
        return is_theirs and authors.count(id) >= max(rivals.values(), default=0)


def _is_by(change: Change, author: Signature) -> bool:
    same_address = change.author.address == author.address and is_personal(author.address)
    return same_address or change.author.name == author.name


def _is_upkeep(change: Change, part: Part) -> bool:
    """Lint, type hints and new versions of others' code say nothing of who knows a component."""
    if part.name == SUPPORTING["build"] and is_update(change.title):
        return True
    return (change.kind == "chore" and bool(part.files)) or is_chore(change.title)


def _best_stretch(
    id: str, own: Sequence[int], years: Mapping[int, Counter[str]], name: str
) -> Fact | None:
    found = []
    for since, until in combinations_with_replacement(own, 2):
        commits = sum((years[y] for y in years if since <= y <= until), Counter[str]())
        if _leader(commits, _FEWEST_TO_LEAD_FOR_A_TIME, _SHARE_TO_LEAD_FOR_A_TIME) == id:
            found.append((commits[id], commits.total(), since, until))
    if not found:
        return None
    count, total, since, until = max(found)
    return Fact(kind="leads", component=name, since=since, until=until, commits=count, total=total)


def _leader(commits: Counter[str], fewest: int, share: float) -> str | None:
    (id, most), (_, second) = [*commits.most_common(2), ("", 0), ("", 0)][:2]
    return id if most > second and most >= max(fewest, share * commits.total()) else None


def _later(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def _is_plain(path: str) -> bool:
    return len(path) <= LONGEST_LABEL and path.isprintable() and "@" not in path.replace("/@", "/")
