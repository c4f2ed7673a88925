"""Markdown as on GitHub, except that it cannot carry HTML, scripts or requests to other hosts."""

import re
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING

from markupsafe import Markup

from portfolio_gen.render.markdown_tree import Node, parse, plain

if TYPE_CHECKING:
    from markdown import Markdown

# Python-Markdown takes quadratic time on runs of these, recurses on nested blocks,
# and fills every row of a table to the width of its head.
_MOST_MARKS = 600
_MOST_CELLS = 10_000
_MARKS = re.compile(r"[\[`*<]|(?<!\w)_|~~")
_MAY_BE_MARKUP = re.compile(r"[\\*_`\[<>&~@|:](?<!:(?= ))")  # A colon may start an emoji's code.
_DEEP = re.compile(r"^[ \t]*(?:(?:>|[-+*]\s|\d{1,9}[.)]\s)[ \t]*){12}|^[ \t]{60}", re.MULTILINE)


@lru_cache(maxsize=1024)
def to_html(text: str) -> Markup:
    parts = text.rstrip("\n").split("\n\n")
    if all(map(_is_plain, parts)):  # Most text is, and the library is slow.
        return Markup("".join(f"<p>{part}</p>" for part in parts))
    if _is_too_complex(text):
        return Markup("\n".join(f"<p>{escape(part, quote=False)}</p>" for part in parts))
    return Markup(_converter().reset().convert(text))


def to_tree(text: str | None) -> list[Node | str]:
    return parse(str(to_html(text))) if text else []


def to_text(text: str | None) -> str:
    """Without markup. An empty line parts paragraphs, and each list item has a line of its own."""
    return plain(to_tree(text))


def _is_plain(paragraph: str) -> bool:
    lines = paragraph.split("\n")
    ordinary = all(line[:1].isalpha() and line.isprintable() and line[-1] != " " for line in lines)
    return ordinary and "www." not in paragraph and not _MAY_BE_MARKUP.search(paragraph)


def _is_too_complex(text: str) -> bool:
    lines = text.split("\n")
    return (
        len(_MARKS.findall(text)) > _MOST_MARKS
        or text.count("](") > _MOST_MARKS // 6
        or len(lines) * max(line.count("|") for line in lines) > _MOST_CELLS
        or bool(_DEEP.search(text))
    )


@cache
def _converter() -> "Markdown":
    """Loaded on first use: a site of imported records alone never needs it."""
    from portfolio_gen.render.markdown_rules import safe_converter

    return safe_converter()
