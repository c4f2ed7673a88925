"""Tells when to build."""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from watchfiles import watch

_SETTLE = 30  # milliseconds without a change, since an editor saves in several steps


def edits(folders: Sequence[Path]) -> Iterator[None]:
    """Yields as soon as the watch is on, so that no edit is missed, and after every change."""
    tops = {os.path.realpath(folder) for folder in folders}
    while True:
        first = True
        for changes in watch(*tops, step=_SETTLE, rust_timeout=100, yield_on_timeout=True):
            if changes or first:
                yield
            first = False
            # Switching branches can replace a whole folder, and the watch goes with the old one.
            if any(path in tops for _, path in changes):
                break
        while not all(folder.is_dir() for folder in folders):
            time.sleep(0.1)
