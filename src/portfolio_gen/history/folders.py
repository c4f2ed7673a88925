"""The imported folders during one run, and the only code that changes them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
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
        self.by_root: dict[str, set[Path]] = defaultdict(set)
        self.written: set[Path] = set()  # In this run.
        self._keys: dict[Path, set[str]] = {}
        for folder, record in index.imported.items():
            self._enter(folder, record)
        by_hand = {f.name for f, record in self.records.items() if not record.options.source}
        self.locations = {f: at for f, at in locations_of(self.profiles).items() if f in by_hand}
        self._addresses = {name: Job(at).address for name, at in self.locations.items()}

    def secrecy(self, record: ImportedRepository) -> int:
        """Its own, or that of a rule for its name."""
        return max(SECRECY[record.visibility], SECRECY[self.index.visibility(record.name)])

    def keys(self, folder: Path) -> set[str]:
        if folder not in self._keys:
            self._keys[folder] = stored_keys(folder)
        return self._keys[folder]

    def imported_from(self, job: Job) -> list[Path]:
        """The folders that this very path or URL filled."""
        address, listed = job.address, job.digest(self.profiles)
        return [
            folder
            for folder, record in self.records.items()
            if record.options.source == listed or self._addresses.get(folder.name) == address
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
            self.locations[folder.name], self._addresses[folder.name] = location, job.address

    def remove(self, folder: Path) -> None:
        replacing.remove(folder)
        self.records.pop(folder, None)
        self.ids.put(str(folder), ())
        self._forget_location(folder)

    def _forget_location(self, folder: Path) -> None:
        self.locations.pop(folder.name, None)
        self._addresses.pop(folder.name, None)

    def _enter(self, folder: Path, record: ImportedRepository) -> None:
        self.records[folder] = record
        self._keys.pop(folder, None)
        self.ids.put(str(folder), record.people, self.secrecy(record))
        for root in record.roots:
            self.by_root[root].add(folder)
