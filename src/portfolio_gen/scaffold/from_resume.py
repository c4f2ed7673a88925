"""Turns a JSON Resume into a record, and names whatever it leaves behind."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from portfolio_gen.export.resume_fields import SECTIONS, SKILL_GROUPS
from portfolio_gen.model.errors import UserError
from portfolio_gen.scaffold.resume_part import Part, as_list, remaining

_LARGEST = 1 << 20
# Not every section has these in the schema, but people write them anywhere.
_ALSO = {key: key for key in ("location", "url", "summary", "highlights")}
_GROUPS = {name.lower(): field for field, name in SKILL_GROUPS.items()}
_GROUPS["programming languages"] = "languages"


def record_from(file: Path) -> tuple[dict[str, Any], list[str]]:
    """The record's fields, and what was not carried over."""
    document, notes = _read(file), list[str]()
    resume = Part(document, "", notes)
    record = _basics(resume.inner("basics"))
    if "name" not in record:
        raise UserError(f"{file} is not a JSON Resume: it has no name under `basics`")

    def add(part: Part, field: str, *values: Any) -> None:
        items = record.setdefault(field, [])
        for value in values:
            if value and value not in items and part.accepts(field, [value]):
                items.append(value)

    for part, link in _links(resume.inner("basics")):
        add(part, "links", link)
    for part, field, entry in _entries(resume):
        add(part, field, entry)
    for group in resume.each("skills"):
        keywords = as_list(group.take("keywords"))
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
    return record, [*dict.fromkeys(remaining(document, "")), *notes]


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


def _basics(basics: Part) -> dict[str, Any]:
    location = basics.inner("location")
    city = (location.text(key) for key in ("city", "region", "countryCode"))
    found = {
        "name": " ".join(basics.text("name").split()),
        "headline": basics.text("label"),
        "location": basics.text("location") or ", ".join(filter(None, city)),
        "cv_email": basics.text("email").removeprefix("mailto:"),
        "phone": basics.text("phone"),
        "summary": "\n\n".join(as_list(basics.take("summary"))),
    }
    return {
        field: value for field, value in found.items() if value and basics.accepts(field, value)
    }


def _links(basics: Part) -> Iterator[tuple[Part, dict[str, str]]]:
    if url := basics.text("url"):
        yield basics.inner("url"), {"url": url}
    for profile in basics.each("profiles"):
        if url := profile.text("url"):
            profile.take("username")  # The address holds it.
            label = profile.text("network")
            yield profile, {"label": label, "url": url} if label else {"url": url}


def _entries(resume: Part) -> Iterator[tuple[Part, str, dict[str, Any]]]:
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
                entry["highlights"] = as_list(entry["highlights"])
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
