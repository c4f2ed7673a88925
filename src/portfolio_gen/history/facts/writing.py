"""Whether new files are their author's own writing, or other people's code under a new name."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from portfolio_gen.history.classify.changelog_entries import form_of
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.dates import days_between

_BROUGHT_IN = re.compile(
    r"(?i)\b(vendor(ed|ing)?|(import|copy|copied|bundle|bundled|inline|fork)\b.* (from|of)|upstream"
    r"|pull(ed)? (out of|in)|third.?party|subtree|snapshot|re-?add|restore|re-?apply|re-?land"
    r"|revert)\b"
    r"|\b(integrate|from|by) @\w|@[\w-]+'s\b|with \w+ permission"
    r"|^(\S+: )?(import|copy|bundle)"
)
_REARRANGED = re.compile(
    r"(?i)\b(mov(e|ed|es|ing)|split\w*|extract\w*|renam\w+|reorgani\w+|restructur\w+|separat\w+"
    r"|refactor\w*|factor\w* out|br(eak|oke) (up|out)|libify|modulariz\w+|merg\w+"
    r"|own (file|module)s?)\b"
)
_FROM_ELSEWHERE = re.compile(r"(?i)(\S+: )?(mov|merg|split|extract|renam|refactor|separat)\w* ")
_MOST_NEW_FILES = 150  # More at once were written elsewhere, by who knows whom.
_NEARBY_COMMITS, _NEARBY_DAYS = 3, 2
_LONGEST_NEW_CHANGELOG = 50  # lines
_SMALLEST_PIECE = 15  # lines
SOON = 90  # days


@dataclass(eq=False, slots=True)
class File:
    path: str  # Today's, or its last.
    first_path: str
    first: Change  # The first commit that has it.
    creator: str | None = None  # An id, if that commit was its author's own writing.
    first_lines: int = 0
    lines: int = 0
    alive: bool = False
    deleted: Change | None = None
    sources: tuple[str, ...] = ()  # Other people's files that lost lines in its first commit.
    added_by: Counter[str | None] = field(default_factory=Counter)
    commits: dict[str, int] = field(default_factory=dict)  # The lines that each changed, by sha.
    taken_over: bool = False  # It got another name, and became more than its creator wrote.
    predecessor: "File | None" = None  # It had this path before.
    successor: "File | None" = None  # It moved to another folder, and this one took its place.

    def is_mainly_by(self, author: str | None) -> bool:
        """Not if some of it was brought in from elsewhere: those lines are under None."""
        total = self.added_by.total()
        return 3 * self.added_by[author] >= 2 * total and 10 * self.added_by[None] <= total

    @property
    def main_writer(self) -> str | None:
        return max(self.added_by, key=self.added_by.__getitem__, default=None)

    def is_over(self, change: Change) -> bool:
        """A file that this commit adds at its path is another one, and not this one restored."""
        if not self.deleted:
            return False
        is_anothers = change.author.name != self.first.author.name and change.kind != "revert"
        return (is_anothers and self.is_short_lived) or _days(self.deleted, change) > SOON

    @property
    def until(self) -> str:
        """The last day on which it existed."""
        return "9999" if self.alive or not self.deleted else self.deleted.committed

    @property
    def is_short_lived(self) -> bool:
        return bool(not self.alive and self.deleted and _days(self.first, self.deleted) <= SOON)

    @property
    def home(self) -> str:
        """The two halves of a file that was split are one thing, with the name that it had."""
        return self.successor.home if self.successor and self.successor.alive else self.path


_Seen = tuple[Change, list[File], dict[File, int]]  # With its new files, and what it only deleted.


class Writing:
    """It sees each commit in turn. A move may take two: one that deletes and one that adds."""

    def __init__(self) -> None:
        self._latest: dict[str, list[_Seen]] = defaultdict(list)  # By author.

    def judge(self, change: Change, author: str, new: list[File], removed: dict[File, int]) -> None:
        """Sets who created the `new` files. `removed` has the lines that each file lost."""
        latest = self._latest[author]
        deleted = removed if 10 * change.added < change.removed else {}
        nearby = [
            each for each in latest if (new or deleted) and _days(each[0], change) <= _NEARBY_DAYS
        ]
        for _, files, _ in nearby if deleted else ():
            lines = sum(file.first_lines for file in files if file.creator)
            if 2 * _foreign(deleted, author) > lines > 0:
                _inherit(files, author, deleted)
        if new:
            sources = {file: n for _, _, lost in nearby for file, n in lost.items()} | removed
            if _is_own(change, author, new, sources):
                for file in new:
                    file.creator = None if _is_cut_out(file, author, sources) else author
            else:
                _inherit(new, author, sources)
        self._latest[author] = [*latest[1 - _NEARBY_COMMITS :], (change, new, deleted)]


def _is_own(change: Change, author: str, new: list[File], removed: dict[File, int]) -> bool:
    if change.reverted or change.kind == "revert" or len(new) > _MOST_NEW_FILES:
        return False
    added = sum(file.first_lines for file in new)
    if change.anothers or (added > 50 and _is_brought_in(change)):
        return False
    # git reports a file that was rewritten while it was moved as a new one.
    foreign = _foreign(removed, author)
    if _FROM_ELSEWHERE.match(change.title) and 2 * sum(removed.values()) < added:
        return False  # It moves code in that was not here before.
    if _REARRANGED.search(change.title) and not removed:
        return added > 10 * change.removed
    if _REARRANGED.search(change.title):
        return 10 * foreign < added
    # A commit that is named after its new file may replace older code with it.
    stems = {file.path.rpartition("/")[2].partition(".")[0].rstrip("s").lower() for file in new}
    named = any(len(stem) > 3 and stem in change.title.lower() for stem in stems)
    return (1.5 if named else 3) * foreign < added


def _is_brought_in(change: Change) -> bool:
    """Code that arrives with a long changelog has had its releases elsewhere."""
    logs = (path for path in change.created if form_of(path) == "changelog")
    has_a_past = any(change.files.get(path, 0) > _LONGEST_NEW_CHANGELOG for path in logs)
    return change.copied or has_a_past or bool(_BROUGHT_IN.search(change.title))


def _is_cut_out(file: File, author: str, removed: dict[File, int]) -> bool:
    """One new file among many, about as long as what someone else's file lost."""
    size = file.first_lines
    similar = {source: n for source, n in removed.items() if 0.6 * size <= n <= 1.3 * size}
    return size >= _SMALLEST_PIECE and bool(_foreign(similar, author))


def _foreign(removed: dict[File, int], author: str) -> int:
    """The lines from files that others had a large part in."""
    return sum(lines for file, lines in removed.items() if not file.is_mainly_by(author))


def _inherit(files: list[File], author: str, sources: dict[File, int]) -> None:
    """Moved lines stay those of whoever wrote most of the file that most of them came from."""
    source = max(sources, key=sources.__getitem__, default=None)
    writer = source.main_writer if source else None
    for file in files:
        file.creator = None
        file.added_by[author] -= file.first_lines
        file.added_by[writer] += file.first_lines


def _days(earlier: Change, later: Change) -> int:
    return days_between(earlier.date, later.date)
