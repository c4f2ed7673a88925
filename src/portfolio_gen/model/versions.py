"""Which tags are versions, and their order."""

import re
from typing import NamedTuple

_VERSION = re.compile(
    r"(?P<prefix>.*?[-/@_])??[vVrR]?(?P<numbers>\d{1,8}(?:[._]\d{1,8}){1,3}|(?<=[vV])\d{1,4})"
    r"(?P<early>[-._]?(?i:a|b|c|alpha|beta|rc|pre|preview|dev|next|canary|m)[-._]?[\d.]*)?"
    r"(?:[-._]?(?i:post|final|ga|release|stable|p)(?P<post>\d*))?(?:\+[\w.-]+)?"
)
_NO_RELEASE = re.compile(
    r"(?i)backup|archive|before|after|\bpre[-/_]|\bold\b|te?mp\b|\btest|nightly"
)
_NO_PACKAGE = re.compile(r"(?:^|[-/_])(?:releases?|rel|versions?|ver|tags?|v)$")
_STAGES = {"dev": 0, "canary": 0, "next": 0, "a": 1, "alpha": 1, "m": 1, "b": 2, "beta": 2}
_CANDIDATE, _FINAL = 3, 4


class VersionName(NamedTuple):
    package: str  # The prefix, in lower case. Empty for the whole project.
    numbers: tuple[int, ...]
    stage: tuple[int, ...]

    @property
    def early(self) -> bool:
        return self.stage[0] < _FINAL

    @property
    def order(self) -> tuple[str, tuple[int, ...], tuple[int, ...]]:
        """1.0rc1, 1.0, 1.0.post1, 1.9, 1.10. It is the same for 1.0 and 1.0.0."""
        return self.package, (*self.numbers, 0, 0, 0)[:4], self.stage


def parse_version(tag: str, project: str = "") -> VersionName | None:
    """Like v1.2, 2.0rc1, release-1.4 and @acme/core@1.0.0. The project's own name is no package."""
    found = len(tag) < 100 and _VERSION.fullmatch(tag)
    if not found or _NO_RELEASE.search(prefix := found["prefix"] or ""):
        return None
    package = _NO_PACKAGE.sub("", prefix[:-1].lower())
    stage = _FINAL, *_numbers(found["post"] or "")
    if early := found["early"]:
        stage = _STAGES.get(early.strip("-._0123456789").lower(), _CANDIDATE), *_numbers(early)
    return VersionName(
        "" if package == project.lower() else package, _numbers(found["numbers"]), stage
    )


def is_version(tag: str) -> bool:
    return parse_version(tag) is not None


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))
