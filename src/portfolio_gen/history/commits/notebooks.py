"""A Jupyter notebook's lines: the source of its cells, without outputs and metadata."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.log import FileChange
from portfolio_gen.history.git.process import Git

_LARGEST = 100 << 20  # bytes


class _Cell(Struct):
    source: list[str] | str = ""
    input: list[str] | str = ""  # Before version 4 of the format.


class _Language(Struct):
    name: str = ""
    language: str = ""


class _Metadata(Struct):
    language_info: _Language = msgspec.field(default_factory=_Language)
    kernelspec: _Language = msgspec.field(default_factory=_Language)


class _Notebook(Struct):
    cells: list[_Cell] = []
    worksheets: list["_Notebook"] = []
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)


class _Source(NamedTuple):
    lines: Counter[int]  # By their hashes, which keeps many notebooks small.
    language: str


def is_notebook(file: FileChange) -> bool:
    return file.path.endswith(".ipynb") and file.added + file.removed > 0


class Notebooks:
    def __init__(self, git: Git, files: Sequence[FileChange]) -> None:
        blobs = dict.fromkeys(blob for file in files for blob in (file.blob, file.old_blob) if blob)
        self._sources = {blob: _source(text) for blob, text in openings(git, blobs, _LARGEST)}

    def by_cells(self, file: FileChange) -> FileChange:
        """A line that only moved counts for nothing, and so does a file that cannot be read."""
        new, old = (
            self._sources[file.blob],
            self._sources.get(file.old_blob, _Source(Counter(), "")),
        )
        if not (new and old):
            return structs.replace(file, added=0, removed=0)
        added, removed = (new.lines - old.lines).total(), (old.lines - new.lines).total()
        if file.status == "D":
            added, removed = removed, added
        return structs.replace(file, added=added, removed=removed, language=new.language)


def _source(text: bytes) -> _Source | None:
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    cells = [cell for sheet in (notebook, *notebook.worksheets) for cell in sheet.cells]
    lines = (line for cell in cells for line in "".join(cell.source or cell.input).splitlines())
    about = notebook.metadata
    language = about.language_info.name or about.kernelspec.language or "Python"
    return _Source(Counter(map(hash, lines)), language[:100])
