"""People who may be one, on signs too weak to join them by."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from portfolio_gen.history.people.joining import Distinctions
from portfolio_gen.history.people.person import Person
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.signatures import full_name, github_account, name_words
from portfolio_gen.model.repository import ImportedPerson, ImportedRepository

_WORTH_A_GUESS = 10  # commits: initials fit many people by chance


class Pair(NamedTuple):
    name: str
    first: str  # An id, as is the second.
    second: str
    commits: tuple[int, int] = (0, 0)  # Of each, in all repositories.


def nicknames(members: Sequence[ImportedPerson], people: Iterable[Person]) -> list[Pair]:
    """In one repository: a one-word name that is the mailbox or login of just one other person."""
    owners: dict[str, dict[str, str]] = defaultdict(dict)
    for member, person in zip(members, people, strict=True):
        for alias in person.aliases if full_name(member.name) else ():
            address = alias.written.address.lower()
            owners[github_account(address)[1] or address.partition("@")[0]][member.id] = member.name
    pairs = [
        Pair(f"{name} and {member.name}", id, member.id)
        for member in members
        if len(found := owners.get(member.name.lower(), {})) == 1
        for id, name in found.items()
    ]
    return [*pairs, *_initials(members)]


def _initials(members: Sequence[ImportedPerson]) -> Iterator[Pair]:
    """A name like hpk, and the most active person whose first and last names it fits."""
    for member in members:
        # With a vowel, it is more likely a name: Ben is not Bo Nash.
        letters = member.name.lower()
        if member.entries >= _WORTH_A_GUESS and re.fullmatch(r"[b-df-hj-np-tv-xz]{2,3}", letters):
            named = ((other, name_words(other.name)) for other in members if full_name(other.name))
            fits = [
                m for m, words in named if (words[0][0], words[-1][0]) == (letters[0], letters[-1])
            ]
            if best := max(fits, key=lambda other: other.entries, default=None):
                yield Pair(f"{best.name} and {member.name}", best.id, member.id)


def lookalikes(
    folders: Mapping[Path, ImportedRepository],
    hinted: Sequence[Pair],
    said: Distinctions,
    same_person: Sequence[Sequence[str]],
) -> list[Pair]:
    """Namesakes in all folders and the `hinted` pairs, most commits first, less those decided."""
    digests: dict[str, set[str]] = defaultdict(set)
    bearers: dict[str, dict[str, str]] = defaultdict(dict)
    commits: Counter[str] = Counter()
    for _, record in sorted(folders.items()):
        for member in record.people:
            digests[member.id].update(member.digests)
            commits[member.id] += member.entries
            letters = "".join(name_words(member.name)).replace("_", "")
            bearers[letters or member.name].setdefault(member.id, member.name)
    joined = [{address_digest(e) if "@" in e else e for e in listed} for listed in same_person]

    def ties(id: str) -> set[object]:
        records = {("record", said.claimed[d]) for d in digests[id] if d in said.claimed}
        lists = {number for number, listed in enumerate(joined) if listed & {id, *digests[id]}}
        return {*digests[id], *records, *lists}

    def is_open(pair: Pair) -> bool:
        apart = said.separate(digests[pair.first], digests[pair.second])
        return not apart and ties(pair.first).isdisjoint(ties(pair.second))

    pairs = [Pair(names[a], a, b) for names in bearers.values() for a, b in pairwise(names)]
    pairs = [p._replace(commits=(commits[p.first], commits[p.second])) for p in (*pairs, *hinted)]
    pairs.sort(key=lambda pair: (-sum(pair.commits), pair.first))
    return list(
        {frozenset((pair.first, pair.second)): pair for pair in pairs if is_open(pair)}.values()
    )
