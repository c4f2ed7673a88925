"""Who knows the components that match a word."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import fold
from portfolio_gen.views.person.components import ComponentWork, by_component


class Match(Struct):
    """One person in one repository, over all the components that match."""

    developer: str
    name: str
    repository: str
    component: str  # The one of them that has most of their commits.
    commits: int
    share: float  # A percentage of everyone's commits to them.
    last: str
    components: dict[str, tuple[int, int]]  # By name: their commits, and everyone's.


def matches_of(word: str, person: Person) -> list[Match]:
    found = []
    for own in person.work:
        work = by_component(own.commits, own.repository) if own.repository else {}
        names = {
            n for n, each in work.items() if _is_match(fold(word), each) and not each.is_removed
        }
        outermost = [work[name] for name in sorted(names) if names.isdisjoint(work[name].inside)]
        if outermost:
            main = max(outermost, key=lambda each: len(each.commits))
            days = {commit.sha: commit.date for each in outermost for commit in each.commits}
            counts = {each.name: (len(each.commits), each.total) for each in outermost}
            where = person.id, person.record.name, main.repository.name, main.name
            found.append(Match(*where, len(days), 0, max(days.values()), counts))
    return found


def with_shares(everyone: Iterable[Match]) -> list[Match]:
    """The most commits first. Commits of people who have no record count toward the total."""
    found = sorted(everyone, key=lambda match: (match.commits, match.last), reverse=True)
    totals, unlisted = Counter[str](), dict[tuple[str, str], int]()
    for match in found:
        totals[match.repository] += match.commits
        for name, (commits, total) in match.components.items():
            key = match.repository, name
            unlisted[key] = unlisted.get(key, total) - commits
    for (repository, _), commits in unlisted.items():
        totals[repository] += max(0, commits)
    for match in found:
        match.share = round(100 * match.commits / totals[match.repository], 1)
    return found


def _is_match(word: str, work: ComponentWork) -> bool:
    """By its name; or by its path, for someone who gives one."""
    known = work.repository.components.get(work.name)
    path = fold(known.path or "") if known and ("/" in word or "." in word) else ""
    return word in fold(work.name) or bool(path and (word in path or word.startswith(f"{path}/")))
