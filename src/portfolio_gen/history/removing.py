"""Takes a person or a repository out of the imported folders. It needs no clone."""

from collections.abc import Callable, Container, Iterable
from pathlib import Path

from portfolio_gen.history.folders import Folders
from portfolio_gen.history.matching import kept_authors
from portfolio_gen.history.sources import Job
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.imported import IMPORT_FORMAT, ImportedRepository, OptOut
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.privacy.fields import blanked
from portfolio_gen.privacy.names import NameFinder
from portfolio_gen.privacy.opt_outs import name_keys
from portfolio_gen.privacy.policy import repository_digest
from portfolio_gen.records.files.imported import DAMAGED, folder_of
from portfolio_gen.records.files.reading import read_bytes, read_record
from portfolio_gen.records.files.writing import dump_lines
from portfolio_gen.records.index import aliases_of
from portfolio_gen.records.model_text import remove_model_text_about


def folders_named(wanted: str, folders: Folders) -> list[Path]:
    """By name, else by URL or location, else by a private repository's label or real name."""
    records, job = folders.records, Job(wanted)
    by_name = folder_of(folders.profiles, wanted)
    found = [by_name] if wanted.strip("./") and by_name.is_dir() else []
    found = found or [f for f, r in records.items() if (r.url or "").lower() == job.address]
    found = found or folders.imported_from(job)
    found = found or [
        f for f, r in records.items() if (r.options.label or "").lower() == wanted.lower()
    ]
    found = found or [f for f, r in records.items() if repository_digest(wanted) in r.aliases]
    if not (found and wanted):
        names = [record.name for record in records.values()]
        advice = suggestion(wanted, names) or f"; the folders in {by_name.parent} show the names"
        raise UserError(f"no imported repository is called {job.shown}{advice}")
    return found


def remove_repository(folder: Path, folders: Folders, warn: Callable[[str], None]) -> None:
    """With what a model wrote about it, which goes first: only its records tell what that is."""
    if record := folders.records.get(folder):
        remove_model_text_about(folders.profiles, record)
        path, index = repository_path(record.name), folders.index
        if (written := index.repository_records.get(path)) and written.visibility != "public":
            rule = index.privacy_rules[path]
            warn(f"{rule} now matches no repository; delete it, or the build will fail")
    folders.remove(folder)


def remove_hidden_people(
    folders: Folders, *, titles_too: bool = True, skip: Container[str | None] = ()
) -> int:
    """Drops their files, and their names in other people's titles. Counts their commits.

    `skip` are the entries of `sources` whose folders another shard changes.
    """
    index, removed = folders.index, 0
    hidden = {claim.id for claim in index.rules.claims if claim.hidden}
    entries = [entry for id in sorted(hidden) for entry in index.owned.get(id, ())]
    titles_too = titles_too or bool(entries)  # Somebody was hidden by hand since the last import.
    finder = NameFinder(index.opt_outs.aliases)
    for folder, record in list(folders.records.items()) if finder else ():
        own = [e for e in entries if e[0] == str(folder) and e[2] in record.people]
        if record.options.source in skip or not (own or titles_too):
            continue
        gone = {person.id for _, _, person in own}
        files, commits, changed = {}, 0, bool(gone)
        for person in record.people:
            file = folder / "developers" / f"{person.id}.yaml"
            if not (file.is_file() and (work := read_record(file, PersonRecord)[0])):
                raise UserError(f"{file}: {DAMAGED}")
            if person.id in gone:
                commits += _authored(work)
                continue
            without = blanked(work, finder.blank)
            files[person.id] = read_bytes(file) if without is work else dump_lines(without)
            changed = changed or without is not work
        if changed:
            opt_outs = (
                OptOut(
                    digests=entry[2].digests,
                    aliases=tuple(sorted(aliases_of([entry]))),
                    names=tuple(sorted(name_keys(entry[2].id, [entry[2].name]))),
                )
                for entry in own
            )
            folders.write(
                folder,
                _without(blanked(record, finder.blank), gone, commits, opt_outs, folders),
                files,
            )
            removed += commits
    return removed


def _authored(record: PersonRecord) -> int:
    months = [month for work in record.contributions for month in work.months]
    listed = sum(commit.role == "author" for month in months for commit in month.commits)
    return listed + sum(len(month.private) + len(month.keys) for month in months)


def _without(
    record: ImportedRepository,
    ids: set[str],
    commits: int,
    opt_outs: Iterable[OptOut],
    folders: Folders,
) -> ImportedRepository:
    """Their commits move from counted to left out, so the tally still adds up."""
    tally = record.tally
    figures = {"counted": tally.counted - commits, "left_out": tally.left_out + commits}
    changes = {
        "format": IMPORT_FORMAT,
        "options": record.options.model_copy(update={"authors": kept_authors(record, folders)}),
        "tally": tally.model_copy(update=figures),
        "people": tuple(person for person in record.people if person.id not in ids),
        "hidden": tuple(sorted((*record.hidden, *opt_outs), key=lambda each: each.digests)),
    }
    return record.model_copy(update=changes)
