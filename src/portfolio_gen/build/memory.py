"""What one build leaves for the next. It is plain data, and each entry is checked before use."""

from pathlib import Path

from msgspec import Struct, msgpack

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.names import digest
from portfolio_gen.runtime.cache import cache_folder, fingerprint, recall, remember
from portfolio_gen.views.person.card import PersonSummary


class Built(Struct, array_like=True):
    """What came of one person's files."""

    key: bytes  # Of those files.
    named: list[str]
    consulted: list[str]
    surroundings: bytes  # Of what else went in: those repositories' records, and the avatar.
    avatar: str | None
    problems: list[Problem]
    counted: dict[str, int]
    duplicates: dict[str, int]
    card: PersonSummary | None = None
    files: dict[str, bytes] = {}  # Fingerprints, by path in the site.
    network: bytes = b""  # Of the network that is in those files.


class Memory(Struct):
    key: bytes  # Of the program, the templates and the settings.
    people: dict[str, Built] = {}
    pages: dict[str, tuple[bytes, bytes]] = {}  # By path: the key of its figures, its fingerprint.


def key_of(value: object) -> bytes:
    return fingerprint(msgpack.encode(value, enc_hook=repr))


def load(site: Path, key: bytes) -> Memory:
    memory = recall(_file(site), Memory)
    return memory if memory and memory.key == key else Memory(key)


def save(site: Path, memory: Memory) -> None:
    remember(_file(site), memory)


def _file(site: Path) -> Path:
    return cache_folder("builds", digest(str(site.resolve())))
