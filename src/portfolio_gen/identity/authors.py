"""Which signatures in one repository are one person."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from portfolio_gen.identity import nicknames
from portfolio_gen.identity.digests import address_digest, alias_digests
from portfolio_gen.identity.groups import Groups
from portfolio_gen.identity.logins import names_agree, uses_of_logins
from portfolio_gen.identity.mailboxes import survey
from portfolio_gen.identity.rules import Rules
from portfolio_gen.identity.signatures import (
    Signature,
    display_name,
    full_name,
    github_account,
    is_personal,
    name_words,
)
from portfolio_gen.model.names import digest

Mailmap = Mapping[Signature, Signature]


@dataclass(eq=False, slots=True)
class Author:
    """One person in one repository's history."""

    name: str
    digests: set[str]
    signatures: dict[Signature, Signature]  # As written, to the mailmap's form; the latest first.
    id: str = ""

    def all_signatures(self) -> list[Signature]:
        return [each for written, proper in self.signatures.items() for each in (proper, written)]

    def names(self) -> set[str]:
        return set(map(display_name, self.all_signatures()))

    def logins(self) -> tuple[str, ...]:
        logins = (github_account(each.address)[1] for each in self.all_signatures())
        return tuple(dict.fromkeys(filter(None, logins)))

    def aliases(self) -> set[str]:
        return alias_digests(self.names(), self.logins())

    def address_digests(self) -> set[str]:
        """Also of the addresses that join nobody: the user may still name them."""
        return {address_digest(each.address) for each in self.all_signatures()}


class Join(NamedTuple):
    """Two addresses taken for one person's only because of a name or a login."""

    name: str
    first: str
    second: str


def authors_of(
    last_used: Mapping[Signature, str],
    authored: Counter[Signature],
    on_one_commit: nicknames.Beside,
    mailmap: Mailmap,
    root: str,
    rules: Rules,
) -> tuple[list[Author], list[Join]]:
    """`last_used`, and the people returned, are in the order of their first commits."""
    signatures = list(last_used)
    uses = Counter[Signature]()
    for written in signatures:
        uses[mailmap[written]] += authored[written]
    shared, borrowed = survey(uses)
    shared = {address for address in shared if address_digest(address) not in rules.claimed}
    digests = _digests(signatures, mailmap, root, shared)
    groups = Groups(signatures, digests.__getitem__)
    borrowed = {each for each in borrowed if each.address.lower() not in shared}
    beside = Counter[tuple[Signature, Signature]]()
    for (one, other), count in on_one_commit.items():
        beside[mailmap[one], mailmap[other]] += count
    nicknamed = nicknames.pairs(uses, beside)
    joins = list(_join_by_name(groups, signatures, nicknamed, mailmap, borrowed, shared, rules))

    def author(own: list[Signature]) -> Author:
        # What a person signed comes before what others wrote in a trailer.
        own.sort(key=lambda each: (authored[each] > 0, last_used[each], each), reverse=True)
        joined = {each for signature in own for each in digests[signature]}
        return Author(_name(own, authored, mailmap), joined, {s: mailmap[s] for s in own})

    return list(map(author, groups.all())), joins


def _digests(
    signatures: list[Signature], mailmap: Mailmap, root: str, shared: set[str]
) -> dict[Signature, set[str]]:
    mapped_to = defaultdict(set)
    for written in signatures:
        mapped_to[written.address.lower()].add(mailmap[written].address.lower())
    found = {}
    for written in signatures:
        proper = mailmap[written]
        addresses = {proper.address.lower()}
        if len(mapped_to[written.address.lower()]) == 1:
            addresses.add(written.address.lower())  # Other repositories may lack this mailmap.
        digests = {each for address in addresses - shared for each in _of_address(address)}
        # The root commit keeps a stranger of the same name in another repository apart.
        name = " ".join(name_words(proper.name)) or proper.name
        found[written] = digests or {digest(f"{root} {name} {proper.address.lower()}")}
    return found


def _of_address(address: str) -> Iterable[str]:
    if is_personal(address):
        yield address_digest(address)
        # git-svn puts its server's id after a user's name, which may be an address.
        if is_personal(own := address.rpartition("@")[0]):
            yield address_digest(own)
    if number := github_account(address)[0]:
        yield digest(f"github {number}")  # It stays when the login is renamed.


def _join_by_name(
    groups: Groups[Signature],
    signatures: list[Signature],
    nicknamed: Iterable[tuple[Signature, Signature]],
    mailmap: Mailmap,
    borrowed: set[Signature],
    shared: set[str],
    rules: Rules,
) -> Iterator[Join]:
    def are_two(*positions: int) -> bool:
        both = [groups.items(position) for position in positions]
        if all(any(github_account(mailmap[s].address)[0] for s in own) for own in both):
            return True
        digests = (
            {address_digest(e.address) for s in own for e in (s, mailmap[s])} for own in both
        )
        return rules.separate(*digests)

    mapped = [mailmap[written] for written in signatures]
    bearers: dict[str, list[int]] = defaultdict(list)
    for position, proper in enumerate(mapped):
        name = full_name(proper.name)
        if not name or proper in borrowed:
            continue
        if any(groups.together(earlier, position) for earlier in bearers[name]):
            continue
        for earlier in bearers[name]:
            if not are_two(earlier, position):
                first = mapped[earlier]
                yield Join(first.name, first.address, proper.address)
                groups.join(earlier, position)
                break
        else:
            bearers[name].append(position)

    usable = {
        proper: position
        for position, proper in enumerate(mapped)
        if is_personal(proper.address) and proper.address.lower() not in shared
        if proper not in borrowed
    }
    for one, alike in nicknamed:
        if one in usable and alike in usable:
            pair = usable[one], usable[alike]
            if not (groups.together(*pair) or are_two(*pair)):
                yield Join(one.name, one.address, alike.address)
                groups.join(*pair)

    for owner, position in uses_of_logins(mapped):
        first, proper = mapped[owner], mapped[position]
        if groups.together(owner, position) or proper in borrowed:
            continue
        login = github_account(first.address)[1] or ""
        own, other = ([mailmap[s] for s in groups.items(each)] for each in (owner, position))
        has_another_login = any(github_account(each.address)[1] for each in other)
        if has_another_login or proper.address.lower() in shared or are_two(owner, position):
            continue
        if names_agree(login, own, other):
            yield Join(first.name, first.address, proper.address)
            groups.join(owner, position)


def _name(signatures: list[Signature], authored: Counter[Signature], mailmap: Mailmap) -> str:
    """The mailmap's name, else the full name that the person used most."""
    uses: Counter[str] = Counter()
    mapped = set()
    for written in signatures:
        name = display_name(mailmap[written])
        uses[name] += authored[written]
        if mailmap[written].name != written.name:
            mapped.add(name)
    return max(uses, key=lambda n: (n in mapped, bool(full_name(n)), uses[n], "," not in n, n))
