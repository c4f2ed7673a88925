"""Which files are one person: joins imported folders' members and hand-written records."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.identity import address_digest, namesake_id
from portfolio_gen.model.names import slug
from portfolio_gen.model.repository import ImportedRepository, Member
from portfolio_gen.records.claims import Claim

Item = TypeVar("Item")
_Seat = tuple[Path, Member]


class Dossier(Struct):
    """The files of one person."""

    id: str
    written: str | None = None
    imported: list[tuple[str, int]] = []  # Each with the number of entries it should hold.
    narrated: str | None = None

    @property
    def files(self) -> list[str]:
        return [*filter(None, (self.written, self.narrated)), *(file for file, _ in self.imported)]


def gather(
    claims: Sequence[Claim],
    folders: Sequence[tuple[Path, ImportedRepository]],
    same_person: Sequence[Sequence[str]],
    problems: list[Problem],
) -> tuple[list[Dossier], set[str]]:
    """Everyone, in the order of ids; and every name that a hidden person is known by."""
    seats = [(folder, member) for folder, record in folders for member in record.people]
    groups = _named(_joined(seats, [], _digests))
    links: list[Sequence[str]] = [claim.digests for claim in claims]
    links += [[address_digest(n) if "@" in n else slug(n) for n in names] for names in same_person]
    # Ids are settled before the user's joins, which may refer to them.
    people = _joined(list(groups), links, lambda id: [id, *_digests(*groups[id])])

    by_digest: dict[str, Claim] = {}
    for claim in claims:
        for digest in claim.digests:
            if (other := by_digest.setdefault(digest, claim)) is not claim:
                message = f"{other.file} has one of these addresses too; keep it in one record"
                problems.append(Problem(claim.file, ("emails",), message))
    by_id = {claim.id: claim for claim in claims if not claim.digests}
    dossiers = {claim.id: Dossier(claim.id, claim.file) for claim in claims}
    withdrawn = {claim.name for claim in claims if claim.hidden}
    taken = set(groups) | set(dossiers)
    for ids in people:
        own = [seat for id in ids for seat in groups[id]]
        owners = [by_digest[digest] for digest in _digests(*own) if digest in by_digest]
        owners = list(dict.fromkeys([*owners, *(by_id[id] for id in ids if id in by_id)]))
        for rival in owners[1:]:
            message = (
                f"{owners[0].file} claims the same imported person; "
                "if they are two people, give each record its emails and import again"
            )
            problems.append(Problem(rival.file, ("emails",), message))
        if owners:
            id = owners[0].id
            withdrawn.update(member.name for _, member in own if owners[0].hidden)
        else:
            id = namesake_id(ids[0], _digests(*own), taken) if ids[0] in dossiers else ids[0]
            taken.add(id)
        dossiers.setdefault(id, Dossier(id)).imported += [
            (f"{folder}/developers/{member.id}.yaml", member.entries) for folder, member in own
        ]
    for claim in claims:
        # init could only guess the name, and a wrong guess must not leave an empty twin.
        if claim.untouched and not dossiers[claim.id].imported:
            del dossiers[claim.id]
    return [dossiers[id] for id in sorted(dossiers)], withdrawn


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
