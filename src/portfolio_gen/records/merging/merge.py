"""A person's files in, the person out."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import NarratedPerson
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import check_image
from portfolio_gen.records.files.imported import DAMAGED
from portfolio_gen.records.files.reading import capped, parse_record, read_bytes
from portfolio_gen.records.files.yaml_loader import load
from portfolio_gen.records.identity.roster import PersonFiles
from portfolio_gen.records.merging.highlights import public_highlights
from portfolio_gen.records.merging.ledger import Ledger
from portfolio_gen.records.merging.narratives import add_narratives
from portfolio_gen.records.merging.settling import settle


class Merged(Struct):
    person: Person | None = None  # None if hidden, or if there is an error.
    problems: list[Problem] = []
    named: list[str] = []  # The path of every repository with a contribution, private ones too.
    consulted: list[str] = []  # Those, and the ones that highlights name.
    counted: dict[str, int] = {}
    duplicates: dict[str, int] = {}


def contents_of(files: PersonFiles) -> dict[str, bytes]:
    return {file: read_bytes(file) for file in files.files}


def merge(files: PersonFiles, contents: Mapping[str, bytes], catalog: Catalog) -> Merged:
    merged, file = Merged(), files.written or ""
    problems = merged.problems
    across: list[Problem] = []
    ledger = Ledger(catalog.repositories, file, across)

    imported = list(_imported_records(files, contents, problems))
    for record in imported:
        ledger.add_imported(record)
    written = None
    if file:
        written, found = parse_record(contents[file], file, PersonRecord)
        problems += found
    if written:
        ledger.add_written(written, load(contents[file], file)[0] if imported else None)
    settlement = settle(ledger, catalog.withdrawn)
    highlights = list(public_highlights(written, settlement, ledger)) if written else []
    if written:
        across += _check_identity(written, files, catalog)
    # One message for each field: a date that is invalid is not also missing.
    reported = {problem.path for problem in problems}
    for problem in capped(across):
        if problem.path not in reported:
            problems.append(problem)
            reported.add(problem.path)

    highlighted = [h.repository for h in written.highlights if h.repository] if written else []
    merged.named = sorted(ledger.accounts)
    merged.consulted = sorted({*ledger.accounts, *map(repository_path, highlighted)})
    if not all(problem.warning for problem in problems) or (written and written.hidden):
        return merged
    if not (written or settlement.work):
        merged.duplicates = settlement.duplicates
        return merged  # Known only from hidden repositories.
    merged.counted, merged.duplicates = settlement.counted, settlement.duplicates
    record = _identity(written, imported, ledger)
    organization = _organization(record.organization, catalog)
    merged.person = Person(
        files.id, record, organization, settlement.work, highlights, settlement.scores
    )
    if files.narrated:
        narrated, found = parse_record(contents[files.narrated], files.narrated, NarratedPerson)
        problems += found
        if narrated:
            add_narratives(merged.person, narrated)
    return merged


def _imported_records(
    files: PersonFiles, contents: Mapping[str, bytes], problems: list[Problem]
) -> Iterator[PersonRecord]:
    """The largest first: it has the best claim to the person's name and organization."""
    for file, entries in sorted(files.imported, key=lambda item: -item[1]):
        record, found = parse_record(contents[file], file, PersonRecord)
        problems += found
        months = [m for c in record.contributions for m in c.months] if record else []
        listed = [commit for month in months for commit in month.commits]
        whole = len(listed) + sum(len(month.keys) for month in months) == entries
        if record and whole and all(commit.date and commit.title for commit in listed):
            yield record
        else:
            problems.append(Problem(file, (), DAMAGED))


def _identity(
    written: PersonRecord | None, imported: list[PersonRecord], ledger: Ledger
) -> PersonRecord:
    """A name or a domain that is known only from a private repository would give it away."""
    by_visibility: dict[str, list[PersonRecord]] = {"public": [written] if written else []}
    for record in imported:
        for own in record.contributions[:1]:
            place = ledger.accounts[repository_path(own.repository)].repository
            by_visibility.setdefault(place.visibility, []).append(record)
    public = by_visibility["public"]
    first_stated = {
        field: next(filter(None, (getattr(record, field) for record in public)), None)
        for field in ("handle", "organization")
    }
    return (public or by_visibility["counts"])[0].model_copy(
        update=first_stated | {"emails": (), "contributions": (), "highlights": ()}
    )


def _organization(stated: str | None, catalog: Catalog) -> str | None:
    if not stated:
        return None
    stated = stated.rpartition("@")[2] or stated  # People write @acme.example, or their address.
    for name, domains in catalog.settings.organizations.items():
        if stated.lower() in (name.lower(), *(domain.lower() for domain in domains)):
            return name
    return stated


def _check_identity(
    record: PersonRecord, files: PersonFiles, catalog: Catalog
) -> Iterator[Problem]:
    file = files.written or ""
    if record.hidden:
        unmatched = not files.imported and (catalog.tallies or not record.contributions)
        if unmatched and (record.emails or not record.contributions):
            message = "this matches no imported history; if the person has some, list their emails"
            yield Problem(file, ("hidden",), message, warning=True)
    elif record.avatar and (fault := check_image(catalog.profiles, record.avatar)):
        yield Problem(file, ("avatar",), fault)
