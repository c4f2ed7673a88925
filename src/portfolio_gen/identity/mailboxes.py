"""Addresses that were signed with the names of several people."""

from collections import defaultdict
from collections.abc import Iterable

from portfolio_gen.identity.signatures import Signature, full_name, github_account, is_personal

_NAMES_OF_A_SHARED_MAILBOX = 3  # Two may be one person, before and after a change of name.


def survey(signatures: Iterable[Signature]) -> tuple[set[str], set[Signature]]:
    """The mailboxes of teams and gateways, and the signatures with a stranger's name on an address.

    Either would otherwise be a bridge that makes two people one. The most used signatures
    come first.
    """
    shared, borrowed = set(), set()
    names: dict[str, list[set[str]]] = defaultdict(list)
    for signature in signatures:
        address = signature.address.lower()
        if " via " in signature.name:
            shared.add(address)
        if not (name := full_name(signature.name)) or not is_personal(address):
            continue
        words, known = set(name.split()), names[address]
        if all(words.isdisjoint(other) for other in known):
            known.append(words)
        if words.isdisjoint(known[0]):
            borrowed.add(signature)
        if len(known) >= _NAMES_OF_A_SHARED_MAILBOX and not github_account(address)[1]:
            shared.add(address)
    return shared, borrowed
