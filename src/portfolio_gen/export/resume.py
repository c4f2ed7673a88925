"""One person as JSON Resume (jsonresume.org)."""

import json
import re
from typing import Any
from urllib.parse import unquote, urlsplit

from portfolio_gen.export.resume_fields import SECTIONS, SKILL_GROUPS
from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.career import Entry
from portfolio_gen.model.merged import Person
from portfolio_gen.render.markdown import to_text
from portfolio_gen.text import career as words
from portfolio_gen.text.about import about
from portfolio_gen.text.statements import full
from portfolio_gen.text.wording import without_backticks
from portfolio_gen.views.addresses import site_address
from portfolio_gen.views.known_for.statement import ALWAYS
from portfolio_gen.views.person.career import JobView
from portfolio_gen.views.person.career_work import name_of, work_in
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.view import PersonView, person_view
from portfolio_gen.views.prose import Prose

Data = dict[str, Any]
_MOST_KEYWORDS = 8
_MOST_AT_A_JOB = 3


def resume(person: Person, base_url: str | None, email: str | None) -> str:
    view, record = person_view(person), person.record
    document: Data = {"basics": _basics(view, site_address(base_url))}
    document["basics"] |= {"email": email} if email else {}
    for field, (section, keys) in SECTIONS.items():
        kind = {"type": "talk"} if field == "talks" else {}
        document.setdefault(section, [])
        document[section] += [_entry(item, keys) | kind for item in getattr(view.career, field)]
    document["projects"] += [
        {"name": item.title, "description": to_text(item.summary), "url": item.url}
        | {"entity": item.repository, "type": "highlight"}
        for item, _ in person.highlights
    ]
    document["projects"] += [_repository(work, person) for work in view.repositories]
    groups = {
        "languages": [use.name for use in view.languages],
        "skills": [use.name for use in view.skills],
        "roles": list(record.roles),
    }
    document["skills"] = [
        {"name": SKILL_GROUPS[field], "keywords": names} for field, names in groups.items() if names
    ]
    document["languages"] = [
        {"language": name, "fluency": more} for name, more in map(_split, record.spoken_languages)
    ]
    document["interests"] = [
        {"name": name, "keywords": more.split(", ")} for name, more in map(_split, record.interests)
    ]
    return json.dumps(_without_blanks(document), indent=2, ensure_ascii=False) + "\n"


def _basics(view: PersonView, site: str) -> Data:
    def first(scheme: str) -> str | None:
        links = (urlsplit(link.href) for link in view.links)
        return next((unquote(link.path) for link in links if link.scheme == scheme), None)

    face = view.face
    return {
        "name": face.name,
        "label": face.headline,
        "image": site and face.avatar and site + face.avatar,
        "email": first("mailto"),
        "phone": first("tel"),
        "url": site and site + view.folder,
        "summary": (summary := about(view)) and _summary(summary),
        "location": {"city": view.location},
        "profiles": [
            {"network": to.name, "url": to.href}
            for to in view.links
            if not to.href.startswith(("mailto:", "tel:"))
        ],
    }


def _summary(prose: Prose) -> str:
    if prose.source == "model":
        return f"{prose.text} (Model-written, by {prose.model}.)"
    return to_text(prose.text) if prose.source == "written" else without_backticks(prose.text)


def _entry(item: Entry | JobView, keys: dict[str, str]) -> Data:
    entry = item.job if isinstance(item, JobView) else item
    values: Data = {
        field: list(value) if isinstance(value, tuple) else value for field, value in entry
    }
    values["summary"] = to_text(entry.summary)
    values["highlights"] = [to_text(point) for point in entry.highlights]
    if isinstance(item, JobView):
        for work in item.work:
            values["highlights"] += map(full, work.strongest(_MOST_AT_A_JOB))
            if work.size:
                values["highlights"].append(f"{work.name}: {', '.join(words.figures(work))}")
    if "highlights" not in keys:
        values["summary"] = "\n".join(
            (values["summary"], *(f"- {h}" for h in values["highlights"]))
        ).strip()
    # A section has either one date or a period.
    if date := values.get("date"):
        values |= {"start": date, "end": date}
    values["date"] = values["end"] or values["start"]
    return {key: values[field] for field, key in keys.items()}


def _repository(work: ContributionView, person: Person) -> Data:
    own = work.merged
    whole, repository = work_in([own], ALWAYS, person.record.known_for), own.repository
    named = [full(statement, where=False) for statement in whole.known_for]
    roles = {"Author": own.is_authored, "Co-author": own.coauthored, "Reviewer": own.reviewed}
    return {
        "name": name_of(own) or "Private repository",
        "description": repository and to_text(repository.description),
        "url": repository and remote_of(repository.url, repository.forge).url,
        "startDate": whole.first,
        "endDate": whole.last,
        "roles": [role for role, held in roles.items() if held],
        "highlights": [*named, ", ".join(words.figures(whole))],
        "keywords": [use.name for use in (*work.languages[:3], *work.skills)][:_MOST_KEYWORDS],
        "type": "repository",
    }


def _split(text: str) -> tuple[str, str]:
    """ "Swedish (native)" is a name, and more about it."""
    found = re.fullmatch(r"(.+?) \((.+)\)", text)
    return (found[1], found[2]) if found else (text, "")


def _without_blanks(value: Any) -> Any:
    """The schema has no nulls, and themes print a heading for whatever is present."""
    if isinstance(value, dict):
        return {key: kept for key, item in value.items() if (kept := _without_blanks(item))}
    if isinstance(value, list):
        return [kept for item in value if (kept := _without_blanks(item))]
    return value
