"""One repository in, one imported folder out."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from portfolio_gen.history.commits.reading import read_history
from portfolio_gen.history.counting import Counted, account
from portfolio_gen.history.people.joining import Distinctions, Join
from portfolio_gen.history.people.lookalikes import Pair, nicknames
from portfolio_gen.history.sources import Opened, mending, source_digest
from portfolio_gen.history.storing import folders
from portfolio_gen.history.storing.contributors import contributors_of
from portfolio_gen.history.storing.developer_files import HEADER, developer_files, store_of
from portfolio_gen.history.storing.guards import guard
from portfolio_gen.history.storing.ids import KnownPeople
from portfolio_gen.history.storing.public_copies import withdraw
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.evidence import Evidence
from portfolio_gen.model.person import Commit
from portfolio_gen.model.repository import IMPORT_FORMAT, ImportedPerson, ImportedRepository, Tally
from portfolio_gen.model.settings import Settings
from portfolio_gen.records.files.imported import folder_of
from portfolio_gen.records.files.writing import dump
from portfolio_gen.records.identity.claims import Claim
from portfolio_gen.runtime.lock import locked


class Outcome(NamedTuple):
    record: ImportedRepository
    keys: set[str]  # Of the counted commits.
    joins: list[Join]
    nicknames: list[Pair]
    warnings: list[str]


class Importer:
    def __init__(self, profiles: Path, settings: Settings, claims: Sequence[Claim]) -> None:
        self._profiles, self._settings = profiles, settings
        self._same = [set(claim.digests) for claim in claims]
        self._same += [set(map(address_digest, listed)) for listed in settings.same_person]
        self.said = Distinctions(
            {each: claim.id for claim in claims for each in claim.digests},
            [frozenset(map(address_digest, listed)) for listed in settings.different_people],
        )
        self.known = KnownPeople(profiles)
        with locked(profiles):
            self._catch_up()

    def run(self, source: Opened, folders_of_run: Collection[Path]) -> Outcome:
        read = partial(read_history, ignore_paths=self._settings.ignore_paths)
        history = mending(source.wanted, source.repository, read)
        counted = account(history, self._settings, self.said)
        contributors = contributors_of(source, history, counted, self._same)
        store = store_of(source.repository.objects, source.name)
        files = developer_files(list(contributors.values()), self._settings.skills, store)
        people = [
            (contributor.name, sorted(person.digests))
            for person, contributor in contributors.items()
        ]
        keys = {
            c.change.key for d in contributors.values() for c in d.credits if c.role == "author"
        }

        folder = folder_of(self._profiles, source.name)
        with locked(self._profiles):
            self._catch_up()
            warnings = guard(source, history.graph, self._profiles, self.known.folders)
            ids = self.known.ids(folder, people)
            members = [
                ImportedPerson(
                    id=id, name=name, digests=tuple(digests), entries=len(contributor.credits)
                )
                for id, (name, digests), contributor in zip(
                    ids, people, contributors.values(), strict=True
                )
            ]
            record = _record(source, history.graph.root, counted, len(keys), members)
            warnings += _replacing(self.known.folders.get(folder), record)
            named = {f"developers/{id}.yaml": file for id, file in zip(ids, files, strict=True)}
            folders.replace(folder, named | {"repository.yaml": HEADER + dump(record)})
            self.known.enter(folder, record)
            if source.wanted.private:
                around = self._profiles, self.known.folders, folders_of_run
                warnings += withdraw(source, history.graph, *around)
                self.known.refresh()
        kept = {alias.proper.address for person in contributors for alias in person.aliases}
        joins = [join for join in counted.joins if join.first in kept]
        return Outcome(record, keys, joins, nicknames(members, contributors), warnings)

    def _catch_up(self) -> None:
        """With what other runs did, or were killed doing, while the lock was not held."""
        imported = self._profiles / "imported"
        if not imported.resolve().is_relative_to(self._profiles.resolve()):
            raise UserError(f"{imported} leads outside the profiles folder; make it a plain folder")
        folders.recover(imported)
        self.known.refresh()


def _record(
    source: Opened, root: str, counted: Counted, kept: int, people: list[ImportedPerson]
) -> ImportedRepository:
    others = counted.others.copy()
    others["left_out"] += len(counted.changes) - kept
    private = source.wanted.private
    return ImportedRepository(
        format=IMPORT_FORMAT,
        name=source.name,
        url=None if private else source.repository.url,
        visibility="counts" if private else "public",
        source=source_digest(source.repository, root) if private else None,
        tally=Tally(seen=kept + others.total(), counted=kept, **others),
        # A change has all the fields that evidence reads, and costs nothing to make.
        evidence=None if private else Evidence.of(cast(list[Commit], counted.changes)),
        people=tuple(sorted(people, key=lambda member: member.id)),
    )


def _replacing(old: ImportedRepository | None, new: ImportedRepository) -> list[str]:
    before = {each for member in old.people for each in member.digests} if old else set()
    if before and all(before.isdisjoint(member.digests) for member in new.people):
        return [
            f"replaced the records of {new.name}, which had nobody in common with these; "
            "if they were another repository's, import it again with --name"
        ]
    return []
