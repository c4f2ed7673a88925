"""Who has each skill or language."""

from collections.abc import Sequence

from msgspec import Struct

from portfolio_gen.views.addresses import Ref
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import PersonSummary
from portfolio_gen.views.site.labels import ranked
from portfolio_gen.views.usage import Use


class SkillView(Struct):
    ref: Ref
    is_language: bool
    people: int
    commits: int


class SkillUse(Struct, gc=False, array_like=True):
    """One person's use of a skill."""

    face: PersonLink
    use: Use
    topics: list[str]


def skill_views(everyone: Sequence[PersonSummary]) -> list[tuple[SkillView, list[SkillUse]]]:
    """The most widely held first, each with its most recent users first."""
    members: dict[str, list[SkillUse]] = {}
    languages = {use.href for person in everyone for use in person.languages}
    for person in everyone:
        topics = person.topics
        for use in (*person.languages, *person.skills):
            members.setdefault(use.href, []).append(SkillUse(person.face, use, topics))
    found = []
    for ref, _ in ranked([row.use.name for rows in members.values() for row in rows], "skills"):
        rows = members[ref.href]
        rows.sort(key=lambda row: row.use.last, reverse=True)
        commits = sum([row.use.commits for row in rows])
        found.append((SkillView(ref, ref.href in languages, len(rows), commits), rows))
    return found
