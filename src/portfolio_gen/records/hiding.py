"""Writes an opt-out: a record that says `hidden`, and knows its person by digests."""

import re
from collections.abc import Sequence
from pathlib import Path

from portfolio_gen.identity.pairs import likely_pairs
from portfolio_gen.identity.people import Entry, PersonFiles, digests_of
from portfolio_gen.model.errors import refuse
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.privacy.opt_outs import name_keys
from portfolio_gen.records.files.reading import parse_record, read_bytes
from portfolio_gen.records.files.writing import dump
from portfolio_gen.records.files.yaml_loader import decode
from portfolio_gen.records.index import Index, aliases_of
from portfolio_gen.runtime.files import write_whole

_NOTE = "# Opted out with `portfolio-gen hide`. The digests stand for addresses and names.\n"
_OURS = re.compile(rf"^(?:{re.escape(_NOTE)}|(?:hidden|digests|aliases) *:.*\n)", re.MULTILINE)


def write_opt_out(profiles: Path, files: PersonFiles, entries: Sequence[Entry]) -> Path:
    """The person's own record keeps its text, and gains a few lines."""
    file = Path(files.written or profiles / "developers" / f"{files.id}.yaml")
    content = read_bytes(file) if files.written else dump(PersonRecord(name=entries[0][2].name))
    record, problems = parse_record(content, str(file), PersonRecord)
    refuse(problems)
    assert record
    digests = tuple(sorted(digests_of(entries).union(record.digests)))
    if not (digests or record.emails):  # Without these, the opt-out would look like a mistake.
        digests = tuple(sorted(name_keys(files.id, [record.name])))
    aliases = tuple(sorted(aliases_of(list(entries)).union(record.aliases)))
    if record.hidden and (digests, aliases) == (record.digests, record.aliases):
        return file
    wanted = record.model_copy(update={"hidden": True, "digests": digests, "aliases": aliases})
    ours = PersonRecord(name="x", hidden=True, digests=digests, aliases=aliases)
    lines = dump(ours).decode().replace("name: x\n", "")
    edited = (_OURS.sub("", decode(content).rstrip("\n") + "\n") + _NOTE + lines).encode()
    again = parse_record(edited, str(file), PersonRecord)[0]
    fits = again and again.model_dump() == wanted.model_dump()
    file.parent.mkdir(exist_ok=True)
    write_whole(file, edited if fits else dump(wanted))  # Lines cannot be added after a `}`.
    return file


def likely_other_pages(entries: list[Entry], index: Index) -> list[tuple[str, str]]:
    own = {id for id, theirs in index.people.items() if any(entry in entries for entry in theirs)}
    pairs = likely_pairs(index.entries(), index.rules)
    ids = {
        id for pair in pairs if own & {pair.first, pair.second} for id in (pair.first, pair.second)
    } - own
    owners = index.owners.by_person
    return [
        (owners[id].id if id in owners else id, index.people[id][0][2].name) for id in sorted(ids)
    ]
