"""What is known before the developers' files are read: settings, repositories and who is who."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from msgspec import Struct, structs

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import repository_path, slug
from portfolio_gen.model.narration import ModelSummary, NarratedRepository
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.repository import RepositoryRecord, Tally
from portfolio_gen.model.settings import Settings
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.assets import check_site_assets
from portfolio_gen.records.files.imported import read_imported
from portfolio_gen.records.files.reading import read_record
from portfolio_gen.records.identity.claims import Claim, claims_in
from portfolio_gen.records.identity.members import Imported, imported_people
from portfolio_gen.records.identity.roster import PersonFiles, gather


class Catalog(Struct):
    profiles: Path
    settings: Settings
    repositories: dict[str, Repository] = {}  # Repositories that have a record, by path.
    withdrawn: re.Pattern[str] | None = None  # The full names of hidden people.
    rules: dict[str, str] = {}  # The files that make repositories private.

    @property
    def tallies(self) -> dict[str, Tally]:
        return {path: each.tally for path, each in self.repositories.items() if each.tally}

    @property
    def stories(self) -> dict[str, ModelSummary]:
        return {path: each.summary for path, each in self.repositories.items() if each.summary}


def read_catalog(profiles: Path, problems: list[Problem]) -> tuple[Catalog, list[PersonFiles]]:
    folder.require(profiles)
    problems += folder.strays(profiles)
    settings = None
    if file := folder.settings_file(profiles):
        settings, found = read_record(file, Settings)
        problems += found
    catalog = Catalog(profiles, settings or Settings())
    problems += check_site_assets(profiles, catalog.settings)

    imported, found = read_imported(profiles)
    problems += found
    for _, record in imported:
        path = repository_path(record.name)
        catalog.repositories[path] = Repository(
            path,
            record.name,
            record.url,
            visibility=record.visibility,
            tally=record.tally,
            evidence=record.evidence,
        )
    _add_repository_records(catalog, problems)

    written = folder.developer_files(profiles, problems)
    # Without imported history there is nothing to claim, and no file needs to be read twice.
    claims = (
        claims_in(profiles, written, problems)
        if imported
        else [Claim(id, file) for id, file in written.items()]
    )
    same = catalog.settings.same_person
    people = imported_people(imported, [claim.digests for claim in claims], same)
    problems += _unknown_ids(same, people, str(file))
    everyone, catalog.withdrawn = gather(claims, people, problems)
    narrated = folder.developer_files(profiles, problems, below="narrated")
    for files in everyone:
        files.narrated = narrated.get(files.id)
    return catalog, everyone


def _add_repository_records(catalog: Catalog, problems: list[Problem]) -> None:
    for path, file in folder.repository_files(catalog.profiles, problems).items():
        record, found = read_record(file, RepositoryRecord)
        problems += found
        if record is None:
            continue
        # With no name yet, the repository is called what each contribution calls it.
        place = catalog.repositories.get(path) or Repository(path, "")
        stated = {field: getattr(record, field) for field in record.model_fields_set}
        if place.visibility != "public" and stated.get("visibility") != "hidden":
            stated.pop("visibility", None)  # A private import has nothing more to show.
        catalog.repositories[path] = structs.replace(place, **stated)
        if record.visibility != "public":
            catalog.rules[path] = file
    for path, file in folder.repository_files(catalog.profiles, problems, "narrated").items():
        narrated, found = read_record(file, NarratedRepository)
        problems += found
        if narrated and narrated.summary and narrated.summary.statements:
            known = catalog.repositories.get(path) or Repository(path, "")
            catalog.repositories[path] = structs.replace(known, summary=narrated.summary)


def _unknown_ids(
    same_person: Sequence[Sequence[str]], people: Sequence[Imported], file: str
) -> Iterator[Problem]:
    ids = {id for person in people for id in person.ids}
    for number, names in enumerate(same_person if ids else ()):
        for index, name in enumerate(names):
            if "@" not in name and slug(name) not in ids:
                mend = suggestion(name, sorted(ids)) or "; take it from the page's address"
                message = f"no imported person has the id {name}{mend}"
                yield Problem(file, ("same_person", number, index), message, warning=True)


def idle_rules(catalog: Catalog, named: Collection[str]) -> Iterator[Problem]:
    """A privacy rule that matches nothing is probably misspelt, and protects nothing."""
    known = {*named, *catalog.tallies}
    for path, file in catalog.rules.items():
        if path not in known:
            message = f"no contribution or import is in {path}, so this rule protects nothing"
            mend = suggestion(path, sorted(known)) or "; rename the file, or remove it"
            yield Problem(file, ("visibility",), message + mend)
