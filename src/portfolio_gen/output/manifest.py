"""The list of the files that the last build wrote. Nothing else is ever deleted or replaced."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from portfolio_gen.model.names import digest

NAME = ".portfolio-gen"
_HEADER = "# portfolio-gen wrote these files, and deletes no others. Checksum: "
_SIGNATURE = b'<meta name="generator" content="portfolio-gen">'
_PAGE = re.compile(r"(index|404|method|page-\d+|\d{4}(-\d+)?)\.html")
_BESIDE_A_PAGE = re.compile(r"profile\.json|card\.svg|avatar\.\w+|sitemap(-\d+)?\.xml|feed\.xml")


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
    """Without the list: our pages carry a signature, and our other files lie beside them."""
    paths: set[str] = set()
    for parent, folders, files in os.walk(site):
        folders[:] = [name for name in folders if not name.startswith(".")]
        folder = Path(parent)
        ours = [name for name in files if _PAGE.fullmatch(name) and _is_signed(folder / name)]
        ours += [name for name in files if ours and _BESIDE_A_PAGE.fullmatch(name)]
        paths.update((folder / name).relative_to(site).as_posix() for name in ours)
    return paths


def _is_signed(page: Path) -> bool:
    return not page.is_symlink() and page.is_file() and _SIGNATURE in page.read_bytes()[:1000]
