"""Text that is safe to store and to publish."""

import re

# Controls break the YAML writer and XML feeds; direction overrides disguise what a line says.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Copied from web pages, even to where YAML needs a plain space.
_ODD_SPACES = re.compile("[\xa0\u2028\u2029]")
_ASCII_UNPRINTABLE = dict.fromkeys(n for n in range(128) if _UNPRINTABLE.match(chr(n)))


def printable(text: str) -> str:
    """Without control characters and lone surrogates. Tabs and line ends stay."""
    if text.isascii():
        return text.translate(_ASCII_UNPRINTABLE)
    if text.replace("\n", "").isprintable():  # Stricter than the patterns, and much quicker.
        return text
    return _ODD_SPACES.sub(" ", _UNPRINTABLE.sub("", text))


def clip(text: str, length: int) -> str:
    """At most `length` characters, cut between words where there are any."""
    if len(text) <= length:
        return text
    cut = text[: length - 1]
    words = cut.rpartition(" ")[0]
    return f"{(words if len(words) > length // 2 else cut).rstrip(' ,;:')}…"
