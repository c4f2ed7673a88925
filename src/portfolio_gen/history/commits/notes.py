"""The changelog entry or news fragment that a commit added."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from portfolio_gen.history.classify import changelog_entries as changelogs
from portfolio_gen.history.classify.changelog_entries import Entry, form_of
from portfolio_gen.history.classify.changelog_sentence import sentence_of
from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.unwritten import is_unwritten
from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.log import FileChange, LogEntry
from portfolio_gen.history.git.process import Git
from portfolio_gen.identity.signatures import without_addresses
from portfolio_gen.model.fields import Kind
from portfolio_gen.model.strings import printable
from portfolio_gen.privacy.secrets import without_secrets

# More than this is a release, or a changelog that is being put in order.
_MOST_FILES = _MOST_ENTRIES = 4
_MOST_LINES = {"changelog": 25, "fragment": 80}
_BYTES_READ = 8_000  # New entries stand near the top.
_RELEASE = re.compile(
    r"(\w+(\(.*?\))?: *)?(v?\d+\.\d|(prepar\w+|bump\w*|cut|tag|publish|releas\w+|version)\b"
    r".{0,30}(\d\.\d|release|version)|release\b\W*$|发布)|release\b.{0,20}:",
    re.IGNORECASE,
)
_THANKS = re.compile(r"(^|/)(authors|contributors|thanks|acks)[^/]*$", re.IGNORECASE)


class Note(Struct, array_like=True, gc=False):
    text: str | None
    kind: Kind | None
    alone: bool  # The commit only wrote about work, which may be someone else's.


def notes_of(git: Git, entries: Sequence[LogEntry]) -> dict[str, Note]:
    """By sha. Many at once, because git is asked for the files."""
    wanted = [(entry, files) for entry in entries if (files := _files_to_read(entry))]
    blobs = [blob for _, files in wanted for f in files for blob in (f.blob, f.old_blob) if blob]
    texts = dict(openings(git, dict.fromkeys(blobs), _BYTES_READ))
    notes = {}
    for entry, files in wanted:
        added = [each for file in files for each in _added(file, texts)]
        if 0 < len(added) <= _MOST_ENTRIES:
            notes[entry.sha] = _note(added, entry)
    return notes


def _files_to_read(entry: LogEntry) -> list[FileChange]:
    files = [file for file in entry.files if form_of(file.path)]
    if not 0 < len(files) <= _MOST_FILES or _RELEASE.match(entry.message[:200]):
        return []
    if any(file.status == "D" for file in files):  # Entries were moved or collected.
        return []
    return [
        file
        for file in files
        if (form := form_of(file.path))
        and file.removed < file.added <= _MOST_LINES[form]
        and (form == "changelog" or file.status == "A")
        and not is_unwritten(file.path)
        and purpose(file.path) != "test"
    ]


def _added(file: FileChange, texts: Mapping[str, bytes]) -> list[Entry]:
    old, new = texts.get(file.old_blob, b""), texts[file.blob]
    before, after = (text.decode("utf-8-sig", "replace").replace("\r", "") for text in (old, new))
    if form_of(file.path) == "fragment":
        return changelogs.in_fragment(file.path, after)
    return changelogs.added_to_changelog(before, after, cut=len(new) == _BYTES_READ)


def _note(added: Sequence[Entry], entry: LogEntry) -> Note:
    """One text may be filed under several numbers. Of different texts, none speaks for all."""
    texts = {each.text.strip() for each in added}
    text = sentence_of(without_secrets(printable(texts.pop()))) if len(texts) == 1 else None
    kinds = {each.kind for each in added if each.kind}
    kind = kinds.pop() if len(kinds) == 1 else None
    others = [f.path for f in entry.files if not (form_of(f.path) or _THANKS.search(f.path))]
    work = [path for path in others if kind == "docs" or purpose(path) != "docs"]
    return Note(text and without_addresses(text), kind, alone=not work)
