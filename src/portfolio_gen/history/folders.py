"""The imported folders during one run, and the only code that changes them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from portfolio_gen.forge.remotes import is_url
from portfolio_gen.history.sources import Job, locations_of, remember_locations
from portfolio_gen.identity.ids import KnownIds
from portfolio_gen.model.errors import UserError, refuse
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.repository import SECRECY
from portfolio_gen.records.files import replacing
from portfolio_gen.records.files.imported import stored_keys
from portfolio_gen.records.files.writing import dump_index
from portfolio_gen.records.index import Index
from portfolio_gen.runtime.lock import locked

Label = tuple[str, str | None]  # A kind of fact about a folder, and its value.


@contextmanager
def opened_folders(profiles: Path) -> Iterator["Folders"]:
    """Other runs and builds wait meanwhile, so what was read at the start stays true."""
    imported = profiles / "imported"
    if not imported.resolve().is_relative_to(profiles.resolve()):
        raise UserError(f"{imported} leads outside the profiles folder; make it a plain folder")
    with locked(profiles):
        replacing.recover(imported)
        folders = Folders(Index(profiles, importing=True))
        refuse(folders.index.handwritten_problems)
        try:
            yield folders
        finally:
            remember_locations(profiles, folders.locations)


class Folders:
    def __init__(self, index: Index) -> None:
        self.index, self.profiles = index, index.profiles
        self.records: dict[Path, ImportedRepository] = {}
        self.ids = KnownIds()
        self._by_label: dict[Label, set[Path]] = defaultdict(set)
        self._by_key: dict[str, set[Path]] = defaultdict(set)  # Of guarded folders.
        self._not_in_by_key: set[Path] = set()
        self._numbers: dict[Path, int] = {}
        self.written: set[Path] = set()  # In this run.
        self._keys: dict[Path, set[str]] = {}
        for folder, record in index.imported.items():
            self._enter(folder, record)
        by_hand = {f.name for f, record in self.records.items() if not record.options.source}
        self.locations = {f: at for f, at in locations_of(self.profiles).items() if f in by_hand}
        self._addresses: dict[str, str] = {}
        for name, location in self.locations.items():
            self._add_address(self.profiles / "imported" / name, Job(location).address)

    def secrecy(self, record: ImportedRepository) -> int:
        """Its own, or that of a rule for its name."""
        return max(SECRECY[record.visibility], SECRECY[self.index.visibility(record.name)])

    def keys(self, folder: Path) -> set[str]:
        if folder not in self._keys:
            self._keys[folder] = stored_keys(folder)
        return self._keys[folder]

    def is_guarded(self, folder: Path) -> bool:
        """A copy of it could publish what it keeps back, or only its commits tell a copy."""
        record = self.records[folder]
        return bool(self.secrecy(record) or record.options.authors or not record.roots)

    def candidates(self, labels: Iterable[Label], keys: Iterable[str] = ()) -> list[Path]:
        """The folders that have or had one of these labels, and guarded ones with one of the keys.

        So a run does not compare each of its repositories with every folder.
        """
        while keys and self._not_in_by_key:
            for key in self.keys(folder := self._not_in_by_key.pop()):
                self._by_key[key].add(folder)
        found = {folder for label in labels for folder in self._by_label.get(label, ())}
        found.update(*filter(None, map(self._by_key.get, keys)))
        return sorted(filter(self.records.__contains__, found), key=self._numbers.__getitem__)

    def imported_from(self, job: Job) -> list[Path]:
        """The folders that this very path or URL filled."""
        address, listed = job.address, job.digest(self.profiles)
        return [
            folder
            for folder in self.candidates([("listed", listed), ("address", address)])
            if self.records[folder].options.source == listed
            or self._addresses.get(folder.name) == address
        ]

    def write(self, folder: Path, record: ImportedRepository, people: Mapping[str, bytes]) -> None:
        """`people` are the files by id."""
        files = {f"developers/{id}.yaml": content for id, content in people.items()}
        replacing.replace(folder, files | {"repository.yaml": dump_index(record)})
        self._enter(folder, record)
        self.written.add(folder)

    def remember_location(self, folder: Path, job: Job) -> None:
        location = job.shown if is_url(job.location) else job.address
        if self.records[folder].options.source:
            self._forget_location(folder)
        else:
            self.locations[folder.name] = location
            self._add_address(folder, job.address)

    def remove(self, folder: Path) -> None:
        replacing.remove(folder)
        self.records.pop(folder, None)
        self.ids.put(str(folder), ())
        self._forget_location(folder)

    def _add_address(self, folder: Path, address: str) -> None:
        self._addresses[folder.name] = address
        self._by_label["address", address].add(folder)

    def _forget_location(self, folder: Path) -> None:
        self.locations.pop(folder.name, None)
        self._addresses.pop(folder.name, None)

    def _enter(self, folder: Path, record: ImportedRepository) -> None:
        self.records[folder] = record
        self._keys.pop(folder, None)
        self.ids.put(str(folder), record.people, self.secrecy(record))
        self._numbers.setdefault(folder, len(self._numbers))
        labels = [("folder", folder.name), ("name", record.name.lower()), ("origin", record.source)]
        for label in (*labels, ("listed", record.options.source)):
            self._by_label[label].add(folder)
        for root in record.roots:
            self._by_label["root", root].add(folder)
        if self.is_guarded(folder):
            self._not_in_by_key.add(folder)
