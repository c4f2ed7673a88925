"""Libraries and themes that a commit copied in, or threw out, whole."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from portfolio_gen.history.git.log import FileChange

_FEWEST_LINES = 2000
# Where copies are put. Elsewhere, a folder with its own licence is one of the project's packages.
_HOME = re.compile(
    r"(^|/)(themes?|static|assets|public|www|wwwroot|webapp|resources|libs?|libraries|plugins"
    r"|contrib|ext|js|addons)/",
    re.IGNORECASE,
)
_THEME = re.compile(r"(?:[^/]+/){0,2}themes/[^/]+/")
_LICENCE = re.compile(r"(mit-)?(licen[cs]e|copying)([.-]\w+){0,2}", re.IGNORECASE)
_BY_TYPE = re.compile(r"((?<=/)(js|css|dist|scripts|styles|min)/)+$")


def copied_paths(files: Sequence[FileChange]) -> set[str]:
    """A folder is a copy if it comes at once, with what a download has and own work has not."""
    whole = {f.path: f.added + f.removed for f in files if f.status in ("A", "D")}
    if sum(whole.values()) < _FEWEST_LINES:
        return set()
    marked = set(filter(None, map(_download_around, whole)))
    sizes: Counter[str] = Counter()
    for path, lines in whole.items():
        sizes.update(dict.fromkeys(marked.intersection(_folders(path)), lines))
    copies = {folder for folder, lines in sizes.items() if lines >= _FEWEST_LINES}
    twins = {path.replace(".min.", ".") for path in whole if ".min." in path}
    return twins | {path for path in whole if not copies.isdisjoint(_folders(path))}


def _download_around(path: str) -> str | None:
    """The folder of a theme, of a licence or of a minified file, below one like static/ or lib/."""
    if theme := _THEME.match(path):
        return theme[0]
    folder, _, name = path[-1000:].rpartition("/")
    if not (_LICENCE.fullmatch(name) or name.endswith((".min.js", ".min.css"))):
        return None
    folder = _BY_TYPE.sub("", f"{folder}/")
    *above, own, _ = folder.split("/")
    return folder if _HOME.search("/".join([*above, ""])) and not _HOME.match(f"{own}/") else None


def _folders(path: str) -> Iterator[str]:
    return (path[: slash.end()] for slash in re.finditer("/", path[:1000]))
