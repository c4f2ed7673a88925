"""The part of the index that goes to every worker, which then reads one person at a time."""

from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec import Struct, structs

from portfolio_gen.identity.people import PersonFiles
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import NarratedRepository
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.repository import Tally
from portfolio_gen.model.settings import Settings
from portfolio_gen.privacy.policy import Policy, policy_of
from portfolio_gen.privacy.publish import published_repository
from portfolio_gen.records.employers import organization_names
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.assets import check_site_assets
from portfolio_gen.records.files.reading import read_record
from portfolio_gen.records.index import Index
from portfolio_gen.records.teams import team_problems


class Catalog(Struct):
    profiles: Path
    settings: Settings
    repositories: dict[str, Repository]  # Those that have any record, by path.
    policy: Policy
    rules: dict[str, str]  # The files that make repositories private, by path.
    organizations: dict[str, str]  # Their names, by domain.

    @property
    def tallies(self) -> dict[str, Tally]:
        return {path: each.tally for path, each in self.repositories.items() if each.tally}

    def repository(self, name: str) -> Repository:
        """It needs no record. One that was imported as private stays so under its real name."""
        path = repository_path(name)
        found = self.repositories.get(path) or Repository(path, "")
        if found.visibility == "public" and self.policy.is_private(name):
            found = structs.replace(found, visibility="counts")
        return found if found.name else structs.replace(found, name=name)


def read_catalog(profiles: Path, problems: list[Problem]) -> tuple[Catalog, list[PersonFiles]]:
    folder.require(profiles)
    index = Index(profiles)
    problems += [*folder.strays(profiles), *index.handwritten_problems, *index.other_problems]
    problems += check_site_assets(profiles, index.settings)
    catalog, everyone = catalog_of(index), index.owners.files()
    problems += team_problems(index, everyone)
    for path, file in folder.repository_files(profiles, problems, "narrated").items():
        narrated, found = read_record(file, NarratedRepository)
        problems += found
        if narrated and narrated.summary and narrated.summary.statements:
            known = catalog.repositories.get(path) or Repository(path, "")
            catalog.repositories[path] = structs.replace(known, summary=narrated.summary)
    texts = folder.developer_files(profiles, problems, below="narrated")
    for files in everyone:
        files.narrated = texts.get(files.id)
        if index.other_problems:  # One of them may be that a file is missing.
            files.imported = [each for each in files.imported if Path(each[0]).is_file()]
    return catalog, everyone


def catalog_of(index: Index) -> Catalog:
    private = [each.aliases for each in index.imported.values() if each.visibility != "public"]
    policy = policy_of(index.opt_outs.aliases, index.repositories.values(), private)
    shown = {path: published_repository(each, policy) for path, each in index.repositories.items()}
    rules, names = index.privacy_rules, organization_names(index)
    return Catalog(index.profiles, index.settings, shown, policy, rules, names)


def idle_rules(catalog: Catalog, named: Collection[str]) -> Iterator[Problem]:
    """A privacy rule that matches nothing is probably misspelt, and protects nothing."""
    known = {*named, *catalog.tallies}
    for path, file in catalog.rules.items():
        if path not in known:
            message = f"no contribution or import is in {path}, so this rule protects nothing"
            advice = suggestion(path, sorted(known)) or "; rename the file, or remove it"
            yield Problem(file, ("visibility",), message + advice)
