"""The only writer of profiles/narrated/."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import (
    CommitGrades,
    ModelSummary,
    ModelText,
    MonthSummary,
    NarratedPerson,
)
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.reading import read_record
from portfolio_gen.records.files.writing import dump
from portfolio_gen.records.merging.narratives import entries_of
from portfolio_gen.runtime.lock import locked

_HEADER = b"# Written by a language model, through `portfolio-gen narrate`.\n"


class Shelf(NamedTuple):
    """One file."""

    section: Literal["developers", "repositories"]
    name: str  # An id, or a repository's path.


class Store:
    def __init__(self, profiles: Path) -> None:
        self.profiles, self._root = profiles, profiles / "narrated"
        self._draft = self._root / ".draft"  # Readers pass over names that start with a dot.
        with locked(profiles, shared=True):
            people = folder.developer_files(profiles, [], "narrated")
            places = folder.repository_files(profiles, [], "narrated")
        self._found = {Shelf("developers", id): Path(file) for id, file in people.items()}
        self._found |= {Shelf("repositories", path): Path(file) for path, file in places.items()}

    def contents(self) -> dict[Shelf, list[ModelText]]:
        return {shelf: self.read(shelf) for shelf in self._found}

    def read(self, shelf: Shelf) -> list[ModelText]:
        """It needs no lock, because a file is only ever replaced whole."""
        with suppress(FileNotFoundError):
            # A repository's file has the shape of a developer's that holds only a summary.
            if record := read_record(self._file(shelf), NarratedPerson)[0]:
                return entries_of(record)
        return []

    def require_writable(self, shelves: Iterable[Shelf]) -> None:
        """Before anything is paid for."""
        for parent in {self._file(shelf).parent for shelf in shelves}:
            nearest = next(path for path in (parent, *parent.parents) if path.exists())
            if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
                raise UserError(f"{nearest} is not a folder that can be written to")

    def change(
        self, shelf: Shelf, add: Iterable[ModelText] = (), remove: Collection[ModelText] = ()
    ) -> None:
        """Reads the file anew under the lock, so that what another run has added stays."""
        with locked(self.profiles):
            kept = [entry for entry in self.read(shelf) if entry not in remove]
            by_slot = {_slot(entry): entry for entry in (*kept, *add)}
            if entries := [by_slot[slot] for slot in sorted(by_slot)]:
                self._write(self._file(shelf), _HEADER + dump(_record(entries)))
            else:
                self._file(shelf).unlink(missing_ok=True)

    def tidy(self) -> None:
        """Clears a killed run's draft, and empty folders: their names may be private."""
        if self._root.is_dir() and not self._root.is_symlink():
            with locked(self.profiles), suppress(OSError):
                self._draft.unlink(missing_ok=True)
                for parent, _, _ in os.walk(self._root, topdown=False):
                    if not any(Path(parent).iterdir()):
                        Path(parent).rmdir()

    def _file(self, shelf: Shelf) -> Path:
        file = self._found.get(shelf) or self._root / shelf.section / f"{shelf.name}.yaml"
        for parent in file.relative_to(self.profiles).parents[:-1]:
            if (link := self.profiles / parent).is_symlink():
                raise UserError(f"{link} is a link, and nothing is written through one; remove it")
        return file

    def _write(self, file: Path, content: bytes) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self._draft.unlink(missing_ok=True)
        try:
            with self._draft.open("xb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
            self._draft.replace(file)
        except OSError as error:
            self._draft.unlink(missing_ok=True)
            raise OSError(error.errno, error.strerror, str(file)) from None


def _slot(entry: ModelText) -> tuple[str, ...]:
    """A new entry replaces the one in its slot. Slots also give a file its order."""
    if isinstance(entry, MonthSummary):
        return "month", repository_path(entry.repository), entry.month
    if isinstance(entry, CommitGrades):
        return "review", repository_path(entry.repository), entry.sha
    return ("summary",)


def _record(entries: list[ModelText]) -> NarratedPerson:
    return NarratedPerson(
        summary=next((entry for entry in entries if isinstance(entry, ModelSummary)), None),
        months=tuple(entry for entry in entries if isinstance(entry, MonthSummary)),
        reviews=tuple(entry for entry in entries if isinstance(entry, CommitGrades)),
    )
