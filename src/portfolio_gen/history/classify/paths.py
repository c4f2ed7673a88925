"""What a path's name says: what the file is for, and where it lives."""

from functools import lru_cache
from typing import Literal

from portfolio_gen.history.classify import path_table as table
from portfolio_gen.history.classify.changelog_entries import form_of
from portfolio_gen.history.classify.language_table import (
    BY_ENDING,
    SHARED_ENDINGS,
    name_and_ending,
)

Purpose = Literal["code", "test", "docs", "build", "ci", "other"]

_REMEMBERED = 1 << 18
_LONGEST_NAME = 255  # File systems allow no more. Git does, and patterns would be slow on them.


@lru_cache(maxsize=_REMEMBERED)
def purpose(path: str) -> Purpose:
    """A folder says more than a name: tests/CMakeLists.txt is a test, and docs/conf.py is docs."""
    folder, _, written_name = path.rpartition("/")
    written_name = written_name[-_LONGEST_NAME:]
    name, ending = name_and_ending(written_name)
    is_source = ending in BY_ENDING or ending in SHARED_ENDINGS
    if table.CI_NAME.match(name):
        return "ci"
    if settled := _folder_purpose(folder):
        return settled
    if form_of(path):
        return "docs"
    if ending in table.DOCS_ENDINGS or (
        name.partition(".")[0] in table.DOCS_NAMES and ending in ("", "txt")
    ):
        return "docs"
    if (
        name in table.BUILD_NAMES
        or ending in table.BUILD_ENDINGS
        or (table.BUILD_PROGRAM if is_source else table.BUILD_NAME).match(name)
        or (folder == "scripts" and name.startswith(table.BUILD_SCRIPTS))
    ):
        return "build"
    if table.TEST_NAME.search(written_name):
        return "test"
    if is_source and not path.startswith("."):
        return "code"
    return "docs" if folder.partition("/")[0].lower() in table.EXAMPLE_FOLDERS else "other"


@lru_cache(maxsize=_REMEMBERED)
def _folder_purpose(folder: str) -> Purpose | None:
    parts = folder.lower().split("/")
    if parts[0] in table.CI_FOLDERS or f"{folder}/".startswith(table.CI_PREFIXES):
        return "ci"
    if parts[0] in table.DOCS_FOLDERS or parts[0] in table.SITE_FOLDERS:
        return "docs"
    if parts[0] == "t" or not table.TEST_FOLDERS.isdisjoint(parts):
        return "test"
    if table.TEST_FOLDER.search(folder):
        return "test"
    if parts[0] not in table.WRAPPERS and not table.DOCS_FOLDERS.isdisjoint(parts[1:2]):
        return "docs"
    return "build" if parts[0] == "requirements" else None
