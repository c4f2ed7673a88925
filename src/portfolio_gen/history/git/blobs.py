"""The contents of files, or their first lines."""

import subprocess
from collections.abc import Collection, Iterator
from tempfile import TemporaryFile

from portfolio_gen.history.git.process import Git, GitError

_OPENING = 2_000  # bytes; enough to get past a licence
_PIECE = 1 << 20


def openings(git: Git, blobs: Collection[str], most: int = _OPENING) -> Iterator[tuple[str, bytes]]:
    """Each blob with its first bytes. git prints them whole: the rest is dropped as it arrives."""
    if not blobs:
        return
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
                size = process.stdout.readline().strip()
                if ":" in blob and size.endswith(b" missing"):  # That commit has no such path.
                    yield blob, b""
                    continue
                if not size.isdigit():
                    raise GitError(f"unable to read {blob}".encode())
                opening = process.stdout.read(min(int(size), most))
                left = int(size) - len(opening) + 1
                while piece := process.stdout.read(min(left, _PIECE)):
                    left -= len(piece)
                yield blob, opening


def blobs_by_path(git: Git, commit: str) -> dict[str, str]:
    """Without links and submodules."""
    listed = git.text("ls-tree", "-r", "-z", commit).split("\0")
    rows = (row.split("\t", 1) for row in listed if row.startswith("100"))
    return {path: about.rpartition(" ")[2] for about, path in rows}
