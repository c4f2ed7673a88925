"""All that is known without reading people's work: settings, repositories, and who is who."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from portfolio_gen.identity.digests import alias_digests
from portfolio_gen.identity.owners import Owners
from portfolio_gen.identity.people import Entry, joined
from portfolio_gen.identity.rules import Rules
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.repository import SECRECY, RepositoryRecord, Visibility
from portfolio_gen.model.settings import Settings
from portfolio_gen.privacy.opt_outs import name_keys, opt_outs_of
from portfolio_gen.records.claims import read_claims
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.imported import read_imported
from portfolio_gen.records.files.reading import read_record


class Index:
    """Import, hide and the build all start from this, so they agree on who is who."""

    def __init__(self, profiles: Path, *, importing: bool = False) -> None:
        self.profiles = profiles
        # Import needs the hand-written records to be valid. The other problems it may well fix.
        self.handwritten_problems: list[Problem] = []
        self.other_problems: list[Problem] = []
        self.settings = self._read_settings()
        self.imported = read_imported(profiles, self.other_problems)
        self.privacy_rules: dict[str, str] = {}  # The files that make repositories private.
        self.repositories = self._read_repositories()

        claims = read_claims(
            profiles, self.handwritten_problems, only_opt_outs=not (self.imported or importing)
        )
        self.rules = Rules(claims, self.settings)
        self.people, self.known_as = joined(self.entries(), self.rules)
        self.owners = Owners(self.people, self.known_as, claims, self.other_problems)
        self.other_problems += self._unknown_ids()
        self.owned: dict[str, list[Entry]] = {}  # By the id of the hand-written record.
        for id, claim in self.owners.by_person.items():
            self.owned.setdefault(claim.id, []).extend(self.people[id])
        left_out = [each for record in self.imported.values() for each in record.hidden]
        unmatched = self.other_problems if self.imported else None
        self.opt_outs = opt_outs_of(claims, self.owned, left_out, unmatched)
        for claim in claims:
            if claim.hidden:
                self.opt_outs.aliases |= aliases_of(self.owned.get(claim.id, []))

    def visibility(self, name: str) -> Visibility:
        repository = self.repositories.get(repository_path(name))
        return repository.visibility if repository else "public"

    def entries(self) -> list[Entry]:
        return [
            (folder, secrecy, person)
            for path, record in self.imported.items()
            for folder, secrecy in [(str(path), SECRECY[self.visibility(record.name)])]
            for person in record.people
        ]

    def _read_settings(self) -> Settings:
        if (file := folder.settings_file(self.profiles)) is None:
            return Settings()
        settings, problems = read_record(file, Settings)
        self.handwritten_problems += problems
        return settings or Settings()

    def _read_repositories(self) -> dict[str, Repository]:
        found = {each.path: each for each in map(_repository, self.imported.values())}
        for path, file in folder.repository_files(self.profiles, self.handwritten_problems).items():
            record, problems = read_record(file, RepositoryRecord)
            self.handwritten_problems += problems
            if record is None:
                continue
            # With no name yet, the repository is called what each contribution calls it.
            known = found.get(path) or Repository(path, "")
            stated = {field: getattr(record, field) for field in record.model_fields_set}
            stated["visibility"] = max(known.visibility, record.visibility, key=SECRECY.__getitem__)
            found[path] = structs.replace(known, **stated)
            if record.visibility != "public":
                self.privacy_rules[path] = file
        return found

    def _unknown_ids(self) -> Iterator[Problem]:
        """An id may be missing because its person is hidden, and then it is no mistake."""
        hidden = {name for r in self.imported.values() for each in r.hidden for name in each.names}
        for number, names in enumerate(self.settings.same_person if self.known_as else ()):
            for at, name in enumerate(names):
                id = self.rules.same_person[number][at]
                if "@" not in name and id not in self.known_as and not name_keys(id, ()) & hidden:
                    advice = suggestion(name, sorted(self.known_as))
                    message = f"no imported person has the id {name}"
                    message += advice or "; take it from the page's address"
                    file = str(folder.settings_file(self.profiles))
                    yield Problem(file, ("same_person", number, at), message, warning=True)


def aliases_of(entries: list[Entry]) -> set[str]:
    """Format 1 stores no aliases, but its files have a person's handle."""
    found: set[str] = set()
    for path, _, person in entries:
        found.update(person.aliases, alias_digests([person.name]))
        file = Path(path, "developers", f"{person.id}.yaml")
        if not person.aliases and file.is_file() and (record := read_record(file, PersonRecord)[0]):
            found |= alias_digests((), filter(None, [record.handle]))
    return found


def _repository(record: ImportedRepository) -> Repository:
    return Repository(
        repository_path(record.name),
        record.name,
        record.url,
        record.forge,
        visibility=record.visibility,
        tally=record.tally,
        evidence=record.evidence,
        components={component.name: component for component in record.components},
        years=record.years,
        label=record.options.label,
    )
