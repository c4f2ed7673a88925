"""The folders that sync writes. Each belongs to the imported folder of the same name."""

from collections.abc import Mapping
from pathlib import Path

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.synced import SYNC_FORMAT, SyncedRepository
from portfolio_gen.records.files.folder import leads_outside
from portfolio_gen.records.files.imported import has_its_files, refuse_newer
from portfolio_gen.records.files.reading import read_record
from portfolio_gen.records.files.replacing import folders_in

DAMAGED = "this synced folder is incomplete or damaged; run `portfolio-gen sync` again"

Synced = dict[Path, tuple[ImportedRepository, SyncedRepository]]


def read_synced(
    profiles: Path, imported: Mapping[Path, ImportedRepository], problems: list[Problem]
) -> Synced:
    """One whose import is gone is passed over, as is one whose first sync is under way."""
    by_name, found = {folder.name: record for folder, record in imported.items()}, {}
    for folder in folders_in(profiles / "synced"):
        file, beside = folder / "repository.yaml", by_name.get(folder.name)
        if not (beside and file.exists()):
            continue
        record, faults = None, list[Problem]()
        if not leads_outside(file, profiles):
            refuse_newer(file, SYNC_FORMAT)
            record, faults = read_record(file, SyncedRepository)
        if not (record and has_its_files(folder, record.people)):
            problems += [*faults, Problem(str(file), (), DAMAGED)]
        if record and record.about.url in (None, beside.url):
            found[folder] = beside, _narrowed(record, beside)
    return found


def chosen_digests(record: ImportedRepository) -> frozenset[str] | None:
    """The people whom --author keeps. None where it keeps everyone."""
    # Format 1 did not store the option, so any commit that was left out may be a sign of it.
    if not (record.options.authors or (record.format == 1 and record.tally.left_out)):
        return None
    return frozenset(record.options.authors).union(*(person.digests for person in record.people))


def _narrowed(record: SyncedRepository, imported: ImportedRepository) -> SyncedRepository:
    """The import may have been narrowed since."""
    if (chosen := chosen_digests(imported)) is None:
        return record
    people = tuple(person for person in record.people if not chosen.isdisjoint(person.digests))
    return record.model_copy(update={"people": people})
