"""All that is known without reading people's work: settings, repositories, and who is who."""

import re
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
from portfolio_gen.model.repository import SECRECY, RepositoryRecord, Visibility, Year
from portfolio_gen.model.settings import Settings
from portfolio_gen.model.synced import SyncedRepository
from portfolio_gen.privacy.copies import published_copies
from portfolio_gen.privacy.fields import blanked
from portfolio_gen.privacy.names import NameFinder
from portfolio_gen.privacy.opt_outs import name_keys, opt_outs_of
from portfolio_gen.records.claims import read_claims
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.imported import read_imported
from portfolio_gen.records.files.reading import read_record
from portfolio_gen.records.files.synced import read_synced

# A forge's description is plain text, and ours is Markdown.
_MARKUP = re.compile(r"[\\`*\[\]~]|(?<!\w)_|^[#>+-]|(?<=\d)[.)](?= )")


class Index:
    """Import, hide and the build all start from this, so they agree on who is who."""

    def __init__(self, profiles: Path, *, importing: bool = False) -> None:
        self.profiles = profiles
        # Import needs the hand-written records to be valid. The other problems it may well fix.
        self.handwritten_problems: list[Problem] = []
        self.other_problems: list[Problem] = []
        self.settings = self._read_settings()
        self.imported = read_imported(profiles, self.other_problems)
        self.synced = read_synced(profiles, self.imported, self.other_problems)
        self.repository_records: dict[str, RepositoryRecord] = {}  # The hand-written ones, by path.
        self.privacy_rules: dict[str, str] = {}  # The files that make repositories private.
        self.repositories = self._read_repositories()

        claims = read_claims(
            profiles, self.handwritten_problems, only_opt_outs=not (self.imported or importing)
        )
        self.rules = Rules(claims, self.settings)
        self.people, self.known_as = joined(self.entries(), self.rules)
        self.owners = Owners(self.people, self.known_as, claims, self.other_problems)
        self.other_problems += self._unknown_ids()
        self.other_problems += published_copies(self.imported.values(), self.privacy_rules)
        self.owned: dict[str, list[Entry]] = {}  # By the id of the hand-written record.
        for id, claim in self.owners.by_person.items():
            self.owned.setdefault(claim.id, []).extend(self.people[id])
        left_out = [each for record in self.imported.values() for each in record.hidden]
        left_out += [each for _, record in self.synced.values() for each in record.hidden]
        unmatched = self.other_problems if self.imported else None
        self.opt_outs = opt_outs_of(
            claims, self.owned, left_out, unmatched, self.owners.with_namesakes
        )
        for claim in claims:
            if claim.hidden:
                self.opt_outs.aliases |= aliases_of(self.owned.get(claim.id, []))
        self._add_descriptions()

    def visibility(self, name: str) -> Visibility:
        repository = self.repositories.get(repository_path(name))
        return repository.visibility if repository else "public"

    def entries(self) -> list[Entry]:
        folders = [(path, record.name, record.people) for path, record in self.imported.items()]
        folders += [(path, beside.name, own.people) for path, (beside, own) in self.synced.items()]
        return [
            (folder, secrecy, person)
            for path, name, people in folders
            for folder, secrecy in [(str(path), SECRECY[self.visibility(name)])]
            for person in people
        ]

    def _read_settings(self) -> Settings:
        if (file := folder.settings_file(self.profiles)) is None:
            return Settings()
        settings, problems = read_record(file, Settings)
        self.handwritten_problems += problems
        return settings or Settings()

    def _read_repositories(self) -> dict[str, Repository]:
        found = {each.path: each for each in map(_repository, self.imported.values())}
        for synced, (imported, own) in self.synced.items():
            path = repository_path(imported.name)
            found[path] = _with_forge(found[path], own)
            by_default = imported.visibility == "public" and not imported.options.public
            if own.about.private and by_default:
                found[path] = structs.replace(found[path], visibility="counts")
                self.privacy_rules[path] = str(synced / "repository.yaml")
        for path, file in folder.repository_files(self.profiles, self.handwritten_problems).items():
            record, problems = read_record(file, RepositoryRecord)
            self.handwritten_problems += problems
            if record is None:
                continue
            self.repository_records[path] = record
            # With no name yet, the repository is called what each contribution calls it.
            known = found.get(path) or Repository(path, "")
            stated = {field: getattr(record, field) for field in record.model_fields_set}
            stated["visibility"] = max(known.visibility, record.visibility, key=SECRECY.__getitem__)
            found[path] = structs.replace(known, **stated)
            if record.visibility != "public":
                self.privacy_rules[path] = file
        return found

    def _add_descriptions(self) -> None:
        """Last, because they may name someone who was hidden after they were read."""
        finder = NameFinder(self.opt_outs.aliases)
        for imported, own in self.synced.values():
            known = self.repositories[repository_path(imported.name)]
            if known.visibility == "public":
                about = blanked(own.about, finder.blank) if finder else own.about
                text = about.description and _MARKUP.sub(r"\\\g<0>", about.description)
                self.repositories[known.path] = structs.replace(
                    known, description=known.description or text, topics=about.topics
                )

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
        last=record.last,
        versions=record.versions,
        label=record.options.label,
    )


def _with_forge(known: Repository, synced: SyncedRepository) -> Repository:
    years = {each.year: each for each in known.years}
    for each in synced.years:
        imported = years.get(each.year) or Year(year=each.year)
        years[each.year] = Year(year=each.year, merges=each.merges, releases=imported.releases)
    in_order = tuple(years[year] for year in sorted(years))
    return structs.replace(known, forge=synced.about.forge or known.forge, years=in_order)
