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
from portfolio_gen.runtime.files import write_whole
from portfolio_gen.runtime.lock import locked

_HEADER = b"# Written by a language model, through `portfolio-gen narrate`.\n"


class StoredFile(NamedTuple):
    """Names one file of model-written text."""

    section: Literal["developers", "repositories"]
    name: str  # An id, or a repository's path.


class Store:
    def __init__(self, profiles: Path) -> None:
        self.profiles, self._root = profiles, profiles / "narrated"
        with locked(profiles, shared=True):
            people = folder.developer_files(profiles, [], "narrated")
            repositories = folder.repository_files(profiles, [], "narrated")
        self._found = {StoredFile("developers", id): Path(at) for id, at in people.items()}
        self._found |= {
            StoredFile("repositories", name): Path(at) for name, at in repositories.items()
        }

    def contents(self) -> dict[StoredFile, list[ModelText]]:
        return {file: self.read(file) for file in self._found}

    def read(self, file: StoredFile) -> list[ModelText]:
        """It needs no lock, because a file is only ever replaced whole."""
        with suppress(FileNotFoundError):
            # A repository's file has the shape of a developer's that holds only a summary.
            if record := read_record(self._path(file), NarratedPerson)[0]:
                return record.entries
        return []

    def require_writable(self, files: Iterable[StoredFile]) -> None:
        """Before any request is sent."""
        for parent in {self._path(file).parent for file in files}:
            nearest = next(path for path in (parent, *parent.parents) if path.exists())
            if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
                raise UserError(f"{nearest} is not a folder that can be written to")

    def change(
        self, file: StoredFile, add: Iterable[ModelText] = (), remove: Collection[ModelText] = ()
    ) -> None:
        """Reads the file anew under the lock, so that what another run has added stays."""
        with locked(self.profiles):
            kept = [entry for entry in self.read(file) if entry not in remove]
            by_subject = {_subject(entry): entry for entry in (*kept, *add)}
            if entries := [by_subject[key] for key in sorted(by_subject)]:
                self._write(self._path(file), _HEADER + dump(_record(entries)))
            else:
                self._path(file).unlink(missing_ok=True)

    def tidy(self) -> None:
        """Clears a killed run's draft, and empty folders: their names may be private."""
        if self._root.is_dir() and not self._root.is_symlink():
            with locked(self.profiles), suppress(OSError):
                for draft in list(self._root.rglob(".*draft")):
                    draft.unlink()
                for parent, _, _ in os.walk(self._root, topdown=False):
                    if not any(Path(parent).iterdir()):
                        Path(parent).rmdir()

    def _path(self, file: StoredFile) -> Path:
        path = self._found.get(file) or self._root / file.section / f"{file.name}.yaml"
        for parent in path.relative_to(self.profiles).parents[:-1]:
            if (link := self.profiles / parent).is_symlink():
                raise UserError(f"{link} is a link, and nothing is written through one; remove it")
        return path

    def _write(self, path: Path, content: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)


def _subject(entry: ModelText) -> tuple[str, ...]:
    """A new entry replaces the one with the same subject. A file is sorted by subject."""
    if isinstance(entry, MonthSummary):
        return "month", repository_path(entry.repository), entry.month
    if isinstance(entry, CommitGrades):
        return "grades", repository_path(entry.repository), entry.sha
    return ("summary",)


def _record(entries: list[ModelText]) -> NarratedPerson:
    return NarratedPerson(
        summary=next((entry for entry in entries if isinstance(entry, ModelSummary)), None),
        months=tuple(entry for entry in entries if isinstance(entry, MonthSummary)),
        grades=tuple(entry for entry in entries if isinstance(entry, CommitGrades)),
    )
