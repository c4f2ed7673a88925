"""Which tags are versions."""

import re

_VERSION = re.compile(
    r"(?P<prefix>.*?[-/@_])??[vVrR]?(?P<numbers>\d{1,8}(?:[._]\d{1,8}){1,3}|(?<=[vV])\d{1,4})"
    r"(?P<early>[-._]?(?i:a|b|c|alpha|beta|rc|pre|preview|dev|next|canary|m)[-._]?[\d.]*)?"
    r"(?:[-._]?(?i:post|final|ga|release|stable|p)\d*)?(?:\+[\w.-]+)?"
)
_NO_RELEASE = re.compile(
    r"(?i)backup|archive|before|after|\bpre[-/_]|\bold\b|te?mp\b|\btest|nightly"
)


def is_version(tag: str) -> bool:
    """Like v1.2, 2.0rc1, release-1.4 and @acme/core@1.0.0."""
    found = len(tag) < 100 and _VERSION.fullmatch(tag)
    return bool(found and not _NO_RELEASE.search(found["prefix"] or ""))
