"""Addresses are never stored or published. These digests stand in for them."""

import re

from portfolio_gen.model.names import digest

_GITHUB_NOREPLY = re.compile(r"(?:\d+\+)?(.+@users\.noreply\.github\.com)")


def address_digest(address: str) -> str:
    """The same for any case of an address, and for both of GitHub's noreply forms."""
    address = address.strip().lower()
    noreply = _GITHUB_NOREPLY.fullmatch(address)
    return digest(noreply[1] if noreply else address)


def namesake_id(wanted: str, digests: list[str], taken: set[str]) -> str:
    """An id for someone whose first choice may be taken, the same on every machine."""
    suffix, length = digest(min(digests), 64), 4
    chosen = wanted
    while chosen in taken:
        chosen = f"{wanted[:64]}-{suffix[:length]}"
        length += 1
    return chosen
