"""Everyone's cards in, the figures of all shared pages out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest

from msgspec import Struct, structs

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import fold
from portfolio_gen.model.narration import ModelSummary
from portfolio_gen.model.repository import Tally
from portfolio_gen.model.strings import clip
from portfolio_gen.model.work import Counts
from portfolio_gen.text.wording import plural
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, label_ref
from portfolio_gen.views.person.card import PersonSummary, Stint, Update
from portfolio_gen.views.person.faces import PersonLink
from portfolio_gen.views.site.repositories import (
    RepositoryView,
    Row,
    ranked,
    reconciled,
    repository_of,
)
from portfolio_gen.views.usage import Use

_FEED_ENTRIES = 50


class Skill(Struct):
    ref: Ref
    is_language: bool
    people: int
    commits: int


class Organization(Struct):
    ref: Ref
    people: int
    counts: Counts
    repositories: list[tuple[Ref, int]]  # Each with how many of its people work there.
    languages: list[Use]


class Site(Struct):
    people: list[Row]  # By name.
    latest: list[Row]
    counts: Counts
    repositories: list[tuple[RepositoryView, list[Row]]]
    organizations: list[tuple[Organization, list[Row]]]
    skills: list[tuple[Skill, list[Row]]]
    updates: list[tuple[PersonLink, Update]]


class Imports(Struct):
    """By repository: import's tally, and what the build made of its commits."""

    tallies: Mapping[str, Tally]
    counted: Mapping[str, int]
    duplicates: Mapping[str, int]


def site_of(
    cards: Sequence[PersonSummary],
    places: Mapping[str, Repository],
    stories: Mapping[str, ModelSummary],
    imports: Imports,
) -> Site:
    cards = sorted(cards, key=lambda card: (fold(card.face.name), card.face.id))
    rows = {card.face.id: _row(card) for card in cards}
    latest = nlargest(12, cards, key=lambda card: card.last_active)
    updates = ((card.face, update) for card in cards for update in card.updates)
    return Site(
        people=list(rows.values()),
        latest=[rows[card.face.id] for card in latest],
        counts=_sum(cards),
        repositories=_repositories(cards, places, stories, imports),
        organizations=_organizations(cards, rows),
        skills=_skills(cards, rows),
        updates=nlargest(_FEED_ENTRIES, updates, key=lambda pair: pair[1].date),
    )


def _row(card: PersonSummary) -> Row:
    face, totals = card.face, card.totals
    known_for = ", ".join(use.name for use in (card.languages or card.skills)[:3])
    figures = plural(totals.commits, "commit") if totals.commits else ""
    if not figures and totals.contributions:
        figures = plural(totals.contributions, "contribution")
    detail = clip(face.headline, 120) or " · ".join(filter(None, (face.organization, known_for)))
    return Row(face, detail, figures, card.span)


def _sum(cards: Sequence[PersonSummary]) -> Counts:
    totals = (card.totals for card in cards)
    return Counts.sum(Counts(t.commits, t.features, t.bugs, t.lines) for t in totals)


def _repositories(
    cards: Sequence[PersonSummary],
    places: Mapping[str, Repository],
    stories: Mapping[str, ModelSummary],
    imports: Imports,
) -> list[tuple[RepositoryView, list[Row]]]:
    members: dict[str, list[tuple[PersonSummary, Stint]]] = {
        path: [] for path in imports.tallies if places[path].visibility == "public"
    }
    for card in cards:
        for stint in card.stints:
            members.setdefault(stint.path, []).append((card, stint))
    found = []
    for path, own in sorted(members.items()):
        place = places.get(path) or Repository(path, "")
        if not place.name:
            name = Counter(stint.ref.name for _, stint in own).most_common(1)[0][0]
            place = structs.replace(place, name=name)
        repository, rows = repository_of(place, own, stories.get(path))
        if tally := imports.tallies.get(path):
            counted, duplicates = imports.counted.get(path, 0), imports.duplicates.get(path, 0)
            repository.reconciliation = reconciled(
                tally, repository.counts.commits, counted, duplicates
            )
        found.append((repository, rows))
    return found


def _organizations(
    cards: Sequence[PersonSummary], rows: Mapping[str, Row]
) -> list[tuple[Organization, list[Row]]]:
    members: dict[str, list[PersonSummary]] = {}
    for card in cards:
        if name := card.face.organization:
            members.setdefault(label_ref("organizations", name).href, []).append(card)
    found = []
    for ref, _ in ranked([card.face.organization for card in cards], "organizations"):
        own = members[ref.href]
        stints = [stint for card in own for stint in card.stints]
        refs = {stint.path: stint.ref for stint in stints}
        places = Counter(stint.path for stint in stints).most_common(24)
        languages = usage.combined(use for card in own for use in card.languages)
        repositories = [(refs[path], people) for path, people in places]
        organization = Organization(ref, len(own), _sum(own), repositories, languages)
        found.append((organization, [rows[card.face.id] for card in own]))
    return found


def _skills(
    cards: Sequence[PersonSummary], rows: Mapping[str, Row]
) -> list[tuple[Skill, list[Row]]]:
    members: dict[str, list[tuple[Row, Use]]] = {}
    languages = {use.href for card in cards for use in card.languages}
    for card in cards:
        row = rows[card.face.id]
        for use in (*card.languages, *card.skills):
            members.setdefault(use.href, []).append((row, use))
    found = []
    for ref, _ in ranked([use.name for own in members.values() for _, use in own], "skills"):
        own = members[ref.href]
        skill = Skill(ref, ref.href in languages, len(own), sum([use.commits for _, use in own]))
        people = [
            Row(row.face, row.detail, plural(n, "commit") if (n := use.commits) else "Listed", "")
            for row, use in own
        ]
        found.append((skill, people))
    return found
