"""The folders that import writes: one for each repository, side by side in imported/."""

import os
import re
from pathlib import Path

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.names import digest, repository_path
from portfolio_gen.model.repository import IMPORT_FORMAT, ImportedRepository
from portfolio_gen.records.files.folder import leads_outside
from portfolio_gen.records.files.reading import read_bytes, read_record

DAMAGED = "this imported folder is incomplete or damaged; import the repository again"


def folder_of(profiles: Path, name: str) -> Path:
    """No folder is inside another, so replacing a/b cannot touch a/b/c."""
    flat = repository_path(name).replace("/", "+")
    return profiles / "imported" / (flat if len(flat.encode()) < 200 else digest(flat))


def read_imported(profiles: Path) -> tuple[list[tuple[Path, ImportedRepository]], list[Problem]]:
    """The sound folders in the order of their names, and what is wrong with the others."""
    found, problems = [], []
    for folder in sorted((profiles / "imported").glob("[!.]*/"), key=lambda path: path.name):
        file = folder / "repository.yaml"
        if leads_outside(file, profiles):
            problems.append(Problem(str(file), (), DAMAGED))
        elif newer := too_new(file):
            problems += newer
        else:
            record, faults = read_record(file, ImportedRepository)
            if record and _has_its_files(folder, record):
                found.append((folder, record))
            else:
                problems += [*faults, Problem(str(file), (), DAMAGED)]
    return found, problems


def _has_its_files(folder: Path, record: ImportedRepository) -> bool:
    """Plain files only: a link could lead out of the profiles folder."""
    people = folder / "developers"
    if people.is_symlink() or not people.is_dir():
        return not record.people
    files = {e.name for e in os.scandir(people) if e.is_file(follow_symlinks=False)}
    return all(f"{member.id}.yaml" in files for member in record.people)


def too_new(file: Path) -> list[Problem]:
    """The version is read apart from the rest, which a newer format may shape in any way."""
    stated = re.search(rb"^format: *['\"]?(\d{1,9})", read_bytes(file), re.MULTILINE)
    if not stated or int(stated[1]) <= IMPORT_FORMAT:
        return []
    message = f"format {int(stated[1])} is newer than this program reads; upgrade portfolio-gen"
    return [Problem(str(file), ("format",), message)]
