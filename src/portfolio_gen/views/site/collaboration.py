"""What two people did together: merges, reviews, shared work and shared components."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from heapq import nlargest
from itertools import islice
from math import sqrt
from typing import Generic, TypeVar

from msgspec import Struct

from portfolio_gen.model.components import SUPPORTING
from portfolio_gen.views.person.summary import ComponentSummary, ContributionSummary, PersonSummary

Key = TypeVar("Key", bound=Hashable)
CLOSEST = 12
_COMPONENTS = 6  # of one person in one repository
_REGULARS = 8  # of one component
_WRITERS = frozenset(("author", "coauthor"))


class Connection(Struct, gc=False, array_like=True):
    """What two people did together. Merges and reviews are of each other's work."""

    merges: int = 0
    reviews: int = 0
    changes: int = 0  # Both wrote a part of these.
    component: str = ""  # The one in which both worked most, at the same time.
    group: str = ""  # A repository or organization that both are in.
    weight: float = 0


class Groups(Generic[Key]):
    """Groups of people, who are known by their positions in the list of people."""

    def __init__(self, memberships: Iterable[Iterable[Key]]) -> None:
        self.members: dict[Key, list[int]] = {}
        for person, keys in enumerate(memberships):
            self.add(person, keys)

    def add(self, person: int, keys: Iterable[Key]) -> None:
        """In the order of their positions."""
        for key in keys:
            self.members.setdefault(key, []).append(person)

    def around(self, key: Key, person: int) -> list[int]:
        """A dozen members next to a person, so that a newcomer changes only a few pages."""
        if len(members := self.members[key]) <= CLOSEST + 1:
            return members
        start = min(bisect_left(members, person) - CLOSEST // 2, len(members) - CLOSEST - 1)
        return members[max(0, start) : max(0, start) + CLOSEST + 1]


class Together:
    """Who took part in the same pieces of work, and who changed the same components."""

    def __init__(self, everyone: Sequence[PersonSummary]) -> None:
        self._work = [{own.path: own for own in summary.contributions} for summary in everyone]
        self._pieces: dict[str, Groups[str]] = defaultdict(lambda: Groups(()))  # By repository.
        for person, work in enumerate(self._work):
            for own in work.values():
                self._pieces[own.path].add(person, own.shared)
        found: dict[tuple[str, str], list[tuple[int, ComponentSummary]]] = defaultdict(list)
        for person, work in enumerate(self._work):
            for own in work.values():
                for component in _innermost(own):
                    found[own.path, component.name].append((person, component))
        self._regulars = {
            key: nlargest(_REGULARS, people, key=lambda pair: pair[1].commits)
            for key, people in found.items()
        }

    def closest(self, person: int) -> dict[int, Connection]:
        found: dict[int, Connection] = defaultdict(Connection)
        for own in self._work[person].values():
            self._add_pieces(person, own, found)
            self._add_components(own, found)
        found.pop(person, None)
        return dict(nlargest(CLOSEST, found.items(), key=lambda pair: pair[1].weight))

    def _add_pieces(
        self, person: int, own: ContributionSummary, found: dict[int, Connection]
    ) -> None:
        path, around = own.path, self._pieces[own.path].around
        meetings = Counter(
            [
                (other, role, self._work[other][path].shared[key])
                for key, role in own.shared.items()
                for other in around(key, person)
                if other != person
            ]
        )
        for (other, *roles), count in meetings.items():
            if not _WRITERS.isdisjoint(roles):
                connection = found[other]
                connection.merges += count * ("merger" in roles)
                connection.reviews += count * ("reviewer" in roles)
                connection.changes += count * _WRITERS.issuperset(roles)
                connection.weight += count

    def _add_components(self, own: ContributionSummary, found: dict[int, Connection]) -> None:
        for mine in _innermost(own):
            for other, theirs in self._regulars[own.path, mine.name]:
                if mine.first[:7] <= theirs.last[:7] and theirs.first[:7] <= mine.last[:7]:
                    found[other].component = found[other].component or mine.name
                    found[other].weight += sqrt(min(mine.commits, theirs.commits)) / 2


def _innermost(own: ContributionSummary) -> list[ComponentSummary]:
    """Nearly everyone changes the tests or the documentation."""
    own_code = (c for c in own.components if c.innermost and c.name not in SUPPORTING.values())
    return list(islice(own_code, _COMPONENTS))
