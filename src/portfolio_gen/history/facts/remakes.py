"""New files that are their author's work, but are ports or edited copies of something older."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest

from portfolio_gen.history.classify.language_table import BY_ENDING, name_and_ending
from portfolio_gen.history.classify.words import name_words
from portfolio_gen.history.facts.contents import with_older_lines
from portfolio_gen.history.facts.names import is_a_name, is_nameless
from portfolio_gen.history.facts.writing import File
from portfolio_gen.history.git.process import Git

_PORTED = re.compile(
    r"(?i)\b(convert|port|rewr[io]t|re-?implement)(e|ed|ing)?\b.* (to|in|as|from) "
    r"|built-?in version|\b(make|made|turn)\b.* built-?in"
    r"|implement.* in (c|c\+\+|rust|go|kotlin|swift|typescript|python)$"
)
_MOST_ORIGINALS, _MOST_RELATED = 3, 100
_COPIED = 0.5  # of its lines


def remakes(new: Sequence[File], files: Sequence[File], git: Git) -> set[File]:
    """Those of the `new` files. What their authors added is theirs, but they did not create it."""
    by_name: dict[tuple[str, ...], list[File]] = defaultdict(list)
    by_word: dict[str, list[File]] = defaultdict(list)
    by_folder: dict[str, list[File]] = defaultdict(list)
    for file in files:
        words = _name(file)
        by_name[words].append(file)
        by_name[words[1:]].append(file)  # acme-pager.sh may become pager.c.
        by_folder[file.first_path.rpartition("/")[0]].append(file)
        for word in words:
            by_word[word].append(file)
    found, originals = set(), {}
    for file in new:
        namesakes = _older(by_name[_name(file)], file)
        is_back = (old := file.predecessor) and not old.alive and _is_anothers(old, file)
        if is_back or _PORTED.search(file.first.title) or any(_is_port(file, f) for f in namesakes):
            found.add(file)
        else:
            folder = file.first_path.rpartition("/")[0]
            neighbours = _older(by_folder[folder], file)
            words = *_name(file), *_words(folder.rpartition("/")[2])
            related = _older([f for word in words for f in by_word[word][:_MOST_RELATED]], file)
            # People also take the latest file of a folder as their model.
            alike = *_most_alike(file, neighbours), *_most_alike(file, related), *neighbours[-1:]
            paths = ((f.first_path, f.path) for f in (*namesakes[-_MOST_ORIGINALS:], *alike))
            originals[file] = sorted(set().union(*paths))
    return found.union(with_older_lines(git, originals, _COPIED))


def _older(files: Sequence[File], new: File) -> list[File]:
    return [f for f in files if f.first.date < new.first.date and _is_anothers(f, new)]


def _is_anothers(old: File, new: File) -> bool:
    """A file that was split off has no creator, and belongs to whoever wrote most of it."""
    return new.creator != (old.creator or old.main_writer)


def _is_port(new: File, old: File) -> bool:
    languages = {BY_ENDING.get(name_and_ending(file.first_path)[1]) for file in (new, old)}
    return len(languages - {None}) == 2 and not is_nameless(new.first_path)


def _most_alike(new: File, others: Sequence[File]) -> list[File]:
    """By the words of their names and of their folders."""
    words = _path_words(new.first_path)
    alike = {f: _path_words(f.first_path) for f in others}
    shares = {f: len(words & own) / len(words | own) for f, own in alike.items() if words & own}
    return nlargest(_MOST_ORIGINALS, shares, key=shares.__getitem__)


def _name(file: File) -> tuple[str, ...]:
    """A file like index.js goes by its folder."""
    parts = [part.partition(".")[0] for part in file.first_path.split("/")]
    return _words(next((part for part in reversed(parts) if is_a_name(part)), parts[-1]))


@lru_cache(maxsize=1 << 16)
def _path_words(path: str) -> frozenset[str]:
    return frozenset(w for part in path.split("/")[-2:] for w in _words(part.partition(".")[0]))


@lru_cache(maxsize=1 << 16)
def _words(stem: str) -> tuple[str, ...]:
    return tuple(name_words(stem))
