"""Which files' lines a person wrote."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from portfolio_gen.history.classify.language_table import BY_ENDING, SHARED_ENDINGS, name_and_ending
from portfolio_gen.history.classify.patterns import path_matcher
from portfolio_gen.history.classify.unwritten import is_too_large, is_unwritten
from portfolio_gen.history.commits.copies import copied_paths
from portfolio_gen.history.commits.notebooks import Notebooks, is_notebook
from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.conventions import Conventions
from portfolio_gen.history.git.log import FileChange, LogEntry
from portfolio_gen.history.git.process import Git

_MARKS = ("linguist-generated", "linguist-vendored", "gitlab-generated")
# Opening every file would double an import's time, and small changes distort nothing.
_LINES_WORTH_A_LOOK = 200
_GENERATED = re.compile(
    rb"^[ \t]*(?:#|//|/?\*|--|<!--|;)[^\w\n]{0,20}(?:(?<=@)generated\b"
    rb"|(?:this (?:\w+ )?(?:file|code) (?:is|was|has been) )?"
    rb"(?:auto(?:matically)?[- ]?generated(?: by| from| with| file| code|[^\w\n]*$|[.,:;>])"
    rb"|generated (?:automatically|by (?:cython|doxygen|javadoc|coffeescript)))"
    rb"|.*\bgenerated\b.*\bdo not (?:edit|modify)|.*\bdo not (?:edit|modify)\b.*\bgenerated)",
    re.IGNORECASE | re.MULTILINE,
)
# A released library's banner, a database's dump, a site generator's page, a Qt translation.
_NOT_SOURCE = re.compile(
    rb"\A\s*/\*(?:!|\*?\s*\*? @license)[^\0]{0,200}?\bv?\d+\.\d+\.\d+"
    rb"|^-- (?:MySQL|MariaDB|PostgreSQL database|phpMyAdmin SQL) [Dd]ump"
    rb"|<meta name=\"?generator\"? content=\"?(?:Hugo|Jekyll|Hexo|Docutils|pandoc|mkdocs|rustdoc)"
    rb"|<!DOCTYPE TS>|^<TS\b",
    re.MULTILINE,
)
_LONG_STRING = re.compile(rb"[=(] *[rfb]?(?:\"{3}|'{3}|`|R\")|<<[-~]?['\"]?[A-Z]{3}")
_MAYBE_QT = re.compile(r"(_[a-z]{2,3}(_[A-Z]\w{1,3})?|(i18n|l10n|lang|locale|transl).{0,200})\.ts$")
_WEB_ENDINGS = ("js", "mjs", "css", "scss", "less", "html", "sql", "ts")


class WrittenFiles:
    def __init__(self, git: Git, conventions: Conventions, ignore_paths: Sequence[str]) -> None:
        self._git, self._conventions = git, conventions
        self._ignored = path_matcher("ignore_paths", ignore_paths)
        self._by_path: dict[str, bool | None] = {}  # None where each change has to show it.
        self._languages: dict[str, str] = {}

    def of(self, entries: Sequence[LogEntry]) -> list[list[FileChange]]:
        """Each commit's written files. Many commits at once, because git is asked about them."""
        self._learn({file.path for entry in entries for file in entry.files})
        kept = [list(self._by_name_and_size(entry)) for entry in entries]
        files = [file for each in kept for file in each]
        opened = {(file.blob, file.path) for file in files if self._is_opened(file)}
        texts = dict(openings(self._git, sorted({blob for blob, _ in opened})))
        made = {(blob, path) for blob, path in opened if is_made_by_a_tool(path, texts[blob])}
        notebooks = Notebooks(self._git, list(filter(is_notebook, files)))
        return [
            [
                self._with_language(notebooks.by_cells(file) if is_notebook(file) else file)
                for file in each
                if not ((file.blob, file.path) in made and self._is_opened(file))
            ]
            for each in kept
        ]

    def _learn(self, paths: set[str]) -> None:
        new = paths.difference(self._by_path)
        attributes = self._conventions.attributes(new)
        for path in new:
            own = attributes.get(path, {})
            stated = _stated(own)
            unwritten = self._ignored(path) or (stated is None and is_unwritten(path))
            self._by_path[path] = False if unwritten else stated
            if language := own.get("linguist-language"):
                self._languages[path] = language

    def _by_name_and_size(self, entry: LogEntry) -> Iterator[FileChange]:
        copied = copied_paths(entry.files)
        for file in entry.files:
            if (written := self._by_path[file.path]) is None:
                lines = file.added + file.removed
                written = not (file.path in copied or is_too_large(file.path, lines))
            if written:
                yield file

    def _is_opened(self, file: FileChange) -> bool:
        lines = file.added + file.removed
        if not lines or self._by_path[file.path]:
            return False
        if lines < _LINES_WORTH_A_LOOK:
            return file.path.endswith(".ts") and _MAYBE_QT.search(file.path) is not None
        ending = name_and_ending(file.path)[1]
        return (ending in BY_ENDING or ending in SHARED_ENDINGS) and ending != "ipynb"

    def _with_language(self, file: FileChange) -> FileChange:
        stated = self._languages.get(file.path)
        return structs.replace(file, language=stated) if stated else file


def is_made_by_a_tool(path: str, opening: bytes) -> bool:
    opening = _LONG_STRING.split(opening, maxsplit=1)[0]  # A generator holds the header it writes.
    if name_and_ending(path)[1] in _WEB_ENDINGS and _NOT_SOURCE.search(opening):
        return True
    return b"generated" in opening.lower() and _GENERATED.search(opening) is not None


def _stated(attributes: dict[str, str]) -> bool | None:
    """The repository's word wins either way: -linguist-vendored rescues a folder called deps."""
    if attributes.get("diff") == "unset" or attributes.get("filter") == "lfs":
        return False
    marks = [attributes[mark] for mark in _MARKS if mark in attributes]
    return all(mark in ("unset", "false") for mark in marks) if marks else None
