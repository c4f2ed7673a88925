"""What sort of change a commit is, and why."""

import re
from collections.abc import Sequence

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.words import names, words
from portfolio_gen.model.fields import Kind

_PREFIX = re.compile(r"(\w+)(?:\([^()]*\))?!?:")
_PREFIXES: dict[str, Kind] = {
    "feat": "feature", "fix": "fix", "perf": "perf", "refactor": "refactor", "test": "test",
    "docs": "docs", "build": "build", "ci": "ci", "chore": "chore", "revert": "revert",
}  # fmt: skip
_WORDS: dict[Kind, frozenset[str]] = {
    "fix": names("fix fixed fixes bug crash incorrect"),
    "perf": names("speed faster optimize"),
    "feature": names("add added adds support implement introduce allow"),
    "refactor": names("refactor rename move simplify remove"),
}


def kind_of(
    title: str, body: str, paths: Sequence[str], added: int, removed: int
) -> tuple[Kind, str | None]:
    if title.startswith("Revert "):
        return "revert", '"revert" in the title'
    if (prefix := _PREFIX.match(title.lower())) and prefix[1] in _PREFIXES:
        return _PREFIXES[prefix[1]], f"{prefix[1]}: prefix"
    purposes = set(map(purpose, paths))
    if len(purposes) == 1 and (only := purposes.pop()) in _PREFIXES:
        return _PREFIXES[only], f"only {only} files"
    for kind, signs in _WORDS.items():
        for word in words(title):
            if word in signs:
                return kind, f'"{word}" in the title'
    return "other", None
