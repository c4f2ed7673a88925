"""Which files' lines a person wrote."""

from collections.abc import Callable, Iterable, Sequence

from portfolio_gen.history.classify.paths import is_unwritten
from portfolio_gen.history.git.conventions import Conventions
from portfolio_gen.model.errors import UserError

_MARKS = ("linguist-generated", "linguist-vendored", "gitlab-generated")


class WrittenFiles:
    def __init__(self, conventions: Conventions, ignore_paths: Sequence[str]) -> None:
        self._conventions = conventions
        self._ignored = _matcher(ignore_paths)
        self._verdicts: dict[str, bool] = {}
        self.stated_languages: dict[str, str] = {}

    def learn(self, paths: Iterable[str]) -> None:
        """Many at once, because git is asked for their attributes."""
        new = set(paths).difference(self._verdicts)
        attributes = self._conventions.attributes(new)
        for path in new:
            own = attributes.get(path, {})
            self._verdicts[path] = not self._ignored(path) and _is_written(path, own)
            if language := own.get("linguist-language"):
                self.stated_languages[path] = language

    def __contains__(self, path: str) -> bool:
        return self._verdicts[path]


def _is_written(path: str, attributes: dict[str, str]) -> bool:
    if attributes.get("diff") == "unset" or attributes.get("filter") == "lfs":
        return False
    # The repository's own word wins either way: -linguist-vendored rescues a folder called deps.
    if marks := [attributes[mark] for mark in _MARKS if mark in attributes]:
        return all(mark in ("unset", "false") for mark in marks)
    return not is_unwritten(path)


def _matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    if not patterns:
        return lambda path: False
    from pathspec import GitIgnoreSpec  # Slow to import, and most sites have no patterns.

    try:
        return GitIgnoreSpec.from_lines(patterns).match_file
    except ValueError as error:
        raise UserError(f"ignore_paths in site.yaml: {error}") from None
