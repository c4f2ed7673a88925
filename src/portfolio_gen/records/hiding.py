"""Writes an opt-out: a record that says `hidden`, and knows its person by digests."""

import re
from collections.abc import Sequence
from pathlib import Path

from portfolio_gen.identity.people import Entry, PersonFiles, digests_of
from portfolio_gen.model.errors import refuse
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import NarratedPerson, NarratedRepository
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.privacy.opt_outs import name_keys
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.reading import parse_record, read_bytes, read_record
from portfolio_gen.records.files.writing import dump
from portfolio_gen.records.files.yaml_loader import decode
from portfolio_gen.records.index import aliases_of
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


def remove_model_text(profiles: Path, files: PersonFiles) -> None:
    """All that a model wrote of a person, and the summaries that cite their commits."""
    if own := folder.developer_files(profiles, [], "narrated").get(files.id):
        Path(own).unlink()
    work = b"".join(read_bytes(file) for file in files.files if Path(file).is_file())
    for file in folder.repository_files(profiles, [], "narrated").values():
        record = read_record(file, NarratedRepository)[0]
        statements = record.summary.statements if record and record.summary else ()
        if any(sha.encode() in work for statement in statements for sha in statement.commits):
            Path(file).unlink()


def remove_model_text_about(profiles: Path, repository: ImportedRepository) -> None:
    """Of one that is now private. Its people's summaries may speak of it, so they go too."""
    path, people = repository_path(repository.name), {each.id for each in repository.people}
    if own := folder.repository_files(profiles, [], "narrated").get(path):
        Path(own).unlink()
    for id, file in folder.developer_files(profiles, [], "narrated").items():
        if record := read_record(file, NarratedPerson)[0]:
            months = tuple(m for m in record.months if repository_path(m.repository) != path)
            grades = tuple(g for g in record.grades if repository_path(g.repository) != path)
            if id in people or (months, grades) != (record.months, record.grades):
                write_whole(Path(file), dump(NarratedPerson(months=months, grades=grades)))
