"""Where a build writes, in any process, until it is known to have worked."""

import os
from pathlib import Path

from msgspec import Struct

from portfolio_gen.runtime.cache import fingerprint

_WRITING = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)


class Draft(Struct):
    site: str
    folder: str
    published: dict[str, bytes]  # The fingerprint of each of our files that is in the site now.

    def write(self, path: str, content: bytes) -> bytes:
        """Returns the fingerprint. A file that the site already has keeps its date."""
        mark, file = fingerprint(content), f"{self.folder}/{path}"
        if self.published.get(path) == mark:
            Path(file).unlink(missing_ok=True)
            return mark
        # A page is written twice, and emptying a file first would make the disk flush it.
        try:
            handle = os.open(file, _WRITING, 0o666)
        except FileNotFoundError:
            os.makedirs(file.rpartition("/")[0], exist_ok=True)
            handle = os.open(file, _WRITING, 0o666)
        try:
            done = 0
            while done < len(content):
                done += os.write(handle, content[done:])
            if os.fstat(handle).st_size > done:
                os.ftruncate(handle, done)
        finally:
            os.close(handle)
        return mark

    def read(self, path: str) -> bytes:
        """What the file will hold after this build, as things stand."""
        try:
            return Path(f"{self.folder}/{path}").read_bytes()
        except FileNotFoundError:
            return Path(f"{self.site}/{path}").read_bytes()
