"""Changing the folders that commands write, so that no reader, and no kill, meets half of one.

The caller holds the lock on profiles/.
"""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_STAGE = ".staging"  # The build passes over names that start with a dot.


def replace(folder: Path, files: Mapping[str, bytes]) -> None:
    """Files that stay the same keep their times, so watchers and backups see only what changed."""
    present = _contents(folder)
    if present == files:
        return
    stage = folder.parent / _STAGE
    new, old = stage / "new", stage / "old"
    try:
        old.mkdir(parents=True)
        for parent in {name.rpartition("/")[0] for name in files}:
            (new / parent).mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            if present.get(name) != content or not _linked(f"{folder}/{name}", f"{new}/{name}"):
                (new / name).write_bytes(content)
        if os.path.lexists(folder):
            folder.rename(old / folder.name)
        new.rename(folder)
    finally:
        recover(folder.parent)


def remove(folder: Path) -> None:
    stage = folder.parent / _STAGE
    stage.mkdir()
    folder.rename(stage / "removed")
    recover(folder.parent)


def folders_in(parent: Path) -> list[Path]:
    """By name. A folder that a killed run had moved aside is read where it lies."""
    stage = parent / _STAGE
    moved = [] if stage.is_symlink() else stage.glob("old/*/")
    found = {folder.name: folder for folder in (*moved, *parent.glob("[!.]*/")) if folder.is_dir()}
    return [found[name] for name in sorted(found)]


def recover(parent: Path) -> None:
    """Put back a folder whose replacement never arrived, and clear the stage."""
    stage = parent / _STAGE
    if stage.is_symlink() or stage.is_file():
        stage.unlink()
    elif stage.exists():
        if not (stage / "old").is_symlink():
            for folder in (stage / "old").glob("*"):
                if not os.path.lexists(parent / folder.name):
                    folder.rename(parent / folder.name)
        shutil.rmtree(stage)


def plain_files(folder: Path) -> dict[str, bytes]:
    return {name: content for name, content in _contents(folder).items() if content is not None}


def _contents(folder: Path | str, prefix: str = "") -> dict[str, bytes | None]:
    """Every file below a folder. A link is never followed, and equals nothing."""
    found: dict[str, bytes | None] = {}
    if Path(folder).is_symlink() or not Path(folder).is_dir():
        return found
    for entry in os.scandir(folder):
        name = prefix + entry.name
        found[name] = None
        if entry.is_dir(follow_symlinks=False):
            del found[name]
            found |= _contents(entry.path, f"{name}/")
        elif entry.is_file(follow_symlinks=False):
            with suppress(OSError), open(entry, "rb", buffering=0) as file:  # noqa: PTH123
                found[name] = file.readall()
    return found


def _linked(source: str, target: str) -> bool:
    with suppress(OSError):  # Some file systems have no hard links.
        os.link(source, target)
        return True
    return False
