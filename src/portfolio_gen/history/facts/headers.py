"""A file's first lines may say that a tool wrote it, or someone other than its commit's author."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import pairwise

from portfolio_gen.history.commits.written import is_made_by_a_tool
from portfolio_gen.history.facts.writing import File
from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.model.names import fold

_NOTICE = re.compile(r"(?i)copyright\b.{0,200}")
_FEWEST_LINES = 100
_MOST_FILES = 500
_HABIT = 3  # A name on the files of this many other people is the project's usual notice.


def without_generated(files: Sequence[File], blobs: Mapping[str, str], clone: Clone) -> list[File]:
    """Small changes to such a file were taken for written, and would make a component of it."""
    alive = (file for file in files if file.alive and file.path in blobs)
    busiest = nlargest(_MOST_FILES, alive, key=lambda file: len(file.commits))
    with clone.reader() as git:
        texts = dict(openings(git, {blobs[file.path] for file in busiest}))
    made = {file for file in busiest if is_made_by_a_tool(file.path, texts[blobs[file.path]])}
    return [file for file in files if file not in made]


def drop_copies(files: Sequence[File], names: Mapping[str, str], clone: Clone) -> None:
    """Takes the creator from files that first name another author. `names` are by id."""
    own = (f for f in files if f.creator and f.alive and f.first_lines >= _FEWEST_LINES)
    largest = nlargest(_MOST_FILES, own, key=lambda file: len(file.commits))
    asked = {f"{f.first.sha}:{f.first_path}": f for f in largest if _is_plain(f.first_path)}
    if not (asked and len(names) > 1):
        return
    with clone.reader() as git:
        texts = list(openings(git, asked))
    ids = {(words[0], words[-1]): id for id, name in names.items() if (words := _words(name))[1:]}
    found = []
    for version, opening in texts:
        if notice := _NOTICE.search(opening.decode(errors="replace")):
            words = _words(notice[0])
            pairs = (*pairwise(words), *zip(words, words[2:], strict=False))
            holders = {ids[pair] for pair in pairs if pair in ids}
            if holders and asked[version].creator not in holders:
                found.append((asked[version], min(holders)))
    creators = Counter(holder for holder, _ in {(h, file.creator) for file, h in found})
    for file, holder in found:
        if creators[holder] < _HABIT:
            file.creator = None


def _is_plain(path: str) -> bool:
    """Other paths may not be spelt here as git has them."""
    return path.isascii() and path.isprintable()


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(text))
