"""Joins the members of all imported folders into people."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from portfolio_gen.identity.digests import address_digest, namesake_id
from portfolio_gen.model.names import slug
from portfolio_gen.model.repository import ImportedPerson, ImportedRepository

Item = TypeVar("Item")
_Seat = tuple[Path, ImportedPerson]


class Imported(NamedTuple):
    ids: list[str]  # More than one where the user has joined people.
    seats: list[_Seat]

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def digests(self) -> list[str]:
        return _digests(*self.seats)

    @property
    def names(self) -> list[str]:
        return [member.name for _, member in self.seats]


def imported_people(
    folders: Sequence[tuple[Path, ImportedRepository]],
    addresses: Iterable[Sequence[str]],
    same_person: Sequence[Sequence[str]],
) -> list[Imported]:
    """`addresses` are the digests of each hand-written record, which make one person too."""
    seats = [(folder, member) for folder, record in folders for member in record.people]
    # Ids are settled before the user's joins, which may refer to them.
    groups = _named(_joined(seats, [], _digests))
    said = [[address_digest(n) if "@" in n else slug(n) for n in names] for names in same_person]
    firsts = {keys[0] for keys in said if keys}
    ids = sorted(groups, key=lambda id: id not in firsts)
    joined = _joined(ids, [*addresses, *said], lambda id: [id, *_digests(*groups[id])])
    return [Imported(own, [seat for id in own for seat in groups[id]]) for own in joined]


def _digests(*seats: _Seat) -> list[str]:
    return [digest for _, member in seats for digest in member.digests]


def _named(groups: list[list[_Seat]]) -> dict[str, list[_Seat]]:
    """Folders imported apart may have given two people one id. The first keeps it."""
    wanted = {seats[0][1].id for seats in groups}
    named: dict[str, list[_Seat]] = {}
    for seats in groups:
        id = seats[0][1].id
        if id in named:
            id = namesake_id(id, list(seats[0][1].digests), wanted)
            wanted.add(id)
        named[id] = seats
    return named


def _joined(
    items: Sequence[Item], links: Iterable[Sequence[str]], keys_of: Callable[[Item], Sequence[str]]
) -> list[list[Item]]:
    """Groups the items that share a key, directly or through links. Order is kept."""
    parent: dict[str, str] = {}

    def root(key: str) -> str:
        while (above := parent.get(key, key)) != key:
            parent[key] = parent.get(above, above)
            key = parent[key]
        return key

    keys = [keys_of(item) for item in items]
    for chain in (*keys, *links):
        for key in chain[1:]:
            parent[root(key)] = root(chain[0])
    groups: dict[str, list[Item]] = {}
    for item, own in zip(items, keys, strict=True):
        groups.setdefault(root(own[0]), []).append(item)
    return list(groups.values())
