"""Reads whom the hand-written records are about. Every command needs that first."""

from pathlib import Path

from portfolio_gen.identity.digests import address_digest, alias_digests
from portfolio_gen.identity.rules import Claim
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.names import digest
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.records.files.folder import developer_files
from portfolio_gen.records.files.reading import parse_record, read_bytes
from portfolio_gen.runtime.cache import cache_folder, fingerprint, program_digest, recall, remember
from portfolio_gen.runtime.workers import spread

_WORTH_WORKERS = 200  # files


def read_claims(profiles: Path, problems: list[Problem], *, only_opt_outs: bool) -> list[Claim]:
    """With nothing imported, only opt-outs matter, and other files need not be parsed twice."""
    files = developer_files(profiles, problems)
    store = cache_folder("claims", digest(str(profiles.resolve())))
    known = recall(store, dict[bytes, Claim]) or {}
    keys = {}
    for id, file in files.items():
        content = read_bytes(file)
        if not only_opt_outs or b"hidden" in content or b"\0" in content:  # NUL means UTF-16.
            keys[id] = fingerprint(ascii((program_digest(), file)).encode() + content)
    claims = {id: known[key] for id, key in keys.items() if key in known}
    valid = {keys[id]: claim for id, claim in claims.items()}
    unread = [(id, files[id]) for id in keys if id not in claims]
    for claim, found in spread(_claim, unread, parallel=len(unread) > _WORTH_WORKERS):
        claims[claim.id] = claim
        problems += found
        if not found:
            valid[keys[claim.id]] = claim
    if valid != known:
        remember(store, valid)
    return [claims.get(id) or Claim(id, file) for id, file in files.items()]


def _claim(job: tuple[str, str]) -> tuple[Claim, list[Problem]]:
    id, file = job
    record, problems = parse_record(read_bytes(file), file, PersonRecord)
    if record is None:
        return Claim(id, file), problems
    aliases = alias_digests([record.name], filter(None, [record.handle]))
    claim = Claim(
        id,
        file,
        record.name,
        digests=(*record.digests, *map(address_digest, record.emails)),
        aliases=(*record.aliases, *sorted(aliases)),
        hidden=record.hidden,
        starter=record.starter,
        empty=record.model_fields_set <= {"name", "starter", "digests"},
        has_emails=bool(record.emails),
        has_work=bool(record.contributions),
    )
    return claim, problems
