"""The folders that import writes: one for each repository, side by side in imported/."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from portfolio_gen.model.errors import InvalidRecords, Problem
from portfolio_gen.model.imported import IMPORT_FORMAT, ImportedPerson, ImportedRepository
from portfolio_gen.model.names import digest, repository_path
from portfolio_gen.records.files.folder import leads_outside
from portfolio_gen.records.files.reading import read_bytes, read_record
from portfolio_gen.records.files.replacing import folders_in

DAMAGED = "this imported folder is incomplete or damaged; import the repository again"
_KEY = re.compile(r"""(?:key"?: |keys: \[|^ +- |, )["']?([0-9a-f]{16})(?=["']?[,\]}\r\n])""", re.M)


def folder_of(profiles: Path, name: str) -> Path:
    """No folder is inside another, so replacing a/b cannot touch a/b/c."""
    flat = repository_path(name).replace("/", "+")
    return profiles / "imported" / (flat if len(flat.encode()) < 200 else digest(flat))


def read_imported(profiles: Path, problems: list[Problem]) -> dict[Path, ImportedRepository]:
    """In the order of the folders' names. One that has lost a person's file is a problem too."""
    found = {}
    for folder in folders_in(profiles / "imported"):
        file = folder / "repository.yaml"
        if leads_outside(file, profiles):
            problems.append(Problem(str(file), (), DAMAGED))
        else:
            refuse_newer(file, IMPORT_FORMAT)
            record, faults = read_record(file, ImportedRepository)
            if record:
                found[folder] = record
            if not (record and has_its_files(folder, record.people)):
                problems += [*faults, Problem(str(file), (), DAMAGED)]
    return found


def stored_keys(folder: Path) -> set[str]:
    """The keys of the commits in a folder, found without the cost of reading its records."""
    files = (file for file in folder.glob("developers/*.yaml") if file.is_file())
    return {key for file in files for key in keys_in(read_bytes(file))}


def keys_in(content: bytes) -> list[str]:
    """In either format. Now and then a title holds a word that looks like one, and matches none."""
    return _KEY.findall(content.decode(errors="replace"))


def has_its_files(folder: Path, people: Sequence[ImportedPerson]) -> bool:
    """Plain files only: a link could lead out of the profiles folder."""
    parent = folder / "developers"
    if parent.is_symlink() or not parent.is_dir():
        return not people
    files = {e.name for e in os.scandir(parent) if e.is_file(follow_symlinks=False)}
    return all(f"{person.id}.yaml" in files for person in people)


def refuse_newer(file: Path, known: int) -> None:
    """The version is read apart from the rest, which a newer format may shape in any way."""
    stated = re.search(rb"^format: *['\"]?(\d{1,9})", read_bytes(file), re.MULTILINE)
    if stated and (version := int(stated[1])) > known:
        message = f"format {version} is newer than this program reads; upgrade portfolio-gen"
        raise InvalidRecords([Problem(str(file), ("format",), message)])
