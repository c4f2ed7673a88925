"""The files that Typst makes: published CVs, and the pictures beside shared links."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from zlib import crc32

from msgspec import Struct

from portfolio_gen.build.cache import key_of
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import digest
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import read_image
from portfolio_gen.records.files.folder import settings_file
from portfolio_gen.render import fonts, share_image
from portfolio_gen.render.cv import make_cv, version_of
from portfolio_gen.render.theme import Theme
from portfolio_gen.render.typesetter import Typesetter
from portfolio_gen.runtime.cache import cache_folder, program_digest, recall, remember
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.site.overview import SiteView

_SITE_IMAGE = "assets/share.png"
_AVATAR = "avatar.png"


class Documents(Struct):
    catalog: Catalog
    theme: Theme
    problems: list[Problem]

    def of_site(self, site: SiteView) -> dict[str, bytes]:
        if not self.theme.base_url:  # Other sites could not name the picture.
            return {}
        file = str(settings_file(self.catalog.profiles))
        return {
            _SITE_IMAGE: self._draw(
                _SITE_IMAGE, share_image.site_picture(self.theme, site), {}, file
            )
        }

    def of_person(
        self, person: Person, view: PersonView, file: str | None
    ) -> Iterator[tuple[str, bytes]]:
        """Paths and contents. `file` is the person's own record, if they have one."""
        if person.record.cv and file:
            version, settings = version_of(person.record), self.catalog.settings
            cv = make_cv(self._typesetter, person, settings, version, base_url=self.theme.base_url)
            self.problems += [Problem(file, ("cv",), text, warning=True) for text in cv.warnings]
            yield unquote(f"{view.folder}cv.pdf"), cv.pdf
        if view.share_image:
            data, images = share_image.person_picture(self.theme, view), self._avatar(person)
            data["picture"] = _AVATAR if images else None
            path = unquote(view.share_image)
            yield path, self._draw(path, data, images, file)

    @property
    def _typesetter(self) -> Typesetter:
        return _typesetter(self.theme, self.catalog.profiles)

    def _avatar(self, person: Person) -> dict[str, bytes]:
        """As a PNG, since Typst reads fewer formats than browsers do."""
        if not (name := person.record.avatar) or name.lower().endswith(".svg"):
            return {}
        from PIL import Image

        png = BytesIO()
        with Image.open(BytesIO(read_image(self.catalog.profiles, name))) as image:
            image.convert("RGBA").save(png, "PNG", compress_level=1)
        return {_AVATAR: png.getvalue()}

    def _draw(
        self, path: str, data: dict[str, Any], images: dict[str, bytes], file: str | None
    ) -> bytes:
        """A picture outlasts most changes to its pages, so it has a cache entry of its own."""
        if missing := [c for c in self._typesetter.missing(data) if fonts.stand_in(c)]:
            message = f"in the picture for shared links, {fonts.missing_message(missing)}"
            self.problems.append(Problem(file or path, (), message, warning=True))
        key = key_of((program_digest(), self._typesetter.digest, data, images))
        entry = cache_folder("pictures", digest(f"{self.catalog.profiles.resolve()}/{path}"))
        if (cached := recall(entry, tuple[bytes, bytes])) and cached[0] == key:
            return cached[1]
        png = _signed(self._typesetter.png(share_image.TEMPLATE, data, images))
        remember(entry, (key, png))
        return png


def _signed(png: bytes) -> bytes:
    """With a text chunk before the last one, by which a build knows its own picture."""
    chunk = b"tEXtSoftware\0portfolio-gen"
    return png[:-12] + (len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4) + png[-12:]


@lru_cache(maxsize=1)
def _typesetter(theme: Theme, profiles: Path) -> Typesetter:
    """One for each process of a build: it holds the fonts."""
    return Typesetter(profiles, theme.folders[0] if len(theme.folders) > 1 else None)
