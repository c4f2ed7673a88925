"""Which files' lines a person wrote."""

import re
from collections.abc import Sequence

from portfolio_gen.history.classify.paths import is_unwritten, purpose
from portfolio_gen.history.classify.patterns import path_matcher
from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.conventions import Conventions
from portfolio_gen.history.git.log import FileChange
from portfolio_gen.history.git.process import Git

_MARKS = ("linguist-generated", "linguist-vendored", "gitlab-generated")
# Opening every file would double an import's time, and small changes distort nothing.
_LINES_WORTH_A_LOOK = 200
_GENERATED = re.compile(
    rb"^[ \t]*(?:#|//|/?\*|--|<!--|;)[^\w\n]{0,20}(?:(?<=@)generated\b"
    rb"|(?:this (?:\w+ )?(?:file|code) (?:is|was|has been) )?"
    rb"(?:auto(?:matically)?[- ]?generated(?: by| from| with| file| code|[^\w\n]*$|[.,:;>])"
    rb"|generated automatically)"
    rb"|.*\bgenerated\b.*\bdo not (?:edit|modify)|.*\bdo not (?:edit|modify)\b.*\bgenerated)",
    re.IGNORECASE | re.MULTILINE,
)


class WrittenFiles:
    def __init__(self, git: Git, conventions: Conventions, ignore_paths: Sequence[str]) -> None:
        self._git, self._conventions = git, conventions
        self._ignored = path_matcher("ignore_paths", ignore_paths)
        self._by_path: dict[str, bool] = {}
        self._to_open: set[str] = set()
        self._generated: set[str] = set()
        self.stated_languages: dict[str, str] = {}

    def learn(self, files: Sequence[FileChange]) -> None:
        """Many at once, because git is asked about them."""
        new = {file.path for file in files}.difference(self._by_path)
        attributes = self._conventions.attributes(new)
        for path in new:
            own = attributes.get(path, {})
            stated = _stated(own)
            written = not is_unwritten(path) if stated is None else stated
            self._by_path[path] = written = written and not self._ignored(path)
            if written and stated is None and purpose(path) in ("code", "test"):
                self._to_open.add(path)
            if language := own.get("linguist-language"):
                self.stated_languages[path] = language
        opened = openings(self._git, dict.fromkeys(f.blob for f in files if self._is_opened(f)))
        self._generated |= {blob for blob, text in opened if _says_generated(text)}

    def __call__(self, file: FileChange) -> bool:
        generated = file.blob in self._generated and self._is_opened(file)
        return self._by_path[file.path] and not generated

    def _is_opened(self, file: FileChange) -> bool:
        return file.added + file.removed >= _LINES_WORTH_A_LOOK and file.path in self._to_open


def _says_generated(opening: bytes) -> bool:
    return b"generated" in opening.lower() and _GENERATED.search(opening) is not None


def _stated(attributes: dict[str, str]) -> bool | None:
    """The repository's word wins either way: -linguist-vendored rescues a folder called deps."""
    if attributes.get("diff") == "unset" or attributes.get("filter") == "lfs":
        return False
    marks = [attributes[mark] for mark in _MARKS if mark in attributes]
    return all(mark in ("unset", "false") for mark in marks) if marks else None
