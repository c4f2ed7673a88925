"""The day on which a commit was written."""

import re
from datetime import date

_STAMP = re.compile(r"(\d{1,11}) (?:([+-])(0\d|1[0-4])([0-5]\d)$)?")
# Days are ordinals. The limits are fixed: today's date must not change a record.
_EPOCH, _EARLIEST, _LATEST = (date(year, 1, 1).toordinal() for year in (1970, 1971, 2099))
_UNSET_UNTIL = date(1981, 1, 1).toordinal()  # Some clocks start at 1980.
_FAR_AHEAD = 3 * 365


def day_of(authored: str, committed: str) -> str:
    """The author's own calendar day, else the committer's. Empty where neither can be true."""
    day = _day(authored)
    other = day if committed == authored else _day(committed)
    if other and (not day or day < _UNSET_UNTIL <= other or day - other > _FAR_AHEAD):
        day = other
    return date.fromordinal(day).isoformat() if day else ""


def days_between(one: str, other: str) -> int:
    """0 where a day is not known."""
    return abs((date.fromisoformat(one) - date.fromisoformat(other)).days) if one and other else 0


def _day(stamp: str) -> int | None:
    """From git's `seconds +hhmm`. A broken zone is taken for UTC."""
    if not (found := _STAMP.match(stamp)):
        return None
    seconds, sign, hours, minutes = found.groups()
    offset = int(hours) * 3600 + int(minutes) * 60 if sign else 0
    day = _EPOCH + (int(seconds) + (-offset if sign == "-" else offset)) // 86400
    return day if _EARLIEST <= day < _LATEST else None
