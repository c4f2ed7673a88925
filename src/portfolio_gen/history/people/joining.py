"""Which signatures in one repository are one person."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from portfolio_gen.history.people.mailboxes import survey
from portfolio_gen.history.people.person import Alias, Person
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.signatures import (
    full_name,
    github_account,
    is_personal,
    name_words,
)
from portfolio_gen.model.names import digest


class Join(NamedTuple):
    """Two addresses taken for one person's only because of the name."""

    name: str
    first: str
    second: str


class Distinctions(NamedTuple):
    """What the user has said about who is who, by address digest."""

    claimed: Mapping[str, str]  # The id of the hand-written record that lists the address.
    different: Sequence[frozenset[str]]

    def separate(self, one: set[str], other: set[str]) -> bool:
        ones, others = ({self.claimed[d] for d in s if d in self.claimed} for s in (one, other))
        if ones and others and ones.isdisjoint(others):
            return True
        return any(listed & (one - other) and listed & (other - one) for listed in self.different)


def join(
    aliases: Sequence[Alias], root: str, said: Distinctions
) -> tuple[list[Person], list[Join]]:
    """`aliases`, and the people returned, are in the order of their first commits."""
    shared, borrowed = survey(aliases)
    shared = {address for address in shared if address_digest(address) not in said.claimed}
    people = _by_address(aliases, root, shared)
    joins = []
    known: dict[str, list[Alias]] = defaultdict(list)
    for alias in aliases:
        name = full_name(alias.proper.name)
        if not name or (alias in borrowed and alias.proper.address.lower() not in shared):
            continue
        person = people[alias]
        if any(people[earlier] is person for earlier in known[name]):
            continue
        for earlier in known[name]:
            if not _are_two(people[earlier], person, said):
                joins.append(
                    Join(earlier.proper.name, earlier.proper.address, alias.proper.address)
                )
                _absorb(people[earlier], person, people)
                break
        else:
            known[name].append(alias)
    return list(dict.fromkeys(people[alias] for alias in aliases)), joins


def _by_address(aliases: Sequence[Alias], root: str, shared: set[str]) -> dict[Alias, Person]:
    mapped_to = defaultdict(set)
    for alias in aliases:
        mapped_to[alias.written.address.lower()].add(alias.proper.address.lower())

    people: dict[Alias, Person] = {}
    holders: dict[str, Alias] = {}
    for alias in aliases:
        addresses = {alias.proper.address.lower()}
        if len(mapped_to[written := alias.written.address.lower()]) == 1:
            addresses.add(written)  # Other repositories may lack this mailmap.
        digests = {each for address in addresses - shared for each in _digests(address)}
        # The root commit keeps a stranger of the same name in another repository apart.
        name = " ".join(name_words(alias.proper.name)) or alias.proper.name
        digests = digests or {digest(f"{root} {name} {alias.proper.address.lower()}")}
        people[alias] = Person([alias], set(digests))
        for each in digests:
            _absorb(people[holders.setdefault(each, alias)], people[alias], people)
    return people


def _digests(address: str) -> Iterable[str]:
    if is_personal(address):
        yield address_digest(address)
    if number := github_account(address)[0]:
        yield digest(f"github {number}")  # It stays when the login is renamed.


def _are_two(one: Person, other: Person, said: Distinctions) -> bool:
    if one.has_github_number() and other.has_github_number():
        return True
    return said.separate(one.address_digests(), other.address_digests())


def _absorb(kept: Person, other: Person, people: dict[Alias, Person]) -> None:
    if kept is not other:
        kept.aliases += other.aliases
        kept.digests |= other.digests
        people.update(dict.fromkeys(other.aliases, kept))
