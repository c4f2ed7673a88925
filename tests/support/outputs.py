"""Everything that the program can publish from a project's records."""

import os
import re
import shutil
import subprocess
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from support.project import snapshot


def every_output(project, id, team, repository, word):
    """The site's files and what each export prints, by name."""
    project.run("build", "--base-url", "https://people.example/")
    project.run("export", "cv", id, "--output", "cv.pdf")
    commands = {
        "review.md": ("export", "review", id),
        "team.md": ("export", "review", "--team", team),
        "thanks.md": ("export", "thanks", repository),
        "wall.svg": ("export", "wall"),
        "resume.json": ("export", "resume", id),
        "commits.csv": ("export", "commits", "--format", "csv"),
        "who.txt": ("who", word),
        "who.json": ("who", word, "--format", "json"),
    }
    printed = {name: project.run(*words).stdout.encode() for name, words in commands.items()}
    site = {f"site/{name}": content for name, content in snapshot(project.site).items()}
    return site | printed | {"cv.pdf": (project.root / "cv.pdf").read_bytes()}


def pdf_text(pdf):
    if not shutil.which("pdftotext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pdftotext is not installed")
    command = "pdftotext", "-raw", "-", "-"
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


def assert_links_resolve(site):
    pages = {page.resolve(): page.read_text("utf-8") for page in site.rglob("*.html")}
    ids = {page: re.findall(r'\bid="([^"]*)"', text) for page, text in pages.items()}
    for page, text in pages.items():
        assert len(set(ids[page])) == len(ids[page]), page
        for link in set(re.findall(r'\b(?:href|src)="([^"]*)"', text)):
            url = urlsplit(unescape(link))
            if not url.scheme and page.name != "404.html":
                target = (page.parent / unquote(url.path)).resolve() if url.path else page
                assert target.is_file() and target.is_relative_to(site.resolve()), (page, link)
                assert not url.fragment or unquote(url.fragment) in ids[target], (page, link)
