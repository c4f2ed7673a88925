"""The fonts of PDFs and pictures. Never the system's, so every machine gives the same bytes."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from portfolio_gen.model.errors import UserError
from portfolio_gen.runtime.cache import files_below

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_SHOWN = 12


def font_files(folders: Iterable[Path]) -> list[Path]:
    found = (path for folder in folders for path in files_below(folder))
    return [path for path in found if path.suffix.lower() in _ENDINGS]


def missing_characters(text: str, fonts: Sequence[Path]) -> list[str]:
    wanted = {c for c in set(text) if not c.isascii() and _needs_a_shape(c)}
    for font in fonts:
        if wanted:
            known = _characters_of(font, font.stat().st_mtime_ns)
            wanted = {c for c in wanted if ord(c) not in known}
    return sorted(wanted)


def stand_in(character: str) -> str:
    """A sentence reads well without an emoji, but a missing letter must be seen."""
    return "" if unicodedata.category(character) in ("So", "Sk", "Me", "Cn") else "□"


def missing_message(characters: Sequence[str]) -> str:
    named = ", ".join(f"{c} (U+{ord(c):04X})" for c in characters[:_SHOWN])
    more = f" and {len(characters) - _SHOWN:,} more" * (len(characters) > _SHOWN)
    return f"no font has {named}{more}; put a .ttf or .otf font that does in profiles/fonts/"


def _needs_a_shape(character: str) -> bool:
    invisible = unicodedata.category(character) in ("Cf", "Zs")
    return not (invisible or unicodedata.name(character, "").startswith("VARIATION SELECTOR"))


@lru_cache(maxsize=64)
def _characters_of(font: Path, changed: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    try:
        with TTFont(font, fontNumber=0, lazy=True) as opened:
            return frozenset(opened.getBestCmap() or ())
    except Exception:  # A damaged font can fail in any part of the library.
        raise UserError(f"{font} cannot be read as a font; replace it or remove it") from None
