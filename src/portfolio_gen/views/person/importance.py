"""Which pieces of work are worth naming, and with which words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import islice
from math import log2, sqrt

from msgspec import Struct

from portfolio_gen.model.components import is_aside, telling
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.work import kind_of_piece
from portfolio_gen.titles.chores import how_telling, is_chore, is_unfinished, is_update
from portfolio_gen.titles.parts import bare, with_subject
from portfolio_gen.titles.vague import is_one_word, is_vague
from portfolio_gen.titles.verbs import (
    addition,
    names_an_overhaul,
    says_it_is_fixed,
    says_what_was_done,
    sets_up,
)
from portfolio_gen.views.person.pieces import title_of

_BY_KIND = {"feature": 2.0, "perf": 1.7, "fix": 1.2, "other": 1.2, "refactor": 0.9}
_NEW_WORK = ("feature", "perf", "other")
_UPKEEP, _OVERHAUL, _ASIDE = 0.5, 2.0, 0.45
_BULK = 5000  # Lines. More that left no lasting code were generated, moved or reformatted.
_LONGEST_NOTE = 140
_LONG_BRANCH = 20  # commits
_SUBSTANTIAL, _LARGE, _LARGEST_FIX = 20, 100, 250  # lines
_DESCRIBES = re.compile(r"(?i)\b(change(s|log)|news|notes?|docs?|document\w*|mention\w*)\b")
# A piece of work is ranked for its month, year, release and component, and for the whole page.
_remembered = lru_cache(maxsize=1 << 14)


class Change(Struct, gc=False):
    """A piece of work that can be named in a sentence."""

    title: str  # The changelog's words where it has any.
    kind: str
    importance: float
    commits: Sequence[Commit]

    @property
    def is_noted(self) -> bool:
        return bool(_notes(self.commits))

    @property
    def is_upkeep(self) -> bool:
        return self.kind not in _BY_KIND or self.kind == "refactor"

    @property
    def is_an_addition(self) -> bool:
        """It adds a thing with a short name, and so can share a sentence with others that do."""
        return bool(addition(bare(self.title)[0]))

    @property
    def stands_alone(self) -> bool:
        """It is mainly their work, it stayed, and its title cannot be the bug that they fixed."""
        solved = self.kind != "fix" or says_it_is_fixed(bare(self.title)[0])
        gone = any(c.deleted for c in self.commits) and not any(c.lasting for c in self.commits)
        return solved and not (gone or self.commits[0].helped)

    @property
    def is_an_example(self) -> bool:
        """It shows what someone did in a component, whatever its kind."""
        words = bare(self.title)[0]
        describes = self.kind in _NEW_WORK and words.count(" ") > 1  # "ssl" alone does not.
        clear = says_what_was_done(words) or (describes and self.matters)
        return (
            clear
            and not (is_update(words) or is_unfinished(words) or words.endswith("…"))
            and self.stands_alone
            and not all(commit.moved for commit in self.commits)
        )

    @property
    def is_substantial(self) -> bool:
        return sum(commit.added for commit in self.commits if not commit.moved) >= _SUBSTANTIAL

    @property
    def matters(self) -> bool:
        """The changelog names it, it added lasting code, rewrote much or stands for a series."""
        if not self.stands_alone or is_one_word(self.title):
            return False
        if any(commit.series for commit in self.commits):
            return True
        if (overhaul := _is_overhaul(self.commits)) or self.is_upkeep:
            return overhaul
        if self.kind == "fix" and is_chore(self.title):
            return False
        # A commit that was written by hand has no key, and may say nothing of its files.
        grown = [
            c
            for c in self.commits
            if not c.key or ((c.components or c.mentions) and c.tests is not None)
        ]
        growth = sum(c.added - c.removed for c in grown if not c.moved)
        return (
            self.is_noted
            or sum(commit.lasting for commit in self.commits) >= _SUBSTANTIAL
            or (self.kind in ("feature", "perf") and growth >= _SUBSTANTIAL)
        )


def by_importance(pieces: Iterable[Sequence[Commit]]) -> Iterator[Change]:
    """Those that stand and whose titles say something. Titles are read only as far as needed."""
    heap = [
        (-importance, number, kind, commits, "")
        for number, commits in enumerate(pieces)
        for kind, importance in [_weighed(*commits)]
        if importance
    ]
    heapify(heap)
    seen = set()
    while heap:
        rank, number, kind, commits, read = heappop(heap)
        title, words, factor = _worded(kind, *commits)
        if not read and 0 < factor < 1:
            heappush(heap, (rank * factor, number, kind, commits, title))
        elif title and words not in seen:
            seen.add(words)
            yield Change(title, kind, -rank, commits)


def main_changes(pieces: Iterable[Sequence[Commit]], most: int) -> list[Change]:
    return list(islice(by_importance(pieces), most))


@_remembered
def _weighed(*commits: Commit) -> tuple[str, float]:
    kind = kind_of_piece(commits)
    return (kind, _importance(commits, kind)) if kind else ("", 0)


@_remembered
def _worded(kind: str, *commits: Commit) -> tuple[str, str, float]:
    """Its title, the words by which a repeat is told, and how telling they are."""
    if not (title := _words_for(commits, kind)):
        return "", "", 0
    words = bare(title)[0].lower()
    return with_subject(title, kind), words, how_telling(words)


def _importance(commits: Sequence[Commit], kind: str) -> float:
    lines = lasting = built_on = mentions = series = noted = 0
    for commit in commits:
        if not commit.reverted:
            new = commit.added - min(commit.added, commit.removed) // 2
            lines += min(new // 10, _LARGE) if commit.moved else new
            lasting += commit.lasting
            built_on = max(built_on, commit.built_on)
            mentions = max(mentions, commit.mentions)
            series = max(series, commit.series)
            noted = noted or bool(commit.note and kind != "other" and _notes(commits))
    if kind == "revert" or (lines > _BULK and not lasting and kind != "feature"):
        return 0
    # A very large fix is mostly tests, or a long branch that was merged under a fix's title.
    lines = min(lines, _LARGEST_FIX) if kind == "fix" else lines
    size = log2(2 + min(lines, 1000)) ** 2 / 25 + sqrt(min(lasting, 1000)) / 25 + sqrt(built_on) / 4
    for main in commits[0].components[:1]:
        size *= _ASIDE if is_aside(main) else 0.6 + 0.4 * telling(main)
    weight = _BY_KIND.get(kind, _UPKEEP)
    if mentions and kind in _NEW_WORK and (lasting if kind == "other" else lines) >= _SUBSTANTIAL:
        weight = _BY_KIND["feature"] * (1 + log2(min(mentions, 64)) / 6)
    elif lines >= _LARGE and _is_overhaul(commits):
        weight = _OVERHAUL / (2 if kind == "docs" else 1)
    own = (size + noted / 3) * weight
    return max(own, own / 2 + 1.2 * sqrt(min(series, 25))) / (3 if commits[0].helped else 1)


def _is_overhaul(commits: Sequence[Commit]) -> bool:
    """Whatever its kind: people are known for a rewrite, or for bringing in a new tool."""
    if sum([commit.added for commit in commits]) < _LARGE:
        return False
    named = (
        commit
        for commit in commits
        if names_an_overhaul(commit.work_title or commit.title)
        or (commit.kind in ("build", "ci") and sets_up(bare(commit.title)[0]))
    )
    return sum(commit.added for commit in named if not commit.reverted) >= _LARGE


def _words_for(commits: Sequence[Commit], kind: str) -> str | None:
    title = title_of(commits, kind)
    note = next((note for note in _notes(commits) if not is_vague(note)), None)
    if is_vague(title):
        return note
    if not note or len(note) > _LONGEST_NOTE:
        return title
    return note if kind != "fix" or says_it_is_fixed(bare(note)[0]) else title


def _notes(commits: Sequence[Commit]) -> list[str]:
    """None where the person only wrote about the work: then it may be someone else's."""
    if len(commits) > _LONG_BRANCH:  # One entry does not describe it.
        return []
    notes = [c.note for c in commits if c.note and not (c.reverted or c.helped)]
    worked = (c for c in commits if c.tests is not None or not c.key)
    return notes if notes and not all(_DESCRIBES.search(c.title) for c in worked) else []
