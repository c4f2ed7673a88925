"""What two people did together: merges, reviews, shared work and shared components."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nlargest
from math import sqrt
from typing import TypeVar

from msgspec import Struct

from portfolio_gen.views.person.summary import ComponentSummary
from portfolio_gen.views.site.ties import RepositoryTies, Ties

Member = TypeVar("Member", int, tuple[int, str])
CLOSEST = 12
_REGULARS = 8  # of one component
_WRITERS = frozenset(("author", "coauthor"))


class Connection(Struct, gc=False, array_like=True):
    """What two people did together. Merges and reviews are of each other's work."""

    merges: int = 0
    reviews: int = 0
    changes: int = 0  # Both wrote a part of these.
    component: str = ""  # The one in which both worked most, at the same time.
    group: str = ""  # A repository or organization that both are in.
    weight: float = 0.0


def around(members: list[Member], member: Member) -> list[Member]:
    """A dozen of a sorted group, next to one member. So a newcomer changes only a few pages."""
    if len(members) <= CLOSEST + 1:
        return members
    start = max(0, min(bisect_left(members, member) - CLOSEST // 2, len(members) - CLOSEST - 1))
    return members[start : start + CLOSEST + 1]


class Together:
    """Who took part in the same pieces of work, and who changed the same components.

    People are known by their positions in the list of everyone.
    """

    def __init__(self, everyone: Sequence[Ties]) -> None:
        self._everyone = everyone
        # By repository, then by piece of work: its people, each with their role.
        self._pieces: dict[str, dict[str, list[tuple[int, str]]]] = {}
        found: dict[tuple[str, str], list[tuple[int, ComponentSummary]]] = defaultdict(list)
        for person, ties in enumerate(everyone):
            for own in ties.work:
                pieces = self._pieces.setdefault(own.path, defaultdict(list))
                for key, role in own.shared.items():
                    pieces[key].append((person, role))
                for component in own.components:
                    found[own.path, component.name].append((person, component))
        self._regulars = {
            key: nlargest(_REGULARS, people, key=lambda pair: pair[1].commits)
            for key, people in found.items()
        }

    def closest(self, person: int) -> dict[int, Connection]:
        found: dict[int, Connection] = defaultdict(Connection)
        for own in self._everyone[person].work:
            self._add_pieces(person, own, found)
            self._add_components(own, found)
        found.pop(person, None)
        return dict(nlargest(CLOSEST, found.items(), key=lambda pair: pair[1].weight))

    def _add_pieces(self, person: int, own: RepositoryTies, found: dict[int, Connection]) -> None:
        pieces = self._pieces[own.path]
        meetings = [
            (other, role, theirs)
            for key, role in own.shared.items()
            for other, theirs in around(pieces[key], (person, role))
            if other != person
        ]
        for (other, *roles), count in Counter(meetings).items():
            if not _WRITERS.isdisjoint(roles):
                connection = found[other]
                connection.merges += count * ("merger" in roles)
                connection.reviews += count * ("reviewer" in roles)
                connection.changes += count * _WRITERS.issuperset(roles)
                connection.weight += count

    def _add_components(self, own: RepositoryTies, found: dict[int, Connection]) -> None:
        for mine in own.components:
            for other, theirs in self._regulars[own.path, mine.name]:
                if mine.first[:7] <= theirs.last[:7] and theirs.first[:7] <= mine.last[:7]:
                    found[other].component = found[other].component or mine.name
                    found[other].weight += sqrt(min(mine.commits, theirs.commits)) / 2
