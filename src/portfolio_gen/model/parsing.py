"""Values as people type them, turned into their one clean form or refused with advice."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from difflib import get_close_matches
from urllib.parse import quote, urlsplit

MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
FIRST_YEAR, LAST_YEAR = 1950, 2099
MOST_PAGES = 20
_NOW = ("now", "present", "current", "today", "ongoing")
_CLOCK = re.compile(
    r"[T ,]+\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([AP]M)? ?(Z|UTC|[+-]\d\d?:?\d*)?$", re.I
)
_YES_NO = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message: the nearest known word, if one is near."""
    close = get_close_matches(word[:100].lower(), list(known), n=1)
    return f"; did you mean {close[0]}?" if close else ""


def choice(words: Iterable[str], **synonyms: str) -> Callable[[str], str]:
    known = {word: word for word in words}

    def parse(text: str) -> str:
        word = re.sub(r"[\s_-]", "", text.lower())
        if found := known.get(word) or synonyms.get(word):
            return found
        raise ValueError(f"{text!r} is not one of {', '.join(known)}{suggestion(word, known)}")

    return parse


def flag(text: str) -> bool:
    if (value := _YES_NO.get(text.lower())) is None:
        raise ValueError(f"{text!r} is neither true nor false; write one of those")
    return value


def count(text: str) -> int:
    if re.fullmatch(r"\+?(\d{1,12}|\d{1,3}([,_'’\s]\d{3}){1,3})(\.00?)?", text):
        return int(re.sub(r"\D", "", text.partition(".")[0]))
    raise ValueError(f"{text!r} is not a whole number from 0 up; write it like 2432")


def score(text: str) -> float:
    if found := re.fullmatch(r"(\d{1,3}(?:\.\d+|,\d\d?)?)\s*(%|/ ?100)?", text):
        value = float(found[1].replace(",", "."))
        if value <= 100:
            return value
    raise ValueError(f"{text!r} is not a score; write a number from 0 to 100")


def month(text: str) -> str:
    """YYYY-MM."""
    match _date_parts(text):
        # Spreadsheets turn a month into its first day.
        case [year, number] | [year, number, "1" | "01"] if year.isdecimal() and len(year) == 4:
            pass
        case [number, year] if len(year) == 4:
            pass
        case _:
            year = number = "0"
    try:
        found = date(int(year), _month_number(number), 1)
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is not a month; write it like 2025-09") from None
    return found.isoformat()[:7]


def day(text: str) -> str:
    """YYYY-MM-DD."""
    with suppress(ValueError):
        if date.fromisoformat(text).isoformat() == text:
            return text
    match _date_parts(text):
        case [year, number, of_month] if len(year) == 4 and year.isdigit():
            pass
        case [first, second, year] if len(year) == 4:
            number, of_month = _month_and_day(first, second, text)
        case _:
            raise ValueError(f"{text!r} is not a date; write it like 2025-09-03")
    try:
        found = date(int(year), _month_number(number), int(of_month))
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is not in the calendar; write a date like 2025-09-03") from None
    return found.isoformat()


def year_month_or_day(text: str) -> str:
    """YYYY, YYYY-MM or YYYY-MM-DD: as exact as it was written."""
    parts = _date_parts(re.sub(r"[年月日년월일]", " ", text))
    if len(parts) == 1 and re.fullmatch(r"[0-9]{4}", parts[0]):
        found = parts[0]
    elif len(parts) == 3:
        found = day(text if text.isascii() else "-".join(parts))
    else:
        try:
            found = month(" ".join(parts))
        except ValueError:
            advice = "write 2022, 2022-03 or 2022-03-14, and a period as `start` and `end`"
            raise ValueError(f"{text!r} is not a year, a month or a day; {advice}") from None
    return of_work(str)(found)


def date_or_now(text: str) -> str | None:
    return None if text.lower() in _NOW else year_month_or_day(text)


def pages(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_PAGES):
        raise ValueError(f"{text!r} is not a number of pages; write one from 1 to {MOST_PAGES}")
    return int(text)


def of_work(read: Callable[[str], str]) -> Callable[[str], str]:
    """A month or a day in which work was done, so that a mistyped year is caught."""

    def parse(text: str) -> str:
        if not FIRST_YEAR <= int((found := read(text))[:4]) <= LAST_YEAR:
            raise ValueError(f"{text!r} is not from {FIRST_YEAR} to {LAST_YEAR}; correct the year")
        return found

    return parse


def _date_parts(text: str) -> list[str]:
    bare = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", _CLOCK.sub("", text[:60]))
    return re.findall(r"[^\s/.,-]+", bare)


def _month_and_day(first: str, second: str, text: str) -> tuple[str, str]:
    if not (first.isdecimal() and second.isdecimal()):
        return (second, first) if first.isdecimal() else (first, second)
    low, high = sorted((int(first), int(second)))
    if low != high and high <= 12:
        raise ValueError(f"{text!r} is ambiguous: day or month first? Write it like 2025-09-03")
    return str(low), str(high)


def _month_number(word: str) -> int:
    for number, name in enumerate(MONTH_NAMES, 1):
        if len(word) >= 3 and name.startswith(word.title()):
            return number
    return int(word)


def repository(text: str) -> str:
    if "://" in text or "@" in text:
        raise ValueError("this is an address; write the repository's name, like acme/engine")
    parts = [part.strip() for part in text.split("/")]
    if {"", ".", ".."} & set(parts) or "\\" in text or len(text) > 200:
        raise ValueError(
            f"{text!r} is not a repository's name; write it like acme/engine, "
            "in at most 200 characters and with no empty, '.' or '..' part"
        )
    return "/".join(parts)


def url(text: str) -> str:
    """A web address that is safe to publish. Messages never repeat it: it may hold a token."""
    if re.match(r"[\w-]+(\.[\w-]+)+(/|$)", text):
        text = f"https://{text}"
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if (
        parts.scheme not in ("http", "https")
        or not parts.hostname
        or re.search(r"[\s\\]", parts[1])
    ):
        raise ValueError("this is not a web address; write one that starts with https://")
    if "@" in parts.netloc:
        raise ValueError("this address holds a user name or token; remove it, up to the @")
    return quote(text, safe="%/:?#[]@!$&()*+,;=~")


def link(text: str) -> str:
    """A web address, or a mail address or phone number that its owner chose to publish."""
    scheme, _, rest = text.partition(":")
    if scheme.lower() == "tel":
        if not re.fullmatch(r" ?\+?[ ().-]*\d[\d ().-]{2,30}(;ext=\d+)?", rest):
            raise ValueError("this is not a phone number; write it like tel:+1-555-0100")
        return f"tel:{'-'.join(rest.split())}"
    if scheme.lower() == "mailto":
        if not re.fullmatch(r" ?[\w.+'-]+@[\w.-]+(\?\w+=.*)?", rest):
            raise ValueError("this is not a mail address; write it like mailto:ann@acme.example")
        return f"mailto:{quote(rest.strip(), safe='%@+?&=,')}"
    return url(text)


def colour(text: str) -> str:
    """#rrggbb."""
    if not (found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.lower())):
        raise ValueError(f'{text!r} is not a colour; write it in quotes, like "#4f46e5"')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(c * 2 for c in found[1]))


def address(text: str) -> str:
    """A mail address, also out of `Name <address>`."""
    if not (found := re.fullmatch(r"(?:[^<>]*<)?([^\s<>@]+@[^\s<>@]+)>?", text)):
        raise ValueError(f"{text!r} is not a mail address; write it like ann@acme.example")
    return found[1].lower()
