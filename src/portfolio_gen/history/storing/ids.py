"""Everyone in the imported folders, and their ids, which never change."""

from collections.abc import Sequence
from pathlib import Path

from portfolio_gen.identity.digests import namesake_id
from portfolio_gen.model.errors import refuse
from portfolio_gen.model.names import slug
from portfolio_gen.model.repository import ImportedRepository
from portfolio_gen.records.files.folder import leads_outside
from portfolio_gen.records.files.imported import too_new
from portfolio_gen.records.files.reading import read_record


class KnownPeople:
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
            elif not leads_outside(file, self._profiles):
                refuse(too_new(file))
                if record := read_record(file, ImportedRepository)[0]:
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


def _stamp(file: Path) -> tuple[int, ...]:
    status = file.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size
