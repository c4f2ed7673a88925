"""The list of the files that the last build wrote. Nothing else is ever deleted or replaced."""

import re
from collections.abc import Iterable
from pathlib import Path

from portfolio_gen.model.names import digest

NAME = ".portfolio-gen"
_HEADER = "# portfolio-gen wrote these files, and deletes no others. Checksum: "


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
    outside = re.search(r"(?im)(^|/)(\.[^/\n]*)?/|(^|/)\.|[\\:\0]|^CNAME$", listed)
    return paths if header == _HEADER + digest(listed) and not outside else None
