"""What may be stored of one repository."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from portfolio_gen.identity.signatures import without_addresses
from portfolio_gen.model.names import digest
from portfolio_gen.model.strings import clip, printable
from portfolio_gen.privacy.secrets import without_secrets


@dataclass(frozen=True)
class Rules:
    private: bool = False
    avatars: bool = False
    bots: Sequence[str] = ()
    hidden: frozenset[str] = frozenset()  # The digests of people who opted out.
    only: frozenset[str] | None = None  # The digests of the people whom `--author` chose.
    without_names: Callable[[str], str] = str  # Blanks the names of hidden people.

    @property
    def digest(self) -> str:
        """Of the rules that leave out what would have to be read again."""
        return digest(ascii((self.private, sorted(self.bots), self.only and sorted(self.only))))

    def is_chosen(self, digests: Iterable[str]) -> bool:
        return self.only is None or not self.only.isdisjoint(digests)

    def text(self, text: str, length: int) -> str:
        """On one line, and without addresses, secrets or hidden people."""
        line = " ".join(printable(text[:5000]).split())
        return clip(self.without_names(without_addresses(without_secrets(line))), length)
