"""Source files, followed through renames: who first wrote each, and who changed it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.change import Change

_BROUGHT_IN = re.compile(
    r"(?i)\b(vendor(ed|ing)?|(import|copy|copied|bundle|bundled|inline|fork)\b.* (from|of)|upstream"
    r"|third.?party|subtree|snapshot|re-?add|restore|re-?apply|re-?land|revert)\b|^(import|copy|bundle)"
)
_REARRANGED = re.compile(
    r"(?i)\b(mov(e|ed|es|ing)|split\w*|extract\w*|renam\w+|reorgani\w+|restructur\w+|separat\w+"
    r"|refactor\w*|factor\w* out|br(eak|oke) (up|out)|libify|modulariz\w+|merg\w+)\b"
)
_MOST_NEW_FILES = 150  # More at once were written elsewhere, by who knows whom.


@dataclass(eq=False, slots=True)
class File:
    path: str  # Today's, or its last.
    first_path: str
    first: Change  # The first commit that has it.
    creator: str | None = None  # An id, if that commit was its author's own writing.
    first_lines: int = 0
    lines: int = 0
    alive: bool = False
    added_by: Counter[str | None] = field(default_factory=Counter)
    commits: list[str] = field(default_factory=list)
    successor: "File | None" = None  # It moved to another folder, and this one took its place.

    @property
    def home(self) -> str:
        """The two halves of a file that was split are one thing, with the name that it had."""
        return self.successor.home if self.successor and self.successor.alive else self.path


def follow(
    changes: Sequence[Change], authors: Mapping[str, str], today: Collection[str]
) -> list[File]:
    """`authors` are ids by sha, and `today` the paths that exist."""
    files: list[File] = []
    by_path: dict[str, File] = {}  # Old paths stay, for the branches that still use them.
    by_name: dict[str, list[File]] = defaultdict(list)
    for change in changes:
        for new, file in [(new, by_path.get(old)) for new, old in change.moved.items()]:
            if file:
                file.path, by_path[new] = new, file
        author, created, new_files = authors.get(change.sha), set(change.created), []
        for path, lines in change.files.items():
            if purpose(path) != "code":
                continue
            file, name = by_path.get(path), path.rpartition("/")[2]
            if not (file or path in created):
                file = by_path[path] = _moved_by_a_merge(path, by_name[name]) or File(
                    path, path, change
                )
                files += [file] * (file.first is change)
            elif not file or (path in created and file.path != path):
                moved, file = file, File(path, path, change, first_lines=lines)
                if moved and moved.path.rpartition("/")[2] == name:
                    moved.successor = file
                files.append(file)
                by_path[path] = file
                by_name[name].append(file)
                new_files.append(file)
            added = lines - (removed := change.removed_by_file.get(path, 0))
            file.lines += added - removed
            file.added_by[author] += added
            if author:
                file.commits.append(change.sha)
        if author and new_files and _is_own_writing(change, author, new_files, by_path):
            for file in new_files:
                file.creator = author
    for path in (path for path in today if path in by_path or purpose(path) == "code"):
        file = by_path.get(path) or _moved_by_a_merge(
            path, by_name.get(path.rpartition("/")[2], ())
        )
        if file and (file.path == path or file.path not in today):
            file.path, file.alive = path, True
    return files


def _moved_by_a_merge(path: str, namesakes: Sequence[File]) -> File | None:
    """A project that is merged in lands below a folder, and no commit shows that rename."""
    for file in reversed(namesakes[-20:]):
        if file.lines > 0 and path.endswith(f"/{file.path}"):
            file.path = path
            return file
    return None


def _is_own_writing(
    change: Change, author: str, new: list[File], by_path: Mapping[str, File]
) -> bool:
    """Not a copy of another project, and not other people's code under a new name."""
    if change.reverted or change.kind == "revert" or len(new) > _MOST_NEW_FILES:
        return False
    added = sum(file.first_lines for file in new)
    if _BROUGHT_IN.search(change.title) and added > 50:
        return False
    removed = {by_path[p]: lines for p, lines in change.removed_by_file.items() if p in by_path}
    # git reports a file that was rewritten while it was moved as a new one.
    foreign = sum(
        lines
        for file, lines in removed.items()
        if 3 * file.added_by[author] < 2 * file.added_by.total()
    )
    if _REARRANGED.search(change.title) and not removed:
        return added > 10 * change.removed and not _REARRANGED.match(change.title)
    if _REARRANGED.search(change.title):
        return 10 * foreign < added
    # A commit that is named after its new file may replace older code with it.
    stems = {file.path.rpartition("/")[2].partition(".")[0].rstrip("s").lower() for file in new}
    named = any(len(stem) > 3 and stem in change.title.lower() for stem in stems)
    return (1 if named else 3) * foreign < added
