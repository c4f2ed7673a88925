"""Turns a JSON Resume into a record, and names whatever it leaves behind."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from portfolio_gen.export.resume_fields import SECTIONS, SKILL_GROUPS
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.explanations import explain

_LARGEST = 1 << 20
_OLDER_KEYS = {"url": "website", "name": "company", "score": "gpa"}
# Not every section has these in the schema, but people write them anywhere.
_ALSO = {key: key for key in ("location", "url", "summary", "highlights")}
_GROUPS = {name.lower(): field for field, name in SKILL_GROUPS.items()}
_GROUPS["programming languages"] = "languages"


class _Part:
    """A mapping of the résumé. What is taken is removed, so what remains was not carried over."""

    def __init__(self, value: Any, path: str, notes: list[str]) -> None:
        self.values = value if isinstance(value, dict) else {}
        self.path, self.notes = path, notes

    def inner(self, key: str) -> "_Part":
        return _Part(self.values.get(key), f"{self.path}{key}.", self.notes)

    def each(self, key: str) -> list["_Part"]:
        items = self.values.get(key)
        numbered = enumerate(items if isinstance(items, list) else ())
        return [_Part(item, f"{self.path}{key}.{n}.", self.notes) for n, item in numbered]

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
        return ", ".join(_as_list(self.take(key)))

    def accepts(self, field: str, value: Any) -> bool:
        """Whether a record takes this value. An entry loses the fields that are refused."""
        try:
            PersonRecord.model_validate({"name": "?", field: value})
        except ValidationError as failure:
            error = failure.errors()[0]
        else:
            return True
        key = str(error["loc"][2]) if len(error["loc"]) > 2 else ""
        where = f"{self.path}{key}".rstrip(".") or field
        self.notes.append(f"{where}: {explain(error, PersonRecord)}")
        if not key or key not in value[0]:
            return False
        del value[0][key]
        if key == "end" and value[0].pop("start", None):  # Alone, it would mean "until now".
            self.notes.append(f"{self.path}start")
        return bool(value[0]) and self.accepts(field, value)


def record_from(file: Path) -> tuple[dict[str, Any], list[str]]:
    """The record's fields, and what was not carried over."""
    document, notes = _read(file), list[str]()
    resume = _Part(document, "", notes)
    record = _basics(resume.inner("basics"))
    if "name" not in record:
        raise UserError(f"{file} is not a JSON Resume: it has no name under `basics`")

    def add(part: _Part, field: str, *values: Any) -> None:
        items = record.setdefault(field, [])
        for value in values:
            if value and value not in items and part.accepts(field, [value]):
                items.append(value)

    for part, link in _links(resume.inner("basics")):
        add(part, "links", link)
    for part, field, entry in _entries(resume):
        add(part, field, entry)
    for group in resume.each("skills"):
        keywords = _as_list(group.take("keywords"))
        known = _GROUPS.get(str(group.values.get("name")).lower())
        name = group.text("name") if known or not keywords else ""
        add(group, known or "skills", *(keywords or [name]))
    for part in resume.each("languages"):
        language, fluency = part.text("language"), part.text("fluency")
        add(part, "spoken_languages", f"{language} ({fluency})" if fluency else language)
    for part in resume.each("interests"):
        name, more = part.text("name"), part.text("keywords")
        add(part, "interests", f"{name} ({more})" if name and more else name or more)
    record = {
        field: value for field, value in record.items() if value and resume.accepts(field, value)
    }
    for key in ("$schema", "meta"):  # About the file, not about the person.
        document.pop(key, None)
    return record, [*dict.fromkeys(_remaining(document, "")), *notes]


def _read(file: Path) -> dict[str, Any]:
    with file.open("rb") as opened:
        data = opened.read(_LARGEST + 1)
    if len(data) > _LARGEST:
        raise UserError(f"{file} is larger than 1 MiB, which no JSON Resume is")
    try:
        document = json.loads(data, strict=False)
    except json.JSONDecodeError as error:
        cause = f"the JSON on this line is not valid ({error.msg})"
        raise UserError(f"{file}:{error.lineno}: this is not a JSON Resume: {cause}") from None
    except (ValueError, RecursionError):
        raise UserError(f"{file} is not a JSON Resume: it cannot be read as JSON") from None
    return document if isinstance(document, dict) else {}


def _basics(basics: _Part) -> dict[str, Any]:
    location = basics.inner("location")
    city = (location.text(key) for key in ("city", "region", "countryCode"))
    found = {
        "name": " ".join(basics.text("name").split()),
        "headline": basics.text("label"),
        "location": basics.text("location") or ", ".join(filter(None, city)),
        "phone": basics.text("phone"),
        "summary": "\n\n".join(_as_list(basics.take("summary"))),
    }
    return {
        field: value for field, value in found.items() if value and basics.accepts(field, value)
    }


def _links(basics: _Part) -> Iterator[tuple[_Part, dict[str, str]]]:
    if address := basics.text("email"):
        yield basics.inner("email"), {"url": f"mailto:{address.removeprefix('mailto:')}"}
    if url := basics.text("url"):
        yield basics.inner("url"), {"url": url}
    for profile in basics.each("profiles"):
        if url := profile.text("url"):
            profile.take("username")  # The address holds it.
            label = profile.text("network")
            yield profile, {"label": label, "url": url} if label else {"url": url}


def _entries(resume: _Part) -> Iterator[tuple[_Part, str, dict[str, Any]]]:
    for field, (section, keys) in SECTIONS.items():
        for part in resume.each(section):
            is_talk = str(part.values.get("type")).lower() in ("talk", "presentation")
            if section == "projects" and is_talk != (field == "talks"):
                continue
            if is_talk:
                part.take("type")
            entry = {
                name: value
                for name, key in (keys | _ALSO | keys).items()
                if (value := part.take(key))
            }
            if "highlights" in entry:
                entry["highlights"] = _as_list(entry["highlights"])
            if "summary" not in entry:
                other = part.text("description") or part.text("summary")
                entry |= {"summary": other} if other else {}
            if (
                section == "projects"
                and "start" in entry
                and ((is_talk and "end" not in entry) or entry["start"] == entry.get("end"))
            ):
                entry["date"] = entry.pop("start")
                entry.pop("end", None)
            yield part, field, entry


def _remaining(value: Any, path: str, depth: int = 0) -> Iterator[str]:
    """Like work.description, once for all the items that have one."""
    if isinstance(value, dict) and depth < 4:
        for key, item in value.items():
            yield from _remaining(item, f"{path}.{key[:40]}".lstrip("."), depth + 1)
    elif isinstance(value, list) and depth < 4:
        for item in value:
            yield from _remaining(item, path, depth + 1)
    elif value not in (None, "", [], {}):
        yield path


def _as_list(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def _clean(text: str) -> str:
    return printable(text).replace("\r\n", "\n").replace("\r", "\n").strip()
