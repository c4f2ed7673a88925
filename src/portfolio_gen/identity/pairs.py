"""People who may be one, on signs too weak to join them by."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from portfolio_gen.identity.authors import Author
from portfolio_gen.identity.groups import Groups
from portfolio_gen.identity.people import Entry, digests_of, joined
from portfolio_gen.identity.rules import Rules
from portfolio_gen.identity.signatures import full_name, github_account, is_personal, name_words
from portfolio_gen.model.imported import ImportedPerson

_WORTH_A_GUESS = 10  # commits: initials fit many people by chance


class Pair(NamedTuple):
    name: str
    first: str  # An id, as is the second.
    second: str
    commits: tuple[int, int] = (0, 0)  # Of each, in all repositories.


def alike_signatures(authors: Sequence[Author]) -> Iterator[tuple[Author, Author]]:
    """In one repository: reordered or other names, and mailboxes that are a name or alike."""
    owners: dict[str, dict[str, Author]] = defaultdict(dict)
    plain: dict[str, dict[str, Author]] = defaultdict(dict)
    for author in authors:
        for name in sorted(filter(None, map(full_name, author.names()))):
            plain[" ".join(sorted(name.split()))][author.id] = author
        for name in author.names() - {author.name}:
            owners[name.lower()][author.id] = author
        for address in (written.address.lower() for written in author.signatures):
            mailbox, _, domain = address.partition("@")
            if full_name(author.name):
                owners[github_account(address)[1] or mailbox][author.id] = author
            if is_personal(address):
                plain[f"{re.sub(r'[._-]', '', mailbox)}@{domain}"][author.id] = author
    for author in authors:
        if len(found := list(owners.get(author.name.lower(), {}).values())) == 1:
            yield found[0], author
    for alike in plain.values():
        yield from pairwise(alike.values())


def possible_people(person_of: Mapping[Author, str]) -> dict[Author, str]:
    """One id for all the authors who may be one person. A claim must hold even if they are."""
    authors = list(person_of)
    links = [(person_of[one], person_of[other]) for one, other in alike_signatures(authors)]
    groups = Groups(authors, lambda a: (person_of[a], f"name {_letters(a.name)}"), links)
    return {author: person_of[own[0]] for own in groups.all() for author in own}


def likely_pairs(entries: Sequence[Entry], rules: Rules) -> list[Pair]:
    """Namesakes, initials and similar addresses, most commits first, less those decided."""
    people, known_as = joined(entries, rules)
    bearers: dict[str, dict[str, str]] = defaultdict(dict)
    folders: dict[str, list[ImportedPerson]] = defaultdict(list)
    commits: Counter[str] = Counter()
    for id, own in people.items():
        for folder, _, person in own:
            commits[id] += person.entries
            folders[folder].append(person)
            bearers[_letters(person.name)].setdefault(id, person.name)
    pairs = [pair for names in bearers.values() for pair in _namesakes(names, commits)]
    pairs += [pair for own in folders.values() for pair in (*_stored(own), *_initials(own))]
    found = {}
    for name, first, second in _open(pairs, people, known_as, rules):
        counts = commits[first], commits[second]
        found[frozenset((first, second))] = Pair(name, first, second, counts)
    return sorted(found.values(), key=lambda pair: (-sum(pair.commits), pair.first, pair.second))


def _letters(name: str) -> str:
    return "".join(name_words(name)).replace("_", "") or name


def _namesakes(names: Mapping[str, str], commits: Counter[str]) -> Iterator[Pair]:
    """Each beside the busiest of them. The shorter id is first, because the first one is kept."""
    busiest = max(names, key=commits.__getitem__)
    for id in (id for id in names if id != busiest):
        first, second = sorted((busiest, id), key=len)
        yield Pair(names[first], first, second)


def _open(
    pairs: list[Pair], people: Mapping[str, list[Entry]], known_as: Mapping[str, str], rules: Rules
) -> Iterator[tuple[str, str, str]]:
    for pair in pairs:
        first, second = known_as.get(pair.first), known_as.get(pair.second)
        if not (first and second) or first == second:
            continue
        if not rules.separate(digests_of(people[first]), digests_of(people[second])):
            yield pair.name, first, second


def _stored(people: Sequence[ImportedPerson]) -> Iterator[Pair]:
    by_digest = {digest: person for person in people for digest in person.digests}
    for person in people:
        for other in filter(None, map(by_digest.get, person.alike)):
            yield Pair(f"{other.name} and {person.name}", other.id, person.id)


def _initials(people: Sequence[ImportedPerson]) -> Iterator[Pair]:
    """A name like hpk, and the most active person whose first and last names it fits."""
    for person in people:
        # With a vowel, it is more likely a name: Ben is not Bo Nash.
        letters = person.name.lower()
        if person.entries >= _WORTH_A_GUESS and re.fullmatch(r"[b-df-hj-np-tv-xz]{2,3}", letters):
            named = ((other, name_words(other.name)) for other in people if full_name(other.name))
            ends = letters[0], letters[-1]
            fits = [other for other, words in named if (words[0][0], words[-1][0]) == ends]
            if best := max(fits, key=lambda other: other.entries, default=None):
                yield Pair(f"{best.name} and {person.name}", best.id, person.id)
