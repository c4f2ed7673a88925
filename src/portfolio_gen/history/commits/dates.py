"""The day on which a commit was written."""

import re
from datetime import date, timedelta

_STAMP = re.compile(r"(\d{1,11}) (?:([+-])(0\d|1[0-4])([0-5]\d)$)?")
_EPOCH = date(1970, 1, 1)
# An unset clock says 1970 or 1980. The limits are fixed: today's date must not change a record.
_EARLIEST, _LATEST = date(1971, 1, 1), date(2099, 12, 30)
_UNSET_UNTIL = date(1981, 1, 1)
_FAR_AHEAD = timedelta(days=3 * 365)


def day_of(authored: str, committed: str) -> str:
    """The author's own calendar day, else the committer's. Empty where neither can be true."""
    day, other = _day(authored), _day(committed)
    if other and (not day or day < _UNSET_UNTIL <= other or day - other > _FAR_AHEAD):
        day = other
    return day.isoformat() if day else ""


def _day(stamp: str) -> date | None:
    """From git's `seconds +hhmm`. A broken zone is taken for UTC."""
    if not (found := _STAMP.match(stamp)):
        return None
    offset = int(found[3]) * 3600 + int(found[4]) * 60 if found[2] else 0
    seconds = int(found[1]) + (-offset if found[2] == "-" else offset)
    day = _EPOCH + timedelta(seconds // 86400)
    return day if _EARLIEST <= day <= _LATEST else None
