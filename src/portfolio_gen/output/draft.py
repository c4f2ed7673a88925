"""Where a build writes, in any process, until it is known to have worked."""

import os
from hashlib import sha256
from pathlib import Path

from msgspec import Struct


def fingerprint(content: bytes) -> bytes:
    return sha256(content).digest()[:16]


def _without_emptying(file: str, flags: int) -> int:
    return os.open(file, flags & ~os.O_TRUNC, 0o666)


class Draft(Struct):
    site: str
    folder: str
    published: dict[str, bytes]  # The fingerprint of each of our files that is in the site now.

    def write(self, path: str, content: bytes) -> bytes:
        """Returns the fingerprint. A file that the site already has is left alone, with its date."""
        mark, file = fingerprint(content), f"{self.folder}/{path}"
        if self.published.get(path) == mark:
            Path(file).unlink(missing_ok=True)
            return mark
        if not os.path.isdir(folder := file.rpartition("/")[0]):
            os.makedirs(folder, exist_ok=True)
        # A page is written twice, and emptying a file first would make the disk flush it.
        with open(file, "wb", opener=_without_emptying) as handle:
            handle.write(content)
            handle.truncate()
        return mark

    def read(self, path: str) -> bytes:
        """What the file will hold after this build, as things stand."""
        try:
            return Path(f"{self.folder}/{path}").read_bytes()
        except FileNotFoundError:
            return Path(f"{self.site}/{path}").read_bytes()
