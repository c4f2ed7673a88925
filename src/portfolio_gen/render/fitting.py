"""Cuts text to a width, for SVG, which does not wrap. The font is the reader's, so this guesses."""

from functools import cache
from unicodedata import combining, east_asian_width

from portfolio_gen.model.strings import clip

# In ems, on the wide side of the usual sans-serif fonts.
_WIDTHS = {**dict.fromkeys(" .,:;'’!|·ijlft()r", 0.38), **dict.fromkeys("mwMW@%—…", 1.0)}
_BOLD = 1.12


def fit(text: str, pixels: float, size: float, bold: bool = False) -> str:
    room = pixels / size / (_BOLD if bold else 1)
    for length in range(min(len(text), int(pixels)), 1, -1):
        if sum(map(_width, cut := clip(text, length))) <= room:
            return cut
    return text[:1]


@cache
def _width(letter: str) -> float:
    if combining(letter):
        return 0
    if east_asian_width(letter) in "WF":
        return 1.0 if letter <= "\uffff" else 1.3  # Emoji are wider still.
    if not letter.isascii():
        return _WIDTHS.get(letter, 0.9 if letter.isupper() else 0.72)
    return _WIDTHS.get(letter, 0.76 if letter.isupper() else 0.63)
