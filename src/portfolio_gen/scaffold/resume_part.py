"""Takes values out of a résumé, which may have any shape, and keeps track of what is left."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from portfolio_gen.export.resume_fields import SECTIONS
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.explanations import explain

_OLDER_KEYS = {"url": "website", "name": "company", "score": "gpa"}


class Part:
    """A mapping of the résumé. What is taken is removed, so what remains was not carried over."""

    def __init__(self, value: Any, path: str, notes: list[str]) -> None:
        self.values = value if isinstance(value, dict) else {}
        self.path, self.notes = path, notes

    def inner(self, key: str) -> "Part":
        return Part(self.values.get(key), f"{self.path}{key}.", self.notes)

    def each(self, key: str) -> list["Part"]:
        items = self.values.get(key)
        numbered = enumerate(items if isinstance(items, list) else ())
        return [Part(item, f"{self.path}{key}.{n}.", self.notes) for n, item in numbered]

    def take(self, key: str) -> Any:
        """Text, a list of texts, or None."""
        key = key if key in self.values else _OLDER_KEYS.get(key, key)
        value = self.values.get(key)
        items = value if isinstance(value, list) else [value]
        if not all(type(item) in (str, int, float) for item in items):
            return None
        del self.values[key]
        texts = [text for item in items if (text := _clean(str(item)))]
        return (texts if isinstance(value, list) else "".join(texts)) or None

    def text(self, key: str) -> str:
        return ", ".join(as_list(self.take(key)))

    def accepts(self, field: str, value: Any) -> bool:
        """Whether a record takes this value. An entry loses the fields that are refused."""
        try:
            PersonRecord.model_validate({"name": "?", field: value})
        except ValidationError as failure:
            error = failure.errors()[0]
        else:
            return True
        if error["type"] == "too_long" and len(error["loc"]) == 1:
            del value[(most := error["ctx"]["max_length"]) :]
            self.notes.append(f"{field}: all after the first {most}")
            return self.accepts(field, value)
        key = str(error["loc"][2]) if len(error["loc"]) > 2 else ""
        theirs = SECTIONS[field][1] if field in SECTIONS else {}
        where = f"{self.path}{theirs.get(key, key)}".rstrip(".") or field
        self.notes.append(f"{where}: {explain(error, PersonRecord)}")
        if not key or key not in value[0]:
            return False
        del value[0][key]
        if key == "end" and value[0].pop("start", None):  # Alone, it would mean "until now".
            self.notes.append(f"{self.path}startDate: it needs a valid end")
        return bool(value[0]) and self.accepts(field, value)


def remaining(value: Any, path: str, depth: int = 0) -> Iterator[str]:
    """Like work.description, once for all the items that have one."""
    if isinstance(value, dict) and depth < 4:
        for key, item in value.items():
            yield from remaining(item, f"{path}.{key[:40]}".lstrip("."), depth + 1)
    elif isinstance(value, list) and depth < 4:
        for item in value:
            yield from remaining(item, path, depth + 1)
    elif value not in (None, "", [], {}):
        yield path


def as_list(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def _clean(text: str) -> str:
    return printable(text).replace("\r\n", "\n").replace("\r", "\n").strip()
