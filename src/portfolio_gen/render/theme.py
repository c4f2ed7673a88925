"""The templates, with the user's laid over ours, and what they may use."""

import traceback
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from msgspec import Struct

from portfolio_gen.model.errors import UserError
from portfolio_gen.model.settings import Settings

if TYPE_CHECKING:
    from jinja2 import Environment


class Theme(Struct, frozen=True):
    """Small and hashable, so each worker process can make its own Jinja environment from it."""

    folders: tuple[Path, ...]  # The user's first.
    title: str
    description: str
    footer: str
    base_url: str  # Ends in a slash, or is empty.
    logo: str
    accent: str
    css: bool
    cards: bool
    profile_json: bool

    def render(self, template: str, path: str, context: Mapping[str, object]) -> bytes:
        """`path` is where the file will be in the site."""
        url = self.base_url and self.base_url + quote(path.removesuffix("index.html"))
        place = {"root": "../" * path.count("/"), "path": path, "url": url}
        try:
            return _environment(self).get_template(template).render(place, **context).encode()
        except Exception as error:
            if len(self.folders) == 1:
                raise
            raise UserError(_blame(error, self.folders)) from None

    def prepare(self) -> None:
        """Compiles a person's pages, so that forked workers need not each do it."""
        for template in ("base.html", "developer.html", "parts/common.html", "parts/history.html"):
            with suppress(Exception):  # Rendering will say what is wrong, and where.
                _environment(self).get_template(template)

    def assets(self) -> dict[str, Path]:
        """The files that are copied as they are, by their path in the site."""
        return {
            file.relative_to(folder).as_posix(): file
            for folder in reversed(self.folders)
            for file in sorted((folder / "assets").rglob("[!.]*"))
            if file.is_file() and not file.is_symlink()
        }


def theme_of(settings: Settings, base_url: str | None, templates: Path | None) -> Theme:
    if templates and not templates.is_dir():
        raise UserError(f"{templates} is not a folder of templates")
    spec = find_spec("portfolio_gen.templates")
    assert spec and spec.origin
    ours = Path(spec.origin).parent
    base = (base_url or settings.base_url or "").partition("#")[0].partition("?")[0]
    return Theme(
        folders=(templates, ours) if templates else (ours,),
        title=settings.title or "Portfolio",
        description=settings.description or "",
        footer=settings.footer or "",
        base_url=base and f"{base.rstrip('/')}/",
        logo=f"assets/logo.{settings.logo.rpartition('.')[2].lower()}" if settings.logo else "",
        accent=settings.accent,
        css=bool(settings.css),
        cards=settings.cards,
        profile_json=settings.profile_json,
    )


@cache
def _environment(theme: Theme) -> "Environment":
    """Loaded on first use: a build that finds nothing changed renders nothing."""
    from portfolio_gen.render.environment import environment

    return environment(theme.folders, site=theme)


def _blame(error: Exception, folders: tuple[Path, ...]) -> str:
    """Jinja puts templates' lines into the traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [f for f in frames if any(Path(f.filename).is_relative_to(top) for top in folders)]
    where = f"{ours[-1].filename}:{ours[-1].lineno}" if ours else folders[0]
    if isinstance(error, RecursionError):
        return f'{where}: a template extends itself; to extend ours, write "theme/" before its name'
    return f"{where}: {type(error).__name__}: {error}"
