"""Titles of routine work. It counts, but it is not the main work of a release or a period."""

import re

_CHORE = re.compile(
    r"\b(?:mypy|pyright|ruff|eslint|clippy|pylint|type[ -](?:hint|annotation|check|stub)\w*"
    r"|lock ?files?|pre-commit (?:hook|config)\w* (?:version|update)s?|(?:test|code) coverage"
    r"|(?:broken|dead) links?|flaky|spelling|code clean ?up)\b"
    r"|\b(?:bump|update|upgrade|pin|fix)\w* (?:\S+ ){0,2}(?:dependenc(?:y|ies)|deps|requirements)$"
    r"|\b(?:update|fix)\w* (?:the )?(?:links? to|readme|copyright|change ?log$)"
    r"|^bump\w* \S+ (?:from|to) ",
    re.IGNORECASE,
)


def is_chore(title: str) -> bool:
    return bool(_CHORE.search(title))
