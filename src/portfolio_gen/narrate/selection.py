"""Which commits a model is shown."""

from heapq import nsmallest
from typing import NamedTuple

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Contribution, Person, Repository
from portfolio_gen.model.narration import stamp
from portfolio_gen.model.work import WORTH_NAMING

MOST_COMMITS = 40


class Authored(NamedTuple):
    author: str  # The id.
    repository: Repository
    commit: Commit
    facts: tuple[str, ...] = ()  # What it shows that its author is known for.

    @property
    def stamp(self) -> str:
        return stamp(self.repository.path, self.commit)


def showable(person: Person, own: Contribution) -> list[Authored]:
    """What a model never sees it cannot praise. A revert's title repeats the work it undid."""
    lasting = (c for c in own.commits if not c.reverted and c.kind != "revert")
    return (
        [Authored(person.id, own.repository, commit) for commit in lasting]
        if own.repository
        else []
    )


def most_important(commits: list[Authored]) -> list[Authored]:
    """Delivered work before upkeep, and large before small."""

    def rank(each: Authored) -> tuple[bool, int, str, str]:
        commit = each.commit
        return (
            commit.kind not in WORTH_NAMING,
            -commit.added - commit.removed,
            commit.date,
            commit.sha,
        )

    return nsmallest(MOST_COMMITS, commits, key=rank)
