"""Which pieces of work are worth naming, and with which words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import islice
from math import log2, sqrt

from msgspec import Struct

from portfolio_gen.model.components import telling
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.work import kind_of_piece
from portfolio_gen.views.person.pieces import title_of
from portfolio_gen.views.titles import bare, is_vague

_BY_KIND = {"feature": 2.0, "perf": 1.6, "fix": 1.0, "other": 0.9, "refactor": 0.6}
_UPKEEP = 0.3
_BULK = 5000  # Lines. More that left no lasting code were generated, moved or reformatted.
_LONGEST_NOTE = 140
_SUBSTANTIAL = 20  # lines
_DESCRIBES = re.compile(r"(?i)\b(change(s|log)|news|notes?|docs?|document\w*|mention\w*)\b")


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
    def matters(self) -> bool:
        """It changed code that the changelog names, or added code that is still there."""
        if self.is_upkeep or self.commits[0].helped:
            return False
        # A commit that was written by hand has no key, and may say nothing of its files.
        grown = [c for c in self.commits if not c.key or (c.components and c.tests is not None)]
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
        if (kind := kind_of_piece(commits)) and (importance := _importance(commits, kind))
    ]
    heapify(heap)
    seen = set()
    while heap:
        rank, number, kind, commits, read = heappop(heap)
        if not (title := read or _words_for(commits, kind)):
            continue
        words = bare(title)[0].lower()
        if not read and words.count(" ") < 2 and words.isascii():  # Two words explain little.
            heappush(heap, (rank / 2, number, kind, commits, title))
        elif words not in seen:
            seen.add(words)
            yield Change(title, kind, -rank, commits)


def main_changes(pieces: Iterable[Sequence[Commit]], most: int) -> list[Change]:
    return list(islice(by_importance(pieces), most))


def _importance(commits: Sequence[Commit], kind: str) -> float:
    lines = lasting = built_on = noted = 0
    for commit in commits:
        if not commit.reverted:
            lines += 0 if commit.moved else commit.added + commit.removed // 4
            lasting += commit.lasting
            built_on = max(built_on, commit.built_on)
            noted = noted or bool(commit.note and kind != "other" and _notes(commits))
    if kind == "revert" or (lines > _BULK and not lasting and kind != "feature"):
        return 0
    size = log2(2 + min(lines, 1000)) / 4 + sqrt(min(lasting, 1000)) / 25 + sqrt(built_on) / 2
    size *= 0.6 + 0.4 * telling(commits[0].components[0]) if commits[0].components else 1
    return (size + noted) * _BY_KIND.get(kind, _UPKEEP) / (3 if commits[0].helped else 1)


def _words_for(commits: Sequence[Commit], kind: str) -> str | None:
    title = title_of(commits, kind)
    note = next((note for note in _notes(commits) if not is_vague(note)), None)
    if is_vague(title):
        return note
    return note if note and len(note) <= _LONGEST_NOTE else title


def _notes(commits: Sequence[Commit]) -> list[str]:
    """None where the person only wrote about the work: then it may be someone else's."""
    notes = [c.note for c in commits if c.note and not (c.reverted or c.helped)]
    worked = (c for c in commits if c.tests is not None or not c.key)
    return notes if notes and not all(_DESCRIBES.search(c.title) for c in worked) else []
