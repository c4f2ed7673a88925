"""Finds a build's files when their list is lost. A name alone proves nothing: content must."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from portfolio_gen.output import manifest
from portfolio_gen.runtime.cache import fingerprint

STYLE_SHEET = "assets/site.css"
# A pattern for the path, and one for what such a file holds if a build wrote it.
_SIGNS = {
    r"(.+/)?(index|404|method|page-\d+|(newcomers|components|releases)(-\d+)?|release-[^/]+"
    r"|\d{4}(-[\w-]+)?)\.html": rb'\A.{0,1000}name="generator" content="portfolio-gen"',
    r"repositories/.+/contributors\.svg": rb"\A<svg .{0,400}<title>[^<]* contributors?</title>",
    r"robots\.txt": rb"\A# Written by portfolio-gen",
    r"feed\.xml": rb"<generator>portfolio-gen<|/developers/[^/<]+/index\.html#[\d-]+</id>",
    r"sitemap(-\d+)?\.xml": rb"<!-- Written by portfolio-gen|/method\.html</loc>",
    r"assets/site\.css": rb":root \{ --accent-light: #\w+; --accent-dark: #\w+; \}",
    r"assets/search\.js": rb"\A// Search, as a combobox",
    r"assets/search-index\.js": rb"\Awindow\.searchIndex = ",
    r"developers/[^/]+/profile\.json": rb'\A\{\s*"id": .*"same_organization": \d',
    r"developers/[^/]+/card\.svg": rb'\A<svg [^>]*viewBox="0 0 480 170"\s+role="img"',
    r"developers/[^/]+/share\.png": rb"tEXtSoftware\0portfolio-gen",
}
# An image carries no sign, and a card may come from a user's template. Our pages point to both.
_PERSONAL = re.compile(rb'(?:class="avatar" src|href)="([^":]*\b(?:avatar\.\w+|card\.svg))"')
_CV = re.compile(rb'class="cv" href="(cv\.pdf)"')
_NOTED = re.compile(rb"/\* portfolio-gen wrote (\S+) (\w{32}) \*/")


def note(fingerprints: Mapping[str, bytes]) -> bytes:
    """Comments for the style sheet that name files whose content is the user's to choose."""
    noted = sorted(fingerprints.items())
    return "".join(f"/* portfolio-gen wrote {quote(p)} {f.hex()} */\n" for p, f in noted).encode()


def recover(site: Path) -> set[str]:
    present = set(_files(site))
    ours: set[str] = set()
    for path in present:
        sign = next((sign for name, sign in _SIGNS.items() if re.fullmatch(name, path)), None)
        if not (sign and re.search(sign, content := (site / path).read_bytes(), re.DOTALL)):
            continue
        ours.add(path)
        hrefs = {*_PERSONAL.findall(content), *_CV.findall(content)}
        for href in hrefs if path.endswith(".html") else ():
            target = posixpath.normpath(f"{path}/../{unquote(href)}")
            if target in present and re.fullmatch(r"developers/[^/]+/[^/]+", target):
                ours.add(target)
        for name, mark in _NOTED.findall(content) if path == STYLE_SHEET else ():
            noted = unquote(name)
            if noted in present and fingerprint((site / noted).read_bytes()).hex() == mark.decode():
                ours.add(noted)
    return ours if any(path.endswith(".html") for path in ours) else set()


def _files(site: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(site):
        folder = Path(parent)
        # A folder with a list of its own is another site.
        folders[:] = [
            n for n in folders if n[0] != "." and not (folder / n / manifest.NAME).exists()
        ]
        for file in (folder / name for name in names if name[0] != "." and name != "CNAME"):
            if file.is_file() and not file.is_symlink():
                yield file.relative_to(site).as_posix()
