"""Two runs on one folder take turns."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    from filelock import FileLock

    from portfolio_gen.model.names import digest
    from portfolio_gen.runtime.cache import cache_folder

    @contextmanager
    def locked(folder: Path, *, shared: bool = False) -> Iterator[None]:
        """Windows cannot lock a folder, so a file in the cache stands for it."""
        with FileLock(cache_folder("locks", digest(os.path.normcase(folder.resolve())))):
            yield

else:
    import fcntl

    @contextmanager
    def locked(folder: Path, *, shared: bool = False) -> Iterator[None]:
        """Hold an existing folder. The lock leaves no file behind and ends with the process."""
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
