"""Everyone in the imported folders: their ids, and who among them may be one person."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from portfolio_gen.history.people.joining import Distinctions
from portfolio_gen.history.people.signatures import name_words
from portfolio_gen.model.errors import Problem, refuse
from portfolio_gen.model.identity import address_digest, namesake_id
from portfolio_gen.model.names import slug
from portfolio_gen.model.repository import IMPORT_FORMAT, ImportedRepository
from portfolio_gen.records.folder import leads_outside
from portfolio_gen.records.imported import format_of
from portfolio_gen.records.reading import read_record


class Roster:
    def __init__(self, profiles: Path) -> None:
        self._profiles = profiles
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self.folders: dict[Path, ImportedRepository] = {}

    def refresh(self) -> None:
        """Take in what other runs wrote. A folder that lost a person's file keeps its ids."""
        present = {}
        for folder in sorted((self._profiles / "imported").glob("[!.]*/"), key=lambda f: f.name):
            file = folder / "repository.yaml"
            if not file.is_file():
                continue
            if self._stamps.get(folder) == _stamp(file):
                present[folder] = self.folders[folder]
            elif not leads_outside(file, self._profiles) and (record := _read(file)):
                present[folder], self._stamps[folder] = record, _stamp(file)
        self.folders = present
        self._stamps = {folder: self._stamps[folder] for folder in present}

    def enter(self, folder: Path, record: ImportedRepository) -> None:
        self.folders[folder], self._stamps[folder] = record, _stamp(folder / "repository.yaml")

    def ids(self, folder: Path, people: Sequence[tuple[str, list[str]]]) -> list[str]:
        """For each name with its digests: the id it has here, else elsewhere, else a new one."""
        own = [record for where, record in self.folders.items() if where == folder]
        others = [record for where, record in self.folders.items() if where != folder]
        chosen: dict[int, str] = {}
        taken: set[str] = set()
        for records in (own, others):
            known = {d: m.id for r in reversed(records) for m in r.people for d in m.digests}
            for number, (_, digests) in enumerate(people):
                free = {known[each] for each in digests if each in known} - taken
                if free and number not in chosen:
                    chosen[number] = min(free, key=lambda id: (len(id), id))
                    taken.add(chosen[number])
        taken |= {member.id for record in others for member in record.people}
        for number, (name, digests) in enumerate(people):
            if number not in chosen:
                chosen[number] = namesake_id(slug(name), digests, taken)
                taken.add(chosen[number])
        return [chosen[number] for number in range(len(people))]

    def namesakes(
        self, said: Distinctions, same: Sequence[Sequence[str]]
    ) -> Iterator[tuple[str, str, str]]:
        """A name and two ids that bear it, where nothing says yet whether they are one person."""
        digests: dict[str, set[str]] = defaultdict(set)
        bearers: dict[str, dict[str, str]] = defaultdict(dict)
        for _, record in sorted(self.folders.items()):
            for member in record.people:
                digests[member.id].update(member.digests)
                letters = "".join(name_words(member.name)).replace("_", "")
                bearers[letters or member.name].setdefault(member.id, member.name)
        joined = [{address_digest(e) if "@" in e else e for e in listed} for listed in same]

        def signs(id: str) -> set[object]:
            claims = {("record", said.claimed[d]) for d in digests[id] if d in said.claimed}
            lists = {n for n, listed in enumerate(joined) if listed & {id, *digests[id]}}
            return {*digests[id], *claims, *lists}

        for _, names in sorted(bearers.items()):
            for one, other in pairwise(names):
                apart = said.separate(digests[one], digests[other])
                if not apart and signs(one).isdisjoint(signs(other)):
                    yield names[one], one, other


def _stamp(file: Path) -> tuple[int, ...]:
    status = file.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


def _read(file: Path) -> ImportedRepository | None:
    if (version := format_of(file)) > IMPORT_FORMAT:
        message = f"format {version} is newer than this program reads; upgrade portfolio-gen"
        refuse([Problem(str(file), ("format",), message)])
    return read_record(file, ImportedRepository)[0]
