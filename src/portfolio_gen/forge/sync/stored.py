"""What a synced folder takes from the records that are already there."""

from collections.abc import Iterator
from pathlib import Path

from portfolio_gen.forge.sync.folder import SyncedFolder, avatar_file
from portfolio_gen.forge.sync.people import Imported
from portfolio_gen.forge.sync.rules import Rules
from portfolio_gen.model.activity import Activity
from portfolio_gen.model.imported import ImportedPerson, OptOut
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.synced import SyncedPerson, SyncedRepository
from portfolio_gen.privacy.fields import blanked
from portfolio_gen.privacy.opt_outs import name_keys
from portfolio_gen.records.files.folder import leads_outside
from portfolio_gen.records.files.reading import parse_record, read_record

StoredPerson = tuple[ImportedPerson, SyncedPerson]


def imported_work(folder: SyncedFolder, path: Path) -> list[Imported] | None:
    """None if a file is damaged."""
    found = []
    for person in folder.imported.people:
        file = path / "developers" / f"{person.id}.yaml"
        if leads_outside(file, folder.index.profiles):
            return None
        if not ((record := read_record(file, PersonRecord)[0]) and record.contributions):
            return None
        if folder.index.opt_outs.digests.isdisjoint(person.digests):
            found.append((person, record.contributions[0]))
    return found


def kept_people(
    folder: SyncedFolder, before: SyncedRepository, rules: Rules
) -> Iterator[StoredPerson]:
    """Until the forge has been read to its end, the earlier records stand."""
    for entry in before.people:
        own, problems = parse_record(
            folder.read(f"developers/{entry.id}.yaml") or b"", entry.id, SyncedPerson
        )
        if own and not problems and rules.hidden.isdisjoint(entry.digests):
            yield entry, blanked(own, rules.without_names)


def kept_opt_outs(
    before: SyncedRepository | None, activity: Activity, rules: Rules
) -> tuple[OptOut, ...]:
    found = set(before.hidden if before else ())
    for person in before.people if before else ():
        names = tuple(sorted(name_keys(person.id, [person.name])))
        found.add(OptOut(digests=person.digests, aliases=person.aliases, names=names))
    for account in activity.accounts:
        found.add(OptOut(digests=(account.key, *account.digests), aliases=account.aliases))
    hidden = (each for each in found if not rules.hidden.isdisjoint(each.digests))
    return tuple(sorted(hidden, key=lambda each: (each.digests, each.aliases, each.names)))


def kept_avatars(
    folder: SyncedFolder, activity: Activity, people: list[StoredPerson]
) -> dict[str, bytes]:
    keys = {account.key for account in activity.accounts if not account.left_out}
    keys.update(*(entry.digests for entry, own in people if own.avatar))
    files = {name: folder.read(name) for name in map(avatar_file, keys)}
    return {name: content for name, content in files.items() if content}
