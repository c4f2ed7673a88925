"""The templates, with the user's laid over ours, and what they may use."""

import traceback
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from msgspec import Struct, structs

from portfolio_gen.model.errors import UserError
from portfolio_gen.model.settings import Settings
from portfolio_gen.render.page import Page
from portfolio_gen.runtime.cache import files_below
from portfolio_gen.views.addresses import Ref, site_address, url
from portfolio_gen.views.person.summary import PersonSummary

if TYPE_CHECKING:
    from jinja2 import Environment


class Theme(Struct, frozen=True, eq=False):
    """`site` in templates. Each worker process makes its own Jinja environment from it."""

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
    extra: Mapping[str, object]
    own_pages: tuple[str, ...]  # The user's templates below pages/, by their path in the site.
    untitled: bool  # The settings give no title.
    one_person: bool = False
    menu: tuple[Ref, ...] = ()

    def render(self, page: Page) -> bytes:
        from portfolio_gen.render.environment import render

        path = page.path
        full = self.base_url and self.base_url + quote(path.removesuffix("index.html"))
        context = {"root": "../" * path.count("/"), "path": path, "url": full, **page.context}
        try:
            return render(_environment(self), page.template, context).encode()
        except Exception as error:
            if len(self.folders) == 1:
                raise
            raise UserError(_describe(error, self.folders)) from None

    def personal(self, person: PersonSummary) -> "Theme":
        """A site of one person takes their name if it has no title, and links no empty list."""
        if not self.one_person:
            return self
        lists = {url("repositories"): person.contributions, url("skills"): person.topics}
        return structs.replace(
            self,
            title=person.face.name if self.untitled else self.title,
            menu=tuple(item for item in self.menu if lists.get(item.href, True)),
        )

    def for_person(self, person: PersonSummary, pages: Iterable[Page]) -> list[Page]:
        """The pages, with `site` as `personal` gives it."""
        if not self.one_person:
            return list(pages)
        site = self.personal(person)
        return [structs.replace(page, context=page.context | {"site": site}) for page in pages]

    def prepare(self) -> None:
        """Compiles a person's pages, so that forked workers need not each do it."""
        parts = self.files("parts")
        for template in ("base.html", "developer.html", *parts):
            with suppress(Exception):  # Rendering will say what is wrong, and where.
                _environment(self).get_template(template)

    def files(self, subfolder: str) -> dict[str, Path]:
        """By name, the user's instead of ours. Without links and hidden files, for safety."""
        return {
            file.relative_to(folder).as_posix(): file
            for folder in reversed(self.folders)
            for file in sorted((folder / subfolder).rglob("*"))
            if file.is_file() and not file.is_symlink()
            if "/." not in file.relative_to(folder).as_posix()
        }


def theme_of(settings: Settings, base_url: str | None, templates: Path | None) -> Theme:
    spec = find_spec("portfolio_gen.templates")
    assert spec and spec.origin
    ours = Path(spec.origin).parent
    pages = (templates or ours) / "pages"
    own = (file for file in files_below(pages) if file.suffix == ".html")
    return Theme(
        folders=(templates, ours) if templates else (ours,),
        title=settings.title or "Portfolio",
        description=settings.description or "",
        footer=settings.footer or "",
        base_url=site_address(base_url or settings.base_url),
        logo=f"assets/logo.{settings.logo.rpartition('.')[2].lower()}" if settings.logo else "",
        accent=settings.accent,
        css=bool(settings.css),
        cards=settings.cards,
        profile_json=settings.profile_json,
        extra=settings.extra,
        untitled=not settings.title,
        own_pages=tuple(file.relative_to(pages).as_posix() for file in own),
    )


@lru_cache(maxsize=2)
def _environment(theme: Theme) -> "Environment":
    """Loaded on first use: a build that finds nothing changed renders nothing."""
    from portfolio_gen.render.environment import environment

    return environment(theme.folders, site=theme)


def _describe(error: Exception, folders: tuple[Path, ...]) -> str:
    """Jinja puts templates' lines into the traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [f for f in frames if any(Path(f.filename).is_relative_to(top) for top in folders)]
    where = f"{ours[-1].filename}:{ours[-1].lineno}" if ours else folders[0]
    if isinstance(error, RecursionError):
        return f'{where}: a template extends itself; to extend ours, write "theme/" before its name'
    return f"{where}: {type(error).__name__}: {error}"
