"""What the user has said about who is who: in people's records, and in site.yaml."""

from collections.abc import Sequence, Set

from msgspec import Struct

from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.names import slug
from portfolio_gen.model.settings import Settings


class Claim(Struct, frozen=True):
    """Whom a hand-written record says that it is about."""

    id: str
    file: str
    name: str = ""
    digests: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    hidden: bool = False
    starter: bool = False  # Written by init, which could only guess the name.
    empty: bool = False  # It says who the person is, and nothing more.
    has_work: bool = False
    has_emails: bool = False  # Typed by hand, so they may be mistyped.


class Rules:
    """A key is an address's digest, or an id."""

    def __init__(self, claims: Sequence[Claim], settings: Settings) -> None:
        self.claims = claims
        self.claimed = {each: claim.id for claim in claims for each in claim.digests}
        self.same_person = [[key_of(name) for name in names] for names in settings.same_person]
        self.links = [*(claim.digests for claim in claims), *self.same_person]
        self._different = [set(map(address_digest, each)) for each in settings.different_people]

    def separate(self, one: Set[str], other: Set[str]) -> bool:
        """Whether two people's digests are in two records, or in a list of different people."""
        ones, others = ({self.claimed[d] for d in s if d in self.claimed} for s in (one, other))
        if ones and others and ones.isdisjoint(others):
            return True
        return any(listed & (one - other) and listed & (other - one) for listed in self._different)


def key_of(id_or_address: str) -> str:
    return address_digest(id_or_address) if "@" in id_or_address else slug(id_or_address)
