"""What a file's text shows of its origin: a tool wrote it, or someone other than who added it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import pairwise

from portfolio_gen.history.commits.messages import links_to_a_namesake
from portfolio_gen.history.commits.written import is_made_by_a_tool
from portfolio_gen.history.facts.writing import File
from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.process import Git
from portfolio_gen.model.names import fold

_NOTICE = re.compile(r"(?i)(?:copyright\b|\bauthors?:).{0,200}")
_AUTHOR_TAG = re.compile(r"(?:@author|Created by) +(?:<a [^>]*>)?([^\W\d_][\w.-]*)")
_YEAR = re.compile(r"(?<!\d)(?:19[7-9]|20[0-4])\d(?!\d)")
_DERIVED = re.compile(
    r"(?m)(?:(?:^[^\w\n]*|\. )(?=[A-Z])"
    r"|\b(?:file|code|class|implementation) (?:is|was) (?:\w+ly )?)"
    r"(?i:derived|forked|adapted|copied|ported|borrowed|taken|lifted|originally) from\b"
)
# Licences, imports and closing brackets are the same in any two files.
_OF_SUBSTANCE = re.compile(rb"(?m)^[ \t]*(?!import |using |from |use )(\w.{14,}\S)")
_FEWEST_LINES = 20
_CUT_OUT = 1 / 3  # of its lines
_MOST_FILES = 3000
_LARGEST = 1 << 20  # bytes
_HABIT = 3  # A name on the files of this many other people is the project's usual notice.

Headers = Mapping[File, str]


def without_generated(files: Sequence[File], blobs: Mapping[str, str], git: Git) -> list[File]:
    """Small changes to such a file were taken for written, and would make a component of it."""
    busiest = _busiest([file for file in files if file.alive and file.path in blobs])
    texts = dict(openings(git, {blobs[file.path] for file in busiest}))
    made = {file for file in busiest if is_made_by_a_tool(file.path, texts[blobs[file.path]])}
    return [file for file in files if file not in made]


def drop_copies(files: Sequence[File], names: Mapping[str, str], git: Git) -> None:
    """Takes the creator from files whose first versions were not their own. `names` are by id."""
    own = _busiest([f for f in files if f.creator and f.alive and f.first_lines >= _FEWEST_LINES])
    asked = {_first_version(file): file for file in own if _is_plain(file.first_path)}
    headers = {asked[key]: text.decode(errors="replace") for key, text in openings(git, asked)}
    copies = list(with_older_lines(git, {file: file.sources for file in headers}, _CUT_OUT))
    derived = (file for file in headers if _DERIVED.search(headers[file]))
    # Of several files that were copied together, often only one says so.
    signed = *_tagged(headers), *_copyrighted(headers, names), *_older(headers), *_linked(headers)
    marked = set(map(_arrival, (*derived, *signed)))
    for file in (*copies, *(file for file in files if _arrival(file) in marked)):
        file.creator = None


def _arrival(file: File) -> tuple[str, str]:
    return file.first.sha, file.first_path.rpartition("/")[0]


def with_older_lines(git: Git, paths: Mapping[File, Sequence[str]], share: float) -> Iterator[File]:
    """The files of whose first lines more than a share stood at those paths just before."""
    sources = {
        file: [f"{file.first.sha}^:{path}" for path in own if _is_plain(path)]
        for file, own in paths.items()
        if own and _is_plain(file.first_path)
    }
    asked = dict.fromkeys(key for f, own in sources.items() for key in (*own, _first_version(f)))
    lines = {
        key: set(map(hash, _OF_SUBSTANCE.findall(text)))
        for key, text in openings(git, asked, _LARGEST)
    }
    for file, own in sources.items():
        new = lines[_first_version(file)]
        if len(set().union(*(new & lines[key] for key in own))) > share * len(new):
            yield file


def _tagged(headers: Headers) -> Iterator[File]:
    """An editor signs new files with a name of its own, which is then the person's usual tag."""
    tags = {f: fold(m[1]) for f, text in headers.items() if (m := _AUTHOR_TAG.search(text))}
    used: dict[str | None, Counter[str]] = defaultdict(Counter)
    for creator, tag, _ in {(file.creator, tag, file.first.sha) for file, tag in tags.items()}:
        used[creator][tag] += 1
    for file, tag in tags.items():
        signature = fold(f"{file.first.author.name} {file.first.author.address}")
        is_rare = 2 * used[file.creator][tag] < max(used[file.creator].values())
        years = _YEAR.findall(_AUTHOR_TAG.split(headers[file], maxsplit=1)[-1][:200])
        is_old = any(int(year) < int(file.first.date[:4]) - 1 for year in years)
        if (is_rare or is_old) and not any(word in signature for word in _words(tag)):
            yield file


def _copyrighted(headers: Headers, names: Mapping[str, str]) -> list[File]:
    """Those whose first line of copyright or authors names another of the project's people."""
    ids = {(words[0], words[-1]): id for id, name in names.items() if (words := _words(name))[1:]}
    found = []
    for file, header in headers.items():
        if notice := _NOTICE.search(header):
            words = _words(notice[0])
            pairs = (*pairwise(words), *zip(words, words[2:], strict=False))
            holders = {ids[pair] for pair in pairs if pair in ids}
            if holders and file.creator not in holders:
                found.append((file, min(holders)))
    creators = Counter(holder for holder, _ in {(h, file.creator) for file, h in found})
    return [file for file, holder in found if creators[holder] < _HABIT]


def _older(headers: Headers) -> Iterator[File]:
    """Their copyright is years older than the commit, and its holder is rare in this project."""
    notices = {file: found[0] for file, text in headers.items() if (found := _NOTICE.search(text))}
    holders = {file: tuple(_words(notice)[:4]) for file, notice in notices.items()}
    commits = Counter(holder for holder, _ in {(holders[f], f.first.sha) for f in notices})
    for file, notice in notices.items():
        latest = max(map(int, _YEAR.findall(notice)), default=9999)
        is_rare = commits[holders[file]] < min(_HABIT, max(commits.values()))
        is_theirs = not set(_words(file.first.author.name)).isdisjoint(_words(notice))
        if latest < int(file.first.date[:4]) - 1 and is_rare and not is_theirs:
            yield file


def _linked(headers: Headers) -> Iterator[File]:
    """They link to their originals. Where most files link to one repository, it is their own."""
    links = [(f, to) for f in headers for to in links_to_a_namesake(headers[f], [f.first_path])]
    counts = Counter(to for _, to in links)
    return (file for file, to in links if counts[to] < max(_HABIT, len(headers) / 2))


def _busiest(files: list[File]) -> list[File]:
    return nlargest(_MOST_FILES, files, key=lambda file: len(file.commits))


def _first_version(file: File) -> str:
    return f"{file.first.sha}:{file.first_path}"


def _is_plain(path: str) -> bool:
    """Other paths may not be spelt here as git has them."""
    return path.isprintable() and "\ufffd" not in path


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(text))
