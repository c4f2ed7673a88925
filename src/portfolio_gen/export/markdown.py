"""Users' text in Markdown, where it stays text."""

import re
from collections.abc import Iterable, Sequence

from portfolio_gen.text.wording import CODE

# What CommonMark or GitHub reads as markup: anywhere, at a line's start, or at a heading's end.
_MARKUP = re.compile(
    r"[\\`*\[\]~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[-+>]|^#(?!\w)|(?<= )#(?=#*$)"
)
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)]( |$))")


def text(typed: str) -> str:
    """It shows as what was typed, on one line."""
    return _escaped(" ".join(typed.split()))


def title(typed: str) -> str:
    """The same, but what stands in backticks shows as code."""
    parts = CODE.split(" ".join(typed.split()))
    codes = [f"`{code}`" for code in parts[2::3]]
    plain = [_escaped(part) for part in parts[::3]]
    return "".join(before + code for before, code in zip(plain, [*codes, ""], strict=True))


def link(label: str, url: str) -> str:
    target = url.replace("(", "%28").replace(")", "%29")
    return f"[{text(label)}]({target})" if url else text(label)


def items(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def table(heads: Sequence[str], rows: Iterable[tuple[str, Sequence[int]]]) -> str:
    lines = [["", *heads], ["---", *["---:"] * len(heads)]]
    lines += [[label, *(f"{figure:,}" for figure in figures)] for label, figures in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def _escaped(typed: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", typed).replace("<", "&lt;"))
