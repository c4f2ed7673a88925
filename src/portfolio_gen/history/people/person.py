"""One person in one repository, and how to present them."""

from collections import Counter
from dataclasses import dataclass

from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.signatures import (
    Signature,
    display_name,
    full_name,
    github_account,
)


@dataclass(eq=False, slots=True)
class Alias:
    """One way in which somebody signed, and what the mailmap makes of it."""

    written: Signature
    proper: Signature
    authored: int = 0
    last: str = ""  # The day of its latest use.


@dataclass(eq=False, slots=True)
class Person:
    aliases: list[Alias]
    digests: set[str]

    def name(self) -> str:
        """The mailmap's name, else the full name that the person used most."""
        uses: Counter[str] = Counter()
        mapped = set()
        for alias in self.aliases:
            name = display_name(alias.proper)
            uses[name] += alias.authored
            if alias.proper.name != alias.written.name:
                mapped.add(name)
        return max(uses, key=lambda n: (n in mapped, bool(full_name(n)), uses[n], "," not in n, n))

    def handle(self) -> str | None:
        addresses = (s.address for alias in self._latest() for s in (alias.proper, alias.written))
        return next(filter(None, (github_account(address)[1] for address in addresses)), None)

    def workplaces(self) -> list[str]:
        """The addresses that may name an organization, the most telling first.

        A name made from an address would, with the domain beside it, give the address away.
        """
        named = [a.proper for a in self._latest() if display_name(a.proper) == a.proper.name]
        return [signature.address for signature in named]

    def address_digests(self) -> set[str]:
        """Also of the addresses that join nobody: the user may still name them."""
        signatures = [s for alias in self.aliases for s in (alias.written, alias.proper)]
        return {address_digest(signature.address) for signature in signatures}

    def has_github_number(self) -> bool:
        return any(github_account(alias.proper.address)[0] for alias in self.aliases)

    def _latest(self) -> list[Alias]:
        """What a person signed comes before what others wrote in a trailer."""
        return sorted(self.aliases, key=lambda a: (a.authored > 0, a.last, a.written), reverse=True)
