"""Signatures that use a GitHub login as their name or mailbox, and so belong to its owner."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from portfolio_gen.identity.signatures import (
    Signature,
    full_name,
    github_account,
    is_personal,
    name_words,
)

_SHORTEST = 6  # letters: strangers often have the same short nickname


def uses_of_logins(signatures: Sequence[Signature]) -> Iterator[tuple[int, int]]:
    """The positions of a signature with a noreply address, and of one that uses its login.

    A login that is also a part of someone's name, like andrew, shows nothing.
    """
    owners: dict[str, list[int]] = defaultdict(list)
    for position, signature in enumerate(signatures):
        if len(login := github_account(signature.address)[1] or "") >= _SHORTEST:
            owners[login.lower()].append(position)
    names = {word for each in signatures if full_name(each.name) for word in name_words(each.name)}
    for position, signature in enumerate(signatures):
        mailbox = signature.address.partition("@")[0] if is_personal(signature.address) else ""
        for login in dict.fromkeys((signature.name.lower(), mailbox.lower())):
            if login in owners and login not in names:
                yield owners[login][0], position


def names_agree(login: str, owner: Sequence[Signature], other: Sequence[Signature]) -> bool:
    """Whether the other's names could be the owner's. Jane <jsmith@…> is not John Smith.

    Names in two scripts cannot be compared, and the login itself says nothing.
    """
    ones, others = (
        {words for each in own if (words := name_words(each.name)) != name_words(login) and words}
        for own in (owner, other)
    )
    comparable = [(a, b) for a in ones for b in others if a[0].isascii() == b[0].isascii()]
    return not comparable or any({*a} <= {*b} or {*b} <= {*a} for a, b in comparable)
