"""One row for each developer and counted commit. Rows become text in the workers."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct, json, structs

from portfolio_gen.model.employment import is_between
from portfolio_gen.model.merged import Person

_FORMULA_STARTS = tuple("=+-@\t\r")


class Row(Struct):
    developer: str
    role: str
    repository: str
    sha: str
    date: str
    title: str
    kind: str
    added: int
    removed: int
    languages: tuple[str, ...]
    ai: bool
    reverted: bool
    organization: str | None
    release: str | None


class Choice(NamedTuple):
    since: str | None
    until: str | None
    team: str | None


def json_rows(person: Person, choice: Choice) -> str:
    return b",\n".join(map(json.encode, _rows(choice, person))).decode()


def json_table(parts: Iterable[str]) -> Iterator[str]:
    yield "["
    for number, part in enumerate(filter(None, parts)):
        yield f"{',' if number else ''}\n{part}"
    yield "\n]\n"


def csv_rows(person: Person, choice: Choice) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, structs.astuple(row)) for row in _rows(choice, person))
    return text.getvalue()


def csv_table(parts: Iterable[str]) -> Iterator[str]:
    yield "\ufeff"  # Without it, Excel does not read the file as UTF-8.
    yield ",".join(Row.__struct_fields__) + "\r\n"
    yield from parts


def _rows(choice: Choice, person: Person) -> list[Row]:
    times = None if choice.team is None else person.times_in(choice.team)
    rows = [
        Row(
            *(person.id, c.role, own.repository.name, c.sha, c.date, c.title, c.kind),
            *(c.added, c.removed, c.languages, c.ai, c.reverted, c.organization, c.release),
        )
        for own in person.work
        if own.repository
        for c in (*own.commits, *own.assists)
        if c.role != "reviewer" and is_between(c.date, choice.since, choice.until)
        if times is None or any(time.covers(c.date) for time in times)
    ]
    return sorted(rows, key=lambda row: row.date)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        value = "; ".join(value)
    # A spreadsheet would run it; with the apostrophe it shows it.
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
