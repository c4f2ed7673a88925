"""The list of the files that the last build wrote. Nothing else is ever deleted or replaced."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from portfolio_gen.model.names import digest

NAME = ".portfolio-gen"
_HEADER = "# portfolio-gen wrote these files, and deletes no others. Checksum: "
_SIGNATURE = re.compile(rb'name="generator" content="portfolio-gen"|^# Written by portfolio-gen')
_SIGNED = re.compile(r"(index|404|method|page-\d+|\d{4}(-\d+)?)\.html|robots\.txt")
_UNSIGNED = re.compile(
    r"developers/[^/]+/(profile\.json|card\.svg|avatar\.\w+)"
    r"|sitemap(-\d+)?\.xml|feed\.xml|assets/(custom\.css|logo\.\w+)"
)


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


def recover(site: Path) -> set[str]:
    """Without the list: pages carry a signature, and our other files have names of their own."""
    paths: set[str] = set()
    for parent, folders, files in os.walk(site):
        folder = Path(parent)
        # A folder with a list of its own is another site.
        folders[:] = [n for n in folders if n[0] != "." and not (folder / n / NAME).exists()]
        for name in files:
            path = (folder / name).relative_to(site).as_posix()
            if _UNSIGNED.fullmatch(path) or (_SIGNED.fullmatch(name) and _is_signed(folder / name)):
                paths.add(path)
    return paths if any(path.endswith(".html") for path in paths) else set()


def _is_signed(file: Path) -> bool:
    return (
        not file.is_symlink()
        and file.is_file()
        and bool(_SIGNATURE.search(file.read_bytes(), 0, 1000))
    )
