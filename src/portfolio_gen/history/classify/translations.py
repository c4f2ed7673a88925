"""Whether a commit is a translator's work."""

import re
from collections.abc import Collection
from functools import lru_cache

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
# Quick to look for, and in every path that one of the above matches.
_ANY_SIGN = re.compile(r"l(?:ocale|10n|ang|proj)|i18n|transl|po|xl|ftl|arb|values-|readme|doc")
_MOST_LANGUAGES = 2  # More at once is the upkeep of all of them, or a new string.


def is_translation(paths: Collection[str]) -> bool:
    """Most of its files are in one or two languages other than English."""
    languages = [*filter(None, map(_language, paths))]
    return 2 * len(languages) > len(paths) and len(set(languages)) <= _MOST_LANGUAGES


@lru_cache(maxsize=1 << 18)
def _language(path: str) -> str | None:
    if not _ANY_SIGN.search(path.lower()):
        return None
    found = next(filter(None, (pattern.search(path[-300:]) for pattern in _PATHS)), None)
    return found[1] if found and not found[1].startswith("en") else None
