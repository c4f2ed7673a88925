"""Addresses that were signed with the names of several people."""

from collections import defaultdict
from collections.abc import Sequence

from portfolio_gen.history.people.person import Alias
from portfolio_gen.identity.signatures import full_name, github_account, is_personal

_NAMES_OF_A_SHARED_MAILBOX = 3  # Two may be one person, before and after a change of name.


def survey(aliases: Sequence[Alias]) -> tuple[set[str], set[Alias]]:
    """The mailboxes of teams and gateways, and the aliases with a stranger's name on an address.

    Either would otherwise be a bridge that makes two people one.
    """
    shared, borrowed = set(), set()
    names: dict[str, list[set[str]]] = defaultdict(list)
    for alias in sorted(aliases, key=lambda alias: -alias.authored):
        address = alias.proper.address.lower()
        if " via " in alias.proper.name:
            shared.add(address)
        if not (name := full_name(alias.proper.name)) or not is_personal(address):
            continue
        words, known = set(name.split()), names[address]
        if all(words.isdisjoint(other) for other in known):
            known.append(words)
        if words.isdisjoint(known[0]):
            borrowed.add(alias)
        if len(known) >= _NAMES_OF_A_SHARED_MAILBOX and not github_account(address)[1]:
            shared.add(address)
    return shared, borrowed
