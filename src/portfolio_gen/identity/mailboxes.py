"""Addresses that were signed with the names of several people."""

from collections import Counter, defaultdict

from portfolio_gen.identity.signatures import Signature, full_name, github_account, is_personal

_NAMES_OF_A_SHARED_MAILBOX = 3  # Two may be one person, before and after a change of name.
_HABIT = 5  # commits


def survey(uses: Counter[Signature]) -> tuple[set[str], set[Signature]]:
    """The mailboxes of teams and gateways, and the signatures with a stranger's name on an address.

    Either would otherwise join two different people. `uses` are authored commits.
    """
    shared, borrowed = set(), set()
    names: dict[str, list[set[str]]] = defaultdict(list)
    for signature, commits in uses.most_common():
        address = signature.address.lower()
        if " via " in signature.name:
            shared.add(address)
        if not (name := full_name(signature.name)) or not is_personal(address):
            continue
        words, known = set(name.split()), names[address]
        if known and commits >= _HABIT and name.isascii() != "".join(known[0]).isascii():
            known[0] |= words  # The owner's name in another script.
        if all(words.isdisjoint(other) for other in known):
            known.append(words)
        if words.isdisjoint(known[0]):
            borrowed.add(signature)
        if len(known) >= _NAMES_OF_A_SHARED_MAILBOX and not github_account(address)[1]:
            shared.add(address)
    return shared, borrowed
