"""Titles of routine work. It counts, but it is not the main work of a release or a period."""

import re

# For " " and a title in lower case. It is then tried only where a word starts.
_CHORE = re.compile(
    r"\W(?:(?:mypy|pyright|ruff|flake8|autofix\w*"
    r"|eslint|clippy|pylint|type[ -](?:hint|annotation|check|stub)\w*"
    r"|lock ?files?|pre-commit (?:hook|config)\w* (?:version|update)s?|test coverage|code coverage"
    r"|broken links?|dead links?|flaky|spelling|msrv|code clean ?up|missing annotations)\b"
    r"|(?:bump|update|upgrade|pin|fix)\w* (?:\S+ ){0,2}(?:dependenc(?:y|ies)|deps|requirements)$"
    r"|(?:update|fix)\w* (?:the )?(?:links? to|readme|copyright|change ?log$)"
    r"|(?<=^ )bump\w* \S+ (?:from|to) )"
)
_UPDATES = re.compile(
    r"(?i)(bump|update|pin|copy|copied)\w* |add\w* (missing|forgotten) "
    r"|(br[io]\w+|sync)\w* (the )?(bundled|vendored) |upgrade\w* (dep|.*\d\.\d)"
    r"|.*( is deprecated$|更新$|依存|升[级級为]|尝试)"
)
_ADDS_AROUND_IT = re.compile(
    r"(?i)add\w* (?:\S+ ){0,3}"
    r"(?:tests?|changelog|readme|\w+doc|docstrings|chapter|examples?)\b"
)
_UNFINISHED = re.compile(
    r"\W(?:untested|not yet|far from|but slow|investigat|experiment(?:ing|s)?\b|hack[sy]?\b"
    r"|(?<=^ )try(?:ing)? |idea\b|so far\b|no-op\b|skeleton\b|first (?:stab|shot)|initial commit"
    r"|forgot|overlooked|still (?:look|need)|under construction|initial attempt"
    r"|the following|(?:latest|another) (?:iteration|attempt|try)|straw ?man"
    r"|temporar(?:il)?y (?:dis|fix|work|rem|rev)|my\b|today|final\W*i*$)"
    r"|!!|[:;]-?\)"
)


def is_unfinished(title: str) -> bool:
    """A note on the way, which its author would not choose to be known by."""
    return bool(_UNFINISHED.search(f" {title.lower()}"))


def is_chore(title: str) -> bool:
    return bool(_CHORE.search(f" {title.lower()}"))


def is_update(title: str) -> bool:
    """It may be real work, but its title does not say what changed."""
    return bool(_UPDATES.match(title))


def how_telling(title: str) -> float:
    """What is left of a piece of work's importance, from 0 to 1."""
    if is_unfinished(title):
        return 0.3
    if is_update(title) or is_chore(title) or title.endswith("…") or _ADDS_AROUND_IT.match(title):
        return 0.5
    return (0.4, 0.75, 1)[min(title.count(" "), 2)] if title.isascii() else 1
