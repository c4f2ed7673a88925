"""The list of the files that the last build wrote. Nothing else is ever deleted or replaced."""

from collections.abc import Iterable
from pathlib import Path

from portfolio_gen.model.names import digest

NAME = ".portfolio-gen"
_HEADER = "# portfolio-gen wrote these files, and deletes no others. Checksum: "
_NEVER_OURS = ("\n/", "//", "\n.", "/.", "\\", ":", "\0", "\nCNAME\n")


def encode(paths: Iterable[str]) -> bytes:
    listed = "".join(f"{path}\n" for path in sorted(paths))
    return f"{_HEADER}{digest(listed)}\n{listed}".encode()


def read(site: Path) -> set[str] | None:
    """None if it is missing or damaged."""
    file = site / NAME
    if file.is_symlink() or not file.is_file():
        return None
    header, _, listed = file.read_text("utf-8", errors="replace").partition("\n")
    paths = set(listed.split("\n")[:-1])
    # The site may come from a pull request, and a checksum is easy to forge.
    outside = any(map(f"\n{listed.upper()}\n".__contains__, _NEVER_OURS))
    return paths if header == _HEADER + digest(listed) and not outside else None
