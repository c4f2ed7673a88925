"""The first lines of files."""

import subprocess
from collections.abc import Collection
from tempfile import TemporaryFile

from portfolio_gen.history.git.process import Git, GitError

_OPENING = 2_000  # bytes; enough to get past a licence
_PIECE = 1 << 20


def openings(git: Git, blobs: Collection[str]) -> dict[str, bytes]:
    """By blob. git can only print them whole, so the rest is dropped as it arrives."""
    if not blobs:
        return {}
    found = {}
    with TemporaryFile() as asked:
        asked.write("".join(f"{blob}\n" for blob in blobs).encode())
        asked.seek(0)
        with subprocess.Popen(
            ["git", "cat-file", "--batch=%(objectsize)", "--buffer"],
            stdin=asked,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=git.env,
            cwd=git.cwd,
        ) as process:
            assert process.stdout
            for blob in blobs:
                if not (size := process.stdout.readline().strip()).isdigit():
                    raise GitError(f"unable to read {blob}".encode())
                found[blob] = process.stdout.read(min(int(size), _OPENING))
                left = int(size) - len(found[blob]) + 1
                while piece := process.stdout.read(min(left, _PIECE)):
                    left -= len(piece)
    return found
