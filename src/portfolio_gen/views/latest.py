"""Each person's latest entries, for lists that show only the newest few of everyone's."""

from collections.abc import Sequence
from heapq import nlargest
from typing import Protocol, TypeVar

from msgspec import Struct, msgpack


class Dated(Protocol):
    date: str


Entry = TypeVar("Entry", bound=Dated)


class Latest(Struct, frozen=True, gc=False, array_like=True):
    """Most are never shown, so they stay encoded, in a third of the memory."""

    date: str = ""  # Of the newest entry.
    entries: bytes = msgpack.encode([])

    @classmethod
    def of(cls, entries: Sequence[Dated]) -> "Latest":
        return cls(max((entry.date for entry in entries), default=""), msgpack.encode(entries))


def newest(count: int, everyone: Sequence[Latest], shape: type[Entry]) -> list[tuple[int, Entry]]:
    """Each with its owner's position in `everyone`. On equal dates, the given order stays."""
    owners = nlargest(count, range(len(everyone)), key=lambda owner: everyone[owner].date)
    decode = msgpack.Decoder(list[shape]).decode  # type: ignore[valid-type]
    found = [(n, entry) for n in sorted(owners) for entry in decode(everyone[n].entries)]
    return nlargest(count, found, key=lambda pair: pair[1].date)
