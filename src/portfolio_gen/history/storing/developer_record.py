"""One person's work in one repository, as a developer record."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from msgspec import structs

from portfolio_gen.history.classify.skills import Skills
from portfolio_gen.history.commits.messages import without_number
from portfolio_gen.history.counting import Credit
from portfolio_gen.history.storing.contributors import Contributor
from portfolio_gen.identity.domains import organization_of
from portfolio_gen.model.person import Commit, PersonRecord
from portfolio_gen.model.work import counts_by_month, pieces

Fields = dict[str, Any]


def developer_record(contributor: Contributor, skills: Skills) -> PersonRecord:
    credits = sorted(contributor.credits, key=lambda credit: credit.change.date)
    fields: Fields = {"name": contributor.name}
    if contributor.private:
        # Not even the organization: its domain would say whose repository this is.
        months = _figures(credits)
    else:
        months = _listed(credits, contributor.languages, skills)
        organizations = filter(None, map(organization_of, contributor.addresses))
        fields |= {"handle": contributor.handle, "organization": next(organizations, None)}
    contribution = {"repository": contributor.repository, "months": months}
    return PersonRecord.model_validate(fields | {"contributions": [contribution]})


def _figures(credits: list[Credit]) -> list[Fields]:
    commits = [Commit(**_entry(credit)) for credit in credits]
    counts = counts_by_month(pieces(commits))
    return [
        {
            "month": month,
            "totals": structs.asdict(counts[month]),
            "keys": sorted(commit.key or "" for commit in own),
        }
        for month, own in groupby(commits, key=lambda commit: commit.date[:7])
    ]


def _listed(
    credits: list[Credit], languages: Mapping[str, str | None], skills: Skills
) -> list[Fields]:
    entries = [_entry(credit) for credit in credits]
    # Languages, skills and evidence come only from what the person authored.
    own = [(e, c.change) for e, c in zip(entries, credits, strict=True) if c.role == "author"]
    shown = skills.for_person([(change.title, list(change.files)) for _, change in own])
    for (entry, change), names in zip(own, shown, strict=True):
        entry.update(why=change.why, skills=names, components=change.areas, tests=change.tests)
        entry.update(_languages(change.files, languages))
    return [
        {"month": month, "commits": list(commits)}
        for month, commits in groupby(entries, key=lambda entry: entry["date"][:7])
    ]


def _entry(credit: Credit) -> Fields:
    change, request = credit.change, credit.request
    entry: Fields = {
        "sha": change.sha,
        "date": change.date,
        "title": change.title,
        "kind": change.kind,
        "added": change.added,
        "removed": change.removed,
        "key": change.key,
    }
    if credit.role != "author":
        entry["role"] = credit.role
    if request:
        entry["work"] = request.work
        if request.title and request.title != without_number(change.title):
            entry["work_title"] = request.title
    flags = {"ai": change.ai, "reverted": change.reverted, "shared": credit.shared}
    return entry | {name: True for name, value in flags.items() if value}


def _languages(files: Mapping[str, int], languages: Mapping[str, str | None]) -> Fields:
    lines: dict[str, int] = defaultdict(int)
    for path, count in files.items():
        if language := languages[path]:
            lines[language] += count
    ranked = dict(sorted(lines.items(), key=lambda item: (-item[1], item[0])))
    total = sum(files.values())
    even = all(count * len(ranked) == total for count in ranked.values())
    return {"languages": tuple(ranked), "language_lines": None if even else ranked}
