"""Titles are plain text, but people put names of code in backticks."""

from markupsafe import Markup, escape

from portfolio_gen.text.wording import CODE


def with_code(text: str) -> Markup:
    safe = escape(text)
    return Markup(CODE.sub(r"<code>\2</code>", str(safe))) if "`" in text else safe
