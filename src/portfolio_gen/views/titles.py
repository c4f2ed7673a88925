"""What a commit's title says, apart from its tags and numbers."""

import re

from portfolio_gen.model.strings import clip

_LONGEST = 140
_TYPES = "feat|feature|fix|bugfix|perf|refactor|tests?|docs?|build|ci|chore|style"
_PREFIXES = re.compile(
    rf"(?:\[[^\]]*\]:? *|[A-Z]{{2,}}-\d+:? +|:\w+: *)*"
    rf"(?:(?i:{_TYPES})(?:\((?P<scope>[^)]*)\))?!?: *|(?P<part>[\w./+-]{{1,40}}): +)?"
)
_VAGUE = re.compile(
    r"^(?:merg(?:e|ed|ing)\b.*\b(?:branch|request|into|develop|master|main|trunk|upstream)|wip)\b"
    r"|^(?:first|initial) (?:commit|import|check-?in)\W*$"
    r"|cherry.?pick|merge.?back|\b(?:develop|staging|upstream)\b.*\b(?:\d{4}|with)"
    r"|^\W*(?:\w+:? )?(?:for )?(?:issue|bug|ticket)? ?#?\d+\W*$",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?: \([#!]\d+\))+$")


def is_vague(title: str) -> bool:
    """About moving commits around, or only a number: it tells a reader nothing of the work."""
    return bool(_VAGUE.search(title))


def bare(title: str) -> tuple[str, str]:
    """A title without its tags, prefix and number; and the part that the prefix named."""
    part = ""
    if (":" in title or title[0] == "[" or title[:2].isupper()) and (m := _PREFIXES.match(title)):
        title, part = title[m.end() :] or title, m["scope"] or m["part"] or ""
    if title[-1] == ")":
        title = _NUMBER.sub("", title)
    return clip(title.rstrip(". ") or title, _LONGEST), part
