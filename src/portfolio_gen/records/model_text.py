"""Deletes what a model wrote about people and work that may no longer be shown."""

from pathlib import Path

from portfolio_gen.identity.people import PersonFiles
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import NarratedPerson, NarratedRepository
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.reading import read_bytes, read_record
from portfolio_gen.records.files.writing import dump
from portfolio_gen.runtime.files import write_whole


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
