"""Who merged other people's work, and who made the releases."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from math import inf
from statistics import median_low

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.dates import day_of
from portfolio_gen.history.commits.reading import History
from portfolio_gen.history.commits.requests import is_of_a_fork
from portfolio_gen.history.counting import Counted, Credit
from portfolio_gen.history.facts.requests import main_authors
from portfolio_gen.history.git.refs import Ref
from portfolio_gen.identity.authors import Author
from portfolio_gen.model.contribution import Merge, Release

_TOPIC = re.compile(
    r"Merge (?:remote[- ](?:tracking )?)?branch '([^']+)'(?: of \S+)?(?: into '?([^']+)'?)?"
)
_LONG_LIVED = re.compile(
    r"(.*/)?(master|main|trunk|dev\w*|next|stable|maint\w*|features?|default|(release.?|v)?\d.*)"
)
_RELEASING = re.compile(
    r"(?i)\b(releas|prepar|(bump|update|set) (the )?version|version bump|релиз|бамп)|发布|リリース"
)
_NUMBER = re.compile(r"\d+(\.\d+)+")
_HABIT = 3  # releases
_LARGEST_TOPIC = 100  # commits
_LARGEST_BATCH = 50  # More old commits than this on one day are a rewritten history.
_OLD = 90  # days
_LATE = 30 * 86400  # seconds


def merges(
    history: History, counted: Counted, same: Mapping[Author, str]
) -> Iterator[tuple[Author, Merge]]:
    """Each piece of work has one merger at most: of its request, its patches or its branch.

    `same` has one id for authors who may be one person, whose work is then not another's.
    """
    graph, open_work = history.graph, dict(counted.authored)
    applied: dict[tuple[Author, str], list[Credit]] = defaultdict(list)
    for merge in (change for change in graph.ordered if change.is_merge and change.request):
        request = history.requests.get(merge.sha)
        brought = graph.brought_by(merge)
        own = [change for change in brought if history.requests.get(change.sha) == request]
        merger = _merger(merge, _take(own, open_work), counted, same) if request else None
        if request and merger and not is_of_a_fork(request):
            yield merger, Merge(merge.sha, merge.date, request.work)
        if any(map(is_of_a_fork, filter(None, (history.requests.get(c.sha) for c in brought)))):
            _take(brought, open_work)  # Whoever applied them did so in the fork.
    copied = _copied(graph.ordered)
    for author, credit in open_work.values():
        committer = counted.authors.get(credit.change.committer)
        # Who copied a commit to another branch did not accept it.
        if committer and same[committer] != same[author] and credit.change.sha not in copied:
            applied[committer, credit.change.committed or credit.change.date].append(credit)
    for (committer, day), credits in applied.items():
        _take([credit.change for credit in credits], open_work)
        if not _is_rewrite(day, credits):
            by_work = {c.work or c.change.sha: c for c in credits}
            for credit in by_work.values():
                credit.shared = True
                yield committer, Merge(credit.change.sha, day, credit.work)
    for merge in filter(_is_of_a_topic, graph.ordered):
        brought = graph.brought_by(merge)
        parts = _take(brought, open_work) if len(brought) <= _LARGEST_TOPIC else {}
        if merger := _merger(merge, parts, counted, same):
            yield merger, Merge(merge.sha, merge.date)


def squashes(counted: Counted) -> Iterator[str]:
    """The days of the pull requests that a forge committed in its own name."""
    for _, credit in counted.authored.values():
        change = credit.change
        if change.request and credit.request and change.committer not in counted.authors:
            yield change.date


def _copied(changes: Sequence[Change]) -> set[str]:
    """Their shas. A forge squashes a request in one step, so a later commit of it is a copy."""
    keys = Counter(change.key for change in changes)
    squashed = [change for change in changes if change.request and not change.is_merge]
    late = {change.sha for change in squashed if change.committed != change.date}
    by_hand = 2 * len(late) > len(squashed)  # Then it is how this project applies them.
    return {change.sha for change in changes if keys[change.key] > 1} | (set() if by_hand else late)


def releases(
    tags: Sequence[Ref], counted: Counted, merged: Mapping[Author, list[Merge]], root: str
) -> Iterator[tuple[Author | None, Release]]:
    """One for each commit.

    A tag without a tagger is the work of its commit's author if that is their own commit and speaks
    of a release, or if they have access and most tags, overall or around it, are on their commits.
    """
    with_access = {*merged, *counted.authored.get(root, ())[:1]}
    of_others = {merge.sha for own in merged.values() for merge in own}.difference(counted.authored)
    by_commit = {tag.sha: tag for tag in sorted(tags, key=lambda t: (bool(t.tagger), len(t.name)))}
    late, found = _added_later(list(by_commit.values())), []
    for tag in sorted(by_commit.values()):
        maker = counted.authors.get(tag.tagger) if tag.tagger and tag not in late else None
        if maker is None and _announces(tag) and tag.sha not in of_others:
            maker = counted.authors.get(tag.author)
        made = tag.committed if tag in late else tag.tagged or tag.committed
        if (day := day_of(made, tag.committed)) and ".dev" not in tag.name:
            found.append((maker, tag, Release(tag.short_name, tag.sha, day)))
    nearby: dict[int, Counter[Author | None]] = defaultdict(Counter)
    for maker, tag, release in found:
        for year in range(int(release.date[:4]) - 1, int(release.date[:4]) + 2):
            nearby[year][maker or counted.authors.get(tag.author)] += 1
    overall = Counter(maker or counted.authors.get(tag.author) for maker, tag, _ in found)
    for maker, tag, release in found:
        author, around = counted.authors.get(tag.author), nearby[int(release.date[:4])]
        usual = any(c[author] >= max(_HABIT, c.total() / 2) for c in (around, overall))
        likely = usual and not tag.tagger and author in with_access
        yield maker or (author if likely else None), release


def _added_later(tags: Sequence[Ref]) -> set[Ref]:
    """Tags that fill in old releases: they came long after their commits, and after newer tags."""
    found, first_newer = set(), inf
    for tag in sorted(tags, key=lambda tag: tag.commit_time, reverse=True):
        if tag.time > max(first_newer, tag.commit_time + _LATE):
            found.add(tag)
        first_newer = min(first_newer, tag.time)
    return found


def _announces(tag: Ref) -> bool:
    """Its commit's title speaks of a release, or has the tag's number."""
    number = _NUMBER.search(tag.short_name)
    return bool(_RELEASING.search(tag.title) or (number and number[0] in tag.title))


def _take(
    changes: Sequence[Change], open_work: dict[str, tuple[Author, Credit]]
) -> dict[Author, list[Credit]]:
    """Their credits by author, in the order of the history."""
    parts: dict[Author, list[Credit]] = defaultdict(list)
    for author, credit in filter(None, (open_work.pop(c.sha, None) for c in changes)):
        parts[author].append(credit)
    return parts


def _merger(
    merge: Change, parts: dict[Author, list[Credit]], counted: Counted, same: Mapping[Author, str]
) -> Author | None:
    """Nobody where it was a bot, or the merger's own work."""
    if not (parts and (merger := counted.authors.get(merge.author))):
        return None
    owners = next(iter(parts)), main_authors(parts)[0]
    return None if any(same[owner] == same[merger] for owner in owners) else merger


def _is_of_a_topic(change: Change) -> bool:
    """Not a `git pull`, nor a merge that only brings a long-lived branch up to date."""
    if not (change.is_merge and (found := _TOPIC.fullmatch(change.title))):
        return False
    branch, into = found[1], found[2] or "main"
    return not _LONG_LIVED.fullmatch(branch) and bool(_LONG_LIVED.fullmatch(into))


def _is_rewrite(day: str, credits: list[Credit]) -> bool:
    written = median_low(credit.change.date for credit in credits)
    age = (date.fromisoformat(day) - date.fromisoformat(written)).days
    return len(credits) > _LARGEST_BATCH and age > _OLD
