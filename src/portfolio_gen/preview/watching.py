"""Tells when to build."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from watchfiles import watch

from portfolio_gen.runtime.cache import files_below

_QUIET = 30  # milliseconds without a change, since an editor saves in several steps


def edits(profiles: Path, templates: Path | None) -> Iterator[None]:
    """Yields as soon as the watch is on, so that no edit is missed, and after every change."""
    while True:
        first, folders = True, _watched(profiles, templates)
        for changes in watch(*folders, step=_QUIET, rust_timeout=100, yield_on_timeout=True):
            if changes or first:
                yield
            first = False
            # Switching branches can replace a whole folder, and the watch goes with the old one.
            replaced = any(path in folders for _, path in changes)
            if replaced or (changes and folders != _watched(profiles, templates)):
                break
        while not all(folder.is_dir() for folder in (profiles, templates) if folder):
            time.sleep(0.1)


def _watched(profiles: Path, templates: Path | None) -> set[str]:
    """The two folders, and wherever links among the templates lead."""
    tops = [folder.resolve() for folder in (profiles, templates) if folder]
    linked = {file.resolve().parent for file in files_below(templates)} if templates else set()
    outside = (folder for folder in linked if not any(map(folder.is_relative_to, tops)))
    return set(map(os.fspath, (*tops, *outside)))
