"""The kind of work that a pull request's labels state."""

import re
from collections.abc import Iterable

from portfolio_gen.model.fields import Kind

_WORDS: dict[Kind, str] = {
    "feature": "feature, features, feat, new feature, feature request, enhancement",
    "fix": "bug, bugs, fix, fixes, bugfix, bug fix, hotfix, defect, regression",
    "perf": "perf, performance, optimization",
    "refactor": "refactor, refactoring, cleanup",
    "test": "test, tests, testing",
    "docs": "doc, docs, documentation",
    "build": "build, dependencies, deps",
    "ci": "ci",
    "chore": "chore, maintenance",
    "revert": "revert",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split(", ")}
# Not area/test or "needs docs", which say where the work is or what it lacks.
_GROUP = re.compile(r"(?:kind|type|category|changelog|release notes?|pr|[ct]) ")
_EMOJI = re.compile(r"(?<!\w):[a-z_]+:")


def kind_of_labels(labels: Iterable[str]) -> Kind | None:
    """None where they disagree: "bug" with "docs" can be either."""
    kinds = set()
    for label in labels:
        words = " ".join(re.findall(r"[^\W_]+", _EMOJI.sub("", label.lower())))
        group = _GROUP.match(words)
        kinds.add(_KINDS.get(words[group.end() :] if group else words))
    kinds.discard(None)
    return kinds.pop() if len(kinds) == 1 else None
