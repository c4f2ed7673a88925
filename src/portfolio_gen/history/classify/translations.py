"""Whether a commit is a translator's work."""

import re
from collections.abc import Sequence

_LOCALE = r"([a-z]{2}(?:[-_][A-Za-z]{2,4})?)"
_NO_LANGUAGE = "js|ts|go|py|rb|rs|ui|db|io|v\\d"
_PATHS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:^|/)(?:locales?|i18n|l10n|translations?|langs?|po)/(?:[^/]+/)?(?!(?:{_NO_LANGUAGE})/)"
        rf"{_LOCALE}(?:/|\.\w+$)",
        rf"(?:^|[/_.]){_LOCALE}\.(?:po|xlf|xliff|ftl|arb)$",
        rf"(?:^|/)values-{_LOCALE}/strings\.xml$",
        rf"(?:^|/){_LOCALE}\.lproj/",
        rf"(?:^|/)(?i:readme)[._-](?!(?:{_NO_LANGUAGE})\.){_LOCALE}\.(?:md|rst)$",
        r"^docs?/(?:[^/]+/)?([a-z]{2}[-_][A-Z]{2}|zh|ja|ko|fr|de|es|pt|ru|tr|uk|vi)/",
    )
]
_MOST_LANGUAGES = 2  # More at once is the upkeep of all of them, or a new string.


def is_translation(paths: Sequence[str]) -> bool:
    """Most of its files are in one or two languages other than English."""
    languages, needed = set(), len(paths) // 2 + 1
    for number, path in enumerate(paths):
        found = next(filter(None, (pattern.search(path[-300:]) for pattern in _PATHS)), None)
        if found and not found[1].startswith("en"):
            languages.add(found[1])
            needed -= 1
        elif needed > len(paths) - number - 1:
            return False
    return needed <= 0 and len(languages) <= _MOST_LANGUAGES
