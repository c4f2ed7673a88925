"""Checks the user's folder of templates."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from portfolio_gen.model.errors import Problem
from portfolio_gen.render.theme import Theme
from portfolio_gen.runtime.cache import files_below

_TEMPLATES = (".html", ".htm", ".xml", ".svg", ".txt", ".js", ".css", ".j2", ".jinja", ".jinja2")
_TAKEN_BY_FOLDER = re.compile(r"(assets|typst)/.+|pages/.+\.html|styles/[^/]+\.css")


def unused_overrides(theme: Theme) -> Iterator[Problem]:
    """A file that replaces no template, and that no other names, is probably misnamed."""
    if len(theme.folders) == 1:
        return
    theirs, ours = map(_templates, theme.folders)
    known = [*ours, "assets/site.css"]
    sources = "".join(file.read_text("utf-8", errors="replace") for file in theirs.values())
    for name, file in theirs.items():
        named = f'"{name}"' in sources or f"'{name}'" in sources
        if name in ours or named or _TAKEN_BY_FOLDER.fullmatch(name):
            continue
        moved = [other for other in known if Path(other).name == file.name]
        if close := moved or get_close_matches(name.lower(), known, n=1, cutoff=0.75):
            advice = f"did you mean {close[0]}?"
        else:
            advice = "a new page goes in pages/, and a file to copy goes in assets/"
        message = f"the theme has no template {name}, so this file is not used; {advice}"
        yield Problem(str(file), (), message, warning=True, line=1)


def _templates(folder: Path) -> dict[str, Path]:
    files = (file for file in files_below(folder) if file.suffix.lower() in _TEMPLATES)
    return {file.relative_to(folder).as_posix(): file for file in files}
