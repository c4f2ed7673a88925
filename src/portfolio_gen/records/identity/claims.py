"""Whom the hand-written records say they are."""

from pathlib import Path

from msgspec import Struct

from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.errors import Problem, refuse
from portfolio_gen.model.names import digest
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.records.files.folder import developer_files
from portfolio_gen.records.files.reading import parse_record, read_bytes
from portfolio_gen.runtime.cache import cache_folder, fingerprint, program_digest, recall, remember
from portfolio_gen.runtime.workers import spread


class Claim(Struct, frozen=True):
    id: str
    file: str
    name: str = ""
    digests: tuple[str, ...] = ()
    hidden: bool = False
    untouched: bool = False  # The starter record, as init wrote it.


def read_claims(profiles: Path) -> list[Claim]:
    problems: list[Problem] = []
    claims = claims_in(profiles, developer_files(profiles, problems), problems)
    refuse(problems)
    return claims


def claims_in(profiles: Path, files: dict[str, str], problems: list[Problem]) -> list[Claim]:
    """Every command needs these before anything else, so they are remembered by content."""
    store = cache_folder("claims", digest(str(profiles.resolve())))
    known = recall(store, dict[bytes, Claim]) or {}
    keys = {
        id: fingerprint(ascii((program_digest(), file)).encode() + read_bytes(file))
        for id, file in files.items()
    }
    unread = [(id, file) for id, file in files.items() if keys[id] not in known]
    claims = {id: known[key] for id, key in keys.items() if key in known}
    sound = {keys[id]: claim for id, claim in claims.items()}
    for claim, found in spread(_claim, unread, parallel=len(unread) > 200):
        claims[claim.id] = claim
        problems += found
        if not found:
            sound[keys[claim.id]] = claim
    if sound != known:
        remember(store, sound)
    return [claims[id] for id in files]


def _claim(job: tuple[str, str]) -> tuple[Claim, list[Problem]]:
    id, file = job
    record, problems = parse_record(read_bytes(file), file, PersonRecord)
    if record is None:
        return Claim(id, file), problems
    digests = tuple(map(address_digest, record.emails))
    untouched = record.starter and record.model_fields_set <= {"name", "starter"}
    return Claim(id, file, record.name, digests, record.hidden, untouched), problems
