"""Runs the theme's Typst templates. They get their data as JSON, so text stays text."""

import json
import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from portfolio_gen.model.errors import UserError
from portfolio_gen.render import fonts
from portfolio_gen.runtime.cache import files_below, fingerprint

if TYPE_CHECKING:
    import typst

Data = Mapping[str, Any]


class Typesetter:
    def __init__(self, profiles: Path, overrides: Path | None) -> None:
        theme = Path(str(files("portfolio_gen.templates"))) / "typst"
        own = [overrides / "typst"] if overrides else []
        self.fonts = fonts.font_files([theme, *own, profiles / "fonts"])
        self.sources = _sources(theme)
        for folder in own:
            self.sources |= {f"theme/{name}": data for name, data in self.sources.items()}
            self.sources |= _sources(folder)

    @cached_property
    def digest(self) -> bytes:
        """Changes with any template or font."""
        parts = [*self.sources.values(), *map(Path.read_bytes, self.fonts)]
        return fingerprint(b"".join(map(fingerprint, parts)))

    def missing(self, data: Data) -> list[str]:
        """The characters of the data that no font has."""
        return fonts.missing_characters(_as_json(data), self.fonts)

    def pdf(self, template: str, data: Data) -> bytes:
        # PDF/UA makes Typst insist on tags, a title and a reading order.
        return self._compile(template, data, {}, format="pdf", pdf_standards="ua-1")[0]

    def png(self, template: str, data: Data, images: Mapping[str, bytes]) -> bytes:
        """The first page, at one pixel for each point."""
        return self._compile(template, data, images, format="png", ppi=72)[0]

    def count_pages(self, template: str, data: Data) -> int:
        return len(self._compile(template, data, {}, format="png", ppi=1))

    @cached_property
    def _compiler(self) -> tuple["typst.Compiler", list[str]]:
        import typst

        # Once glibc has freed a block this large, it keeps smaller ones. Otherwise it would ask
        # the system for each picture's pixels anew, which takes a fifth of the picture's time.
        bytes(12 << 20)
        folders: list[Path] = list(dict.fromkeys(font.parent for font in self.fonts))
        book = typst.Fonts(False, False, folders)
        # A font that the user added is a better choice than our few characters of its script.
        families = sorted(
            book.families(), key=lambda name: (name != "Inter", name.startswith("Noto Sans"), name)
        )
        return typst.Compiler(font_paths=book), families

    def _compile(
        self, template: str, data: Data, images: Mapping[str, bytes], **options: Any
    ) -> list[bytes]:
        import typst

        compiler, families = self._compiler
        stand_ins = {ord(c): fonts.stand_in(c) for c in self.missing(data)}
        # Text files are handed over in memory, which is quicker. Typst starts with "main".
        texts: Any = {
            "main": f'#include "{template}"'.encode(),
            "data.json": _as_json(data).translate(stand_ins).encode(),
            "fonts.json": json.dumps(families).encode(),
        }
        # Typst reads nothing outside its root, so a template sees only these files.
        with TemporaryDirectory(prefix="portfolio-gen-") as root:
            for name, content in {**self.sources, **images}.items():
                if name.endswith(".typ"):
                    texts[name] = content.decode(errors="replace").encode()
                else:
                    Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                    Path(root, name).write_bytes(content)
            try:
                made = compiler.compile(texts, root=root, **options)
            except typst.TypstError as error:
                said = error.diagnostic.partition("\nhelp: while including")[0].strip()
                said = re.sub(rf"\S*{Path(root).name}", "typst", said)
                raise UserError(f"typst/{template} failed:\n{said}") from None
        return made if isinstance(made, list) else [made or b""]


def _as_json(data: Data) -> str:
    return unicodedata.normalize("NFC", json.dumps(data, ensure_ascii=False))


def _sources(folder: Path) -> dict[str, bytes]:
    found = {path.relative_to(folder).as_posix(): path for path in files_below(folder)}
    return {
        name: path.read_bytes() for name, path in found.items() if not name.startswith("fonts/")
    }
