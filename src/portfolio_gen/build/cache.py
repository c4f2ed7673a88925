"""What one build leaves for the next. It is plain data, and each entry is checked before use."""

import re
import shutil
from pathlib import Path

from msgspec import Struct, field, msgpack, structs

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.fields import Record
from portfolio_gen.model.names import digest
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.render.page import SearchEntry
from portfolio_gen.render.theme import Theme
from portfolio_gen.runtime.cache import (
    cache_folder,
    fingerprint,
    folder_digest,
    program_digest,
    recall,
    remember,
)
from portfolio_gen.views.latest import Latest
from portfolio_gen.views.person.summary import PersonSummary
from portfolio_gen.views.site.network import Network
from portfolio_gen.views.site.participation import Participation

_PEOPLE_IN_A_PART = 1000


class Inputs(Struct, array_like=True):
    """What one person's job looked up beside their own files. It is noted as the job runs."""

    repositories: list[str] = []
    all_repositories: bool = False
    images: list[str] = []


class PersonResult(Struct, array_like=True):
    """What came of one person's files."""

    inputs: Inputs
    key: bytes  # Of those files, and of the inputs as they were then.
    named: list[str]
    problems: list[Problem]
    counted: dict[str, int]
    duplicates: dict[str, int]
    summary: PersonSummary | None = None  # None if the person is hidden.
    search: list[SearchEntry] = []
    feed: Latest = Latest()
    files: dict[str, bytes] = {}  # Fingerprints, by path in the site.
    network: bytes = b""  # The key of the network that is in those files.
    participation: Participation = field(default_factory=Participation)
    ties: bytes = b""  # Encoded `Ties`. Most builds only ask whether they have changed.

    def __reduce__(self) -> tuple[object, ...]:
        """Comes back from a worker three times as fast as by pickle's own means."""
        # A problem may name a file whose name is not Unicode, which only pickle can carry.
        return _decoded, (msgpack.encode(structs.replace(self, problems=[])), self.problems)


def _decoded(content: bytes, problems: list[Problem]) -> PersonResult:
    return structs.replace(msgpack.decode(content, type=PersonResult), problems=problems)


class BuildCache(Struct):
    key: bytes  # Of what any page may read.
    people: dict[str, PersonResult] = {}
    pages: dict[str, tuple[bytes, bytes]] = {}  # By path: the key of its context, its fingerprint.
    ties: bytes = b""  # The key of everyone's, from which the networks follow.
    networks: list[Network[int]] = []


def key_of(value: object) -> bytes:
    return fingerprint(msgpack.encode(value, enc_hook=_as_plain))


def common_key(catalog: Catalog, theme: Theme) -> bytes:
    """The program, the theme, and the whole catalog but its repositories, which jobs note."""
    templates = [folder_digest(folder) for folder in (*theme.folders, catalog.profiles / "fonts")]
    records = structs.replace(catalog, repositories={})
    return key_of((program_digest(), templates, theme, records))


def load(site: Path, key: bytes) -> BuildCache:
    folder = _folder(site)
    if not (cache := recall(folder / "site", BuildCache)) or cache.key != key:
        return BuildCache(key)
    for file in folder.glob("people-*"):
        if (part := recall(file, BuildCache)) and part.key == key:
            cache.people |= part.people
    return cache


def save(site: Path, cache: BuildCache) -> None:
    """In parts, so that everyone is never in memory twice."""
    shutil.rmtree(folder := _folder(site), ignore_errors=True)
    people = list(cache.people.items())
    for start in range(0, len(people), _PEOPLE_IN_A_PART):
        part = dict(people[start : start + _PEOPLE_IN_A_PART])
        remember(folder / f"people-{start}", BuildCache(cache.key, part))
    remember(folder / "site", structs.replace(cache, people={}))


def _folder(site: Path) -> Path:
    return cache_folder("results", digest(str(site.resolve())))


def _as_plain(value: object) -> object:
    if isinstance(value, Record):
        return vars(value)
    # The repr of a pattern is cut short.
    return ascii(value.pattern if isinstance(value, re.Pattern) else value)
