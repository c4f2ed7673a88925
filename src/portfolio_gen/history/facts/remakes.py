"""New files that are their author's work, but are ports or edited copies of something older."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest

from portfolio_gen.history.classify.language_table import BY_ENDING, name_and_ending
from portfolio_gen.history.classify.words import name_words
from portfolio_gen.history.facts.contents import with_older_lines
from portfolio_gen.history.facts.names import is_nameless
from portfolio_gen.history.facts.writing import File
from portfolio_gen.history.git.process import Git

_PORTED = re.compile(
    r"(?i)\b(convert|port|rewr[io]t|re-?implement)(e|ed|ing)?\b.* (to|in|as|from) "
    r"|built-?in version|\b(make|made|turn)\b.* built-?in"
    r"|implement.* in (c|c\+\+|rust|go|kotlin|swift|typescript|python)$"
)
_MOST_ORIGINALS = 3
_COPIED = 0.5  # of its lines


def remakes(new: Sequence[File], files: Sequence[File], git: Git) -> set[File]:
    """Those of the `new` files. What their authors added is theirs, but they did not create it."""
    by_name: dict[tuple[str, ...], list[File]] = defaultdict(list)
    by_folder: dict[str, list[File]] = defaultdict(list)
    for file in files:
        words = _name(file)
        by_name[words].append(file)
        by_name[words[1:]].append(file)  # acme-pager.sh may become pager.c.
        by_folder[file.first_path.rpartition("/")[0]].append(file)
    found, originals = set(), {}
    for file in new:
        namesakes = _older(by_name[_name(file)], file)
        if _PORTED.search(file.first.title) or any(_is_port(file, old) for old in namesakes):
            found.add(file)
        else:
            neighbours = _older(by_folder[file.first_path.rpartition("/")[0]], file)
            alike = (*namesakes[-_MOST_ORIGINALS:], *_originals(file, neighbours))
            originals[file] = sorted({path for f in alike for path in (f.first_path, f.path)})
    return found.union(with_older_lines(git, originals, _COPIED))


def _older(files: Sequence[File], new: File) -> list[File]:
    """Other people's."""
    return [f for f in files if f.first.date < new.first.date and f.creator != new.creator]


def _is_port(new: File, old: File) -> bool:
    languages = {BY_ENDING.get(name_and_ending(file.first_path)[1]) for file in (new, old)}
    return len(languages - {None}) == 2 and not is_nameless(new.first_path)


def _originals(new: File, neighbours: Sequence[File]) -> list[File]:
    """Those whose names are most like its own, and the latest, which people take as a model."""
    words = set(_name(new))
    alike = {f: words.intersection(_name(f)) for f in neighbours}
    shares = {f: len(both) / len(words.union(_name(f))) for f, both in alike.items() if both}
    return [*nlargest(_MOST_ORIGINALS, shares, key=shares.__getitem__), *neighbours[-1:]]


def _name(file: File) -> tuple[str, ...]:
    return _words(file.first_path.rpartition("/")[2].partition(".")[0])


@lru_cache(maxsize=1 << 16)
def _words(stem: str) -> tuple[str, ...]:
    return tuple(name_words(stem))
