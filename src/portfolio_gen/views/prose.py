"""A summary that a person or a model wrote. Where there is none, text/ states the facts."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from portfolio_gen.model.narration import ModelSummary, MonthSummary


class Citation(Struct, gc=False):
    sha: str
    url: str  # On the forge, if its address is known.
    href: str = ""  # Otherwise, the page that lists the commit.


class Prose(Struct, gc=False):
    source: Literal["written", "model", "facts"]
    text: str  # Markdown if written, otherwise plain.
    model: str = ""
    statements: list[tuple[str, list[Citation]]] = []


def model_prose(
    summary: ModelSummary | MonthSummary | None, cited: Mapping[str, Citation]
) -> Prose | None:
    if not (summary and summary.statements):
        return None
    if not all(sha in cited for statement in summary.statements for sha in statement.commits):
        return None
    statements = [(s.text, [cited[sha] for sha in s.commits]) for s in summary.statements]
    return Prose("model", " ".join(s.text for s in summary.statements), summary.model, statements)
