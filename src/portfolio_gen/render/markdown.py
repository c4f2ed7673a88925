"""Markdown that cannot carry HTML, scripts or requests to other hosts, and keeps code words."""

import re
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown import Markdown

# Python-Markdown takes quadratic time on runs of these, and recurses on nested blocks.
_MOST_MARKS = 600
_MARKS = re.compile(r"[\[`*<]|(?<!\w)_|~~~")
_DEEP = re.compile(r"^[ \t]*(?:(?:>|[-+*] |\d{1,9}\. )[ \t]*){12}|^[ \t]{60}", re.MULTILINE)
# One line that starts with a letter and has none of these is a paragraph as it stands.
_MARKUP = re.compile(r"[\\`*\[<&\n\t_]")


@lru_cache(maxsize=1024)
def to_html(text: str) -> Markup:
    if (text[:1].isalpha() and not _MARKUP.search(text)) or _is_unruly(text):
        paragraphs = text.split("\n\n")
        return Markup("\n".join([f"<p>{escape(part, quote=False)}</p>" for part in paragraphs]))
    return Markup(converter(links="[" in text or "<" in text).reset().convert(text))


def _is_unruly(text: str) -> bool:
    if len(text) > _MOST_MARKS and len(_MARKS.findall(text)) > _MOST_MARKS:
        return True
    return text.count("](") > _MOST_MARKS // 6 or bool(_DEEP.search(text))


@cache
def converter(*, links: bool) -> "Markdown":
    """Loaded on first use: most texts, and all factual ones, never need it."""
    from portfolio_gen.render.markdown_rules import safe_converter

    return safe_converter(links=links)
