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
# What follows a fence could set attributes, and nothing is highlighted.
_FENCE = re.compile(r"^(`{3,}|~{3,})[^`\n]*$", re.MULTILINE)
# In one line that starts with a letter, markup can only lie between the first and last of these.
# A link's address can run on to the end.
_OPENS = re.compile(r"[\\`*\[<&_]")
_CLOSES = re.compile(r".*\]\(.*|.*[\\`*\[<&_\])>]\S*")


@lru_cache(maxsize=1024)
def to_html(text: str) -> Markup:
    if not (text[:1].isalpha() and text.isprintable()):
        return Markup(_convert(text))
    # The library is slow, so it sees only the stretch of such a line that has markup.
    first = _OPENS.search(text)
    if not (first and (last := _CLOSES.match(text))):
        return Markup(f"<p>{escape(text, quote=False)}</p>")
    start = max(0, text.rfind(" ", 0, first.start()))
    marked = _convert(f"a{text[start : last.end()]}" if start else text[: last.end()])
    before, after = (escape(part, quote=False) for part in (text[:start], text[last.end() :]))
    return Markup(f"<p>{before}{marked[len('<p>') + bool(start) : -len('</p>')]}{after}</p>")


@lru_cache(maxsize=1024)
def _convert(text: str) -> str:
    if _is_unruly(text):
        return "\n".join(f"<p>{escape(part, quote=False)}</p>" for part in text.split("\n\n"))
    text, fences = _FENCE.subn(r"\1", text)
    return converter(links="[" in text or "<" in text, fences=bool(fences)).reset().convert(text)


def _is_unruly(text: str) -> bool:
    if len(text) > _MOST_MARKS and len(_MARKS.findall(text)) > _MOST_MARKS:
        return True
    return text.count("](") > _MOST_MARKS // 6 or bool(_DEEP.search(text))


@cache
def converter(*, links: bool, fences: bool = False) -> "Markdown":
    """Loaded on first use: most texts, and all factual ones, never need it."""
    from portfolio_gen.render.markdown_rules import safe_converter

    return safe_converter(links=links, fences=fences)
