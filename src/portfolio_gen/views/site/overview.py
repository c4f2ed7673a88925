"""Everyone's summaries in, the figures of all shared pages out."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import fold
from portfolio_gen.model.settings import Settings
from portfolio_gen.model.work import Counts
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import ContributionSummary, PersonSummary
from portfolio_gen.views.site.organizations import (
    Organizations,
    organization_views,
    shares_by_repository,
    sum_of,
)
from portfolio_gen.views.site.participation import Participation
from portfolio_gen.views.site.releases import ReleasedWork, ReleaseView, release_views, with_pages
from portfolio_gen.views.site.repositories import (
    ImportedCommits,
    RepositoryView,
    named_as,
    repository_views,
)
from portfolio_gen.views.site.skills import SkillUse, SkillView, skill_views
from portfolio_gen.views.site.teams import TeamView, team_view

Everyone = Sequence[tuple[PersonSummary, Participation]]


class SiteView(Struct):
    people: list[PersonSummary]  # By name.
    latest: list[PersonSummary]
    counts: Counts
    stated: bool
    repositories: list[tuple[RepositoryView, list[ContributionSummary]]]
    organizations: Organizations
    skills: list[tuple[SkillView, list[SkillUse]]]
    teams: list[TeamView]
    # These two are by the path of a repository.
    releases: dict[str, list[ReleaseView]]
    roles: dict[str, dict[str, list[PersonLink]]]


def site_view(
    summaries: Iterable[PersonSummary],
    repositories: Mapping[str, Repository],
    imported: ImportedCommits,
    settings: Settings,
    participation: Mapping[str, Participation],
) -> SiteView:
    """`participation` is by id."""
    people = sorted(summaries, key=lambda person: person.face.order)
    everyone = [(person, participation[person.face.id]) for person in people]
    affiliated = ((person, own.affiliations) for person, own in everyone)
    organizations = organization_views(affiliated, settings.organizations)
    shown = repository_views(people, repositories, imported, shares_by_repository(organizations))
    return SiteView(
        people=people,
        latest=nlargest(
            12,
            (person for person in people if person.last_active),
            key=lambda person: person.last_active,
        ),
        counts=sum_of(people),
        stated=any(person.stated for person in people),
        repositories=shown,
        organizations=organizations,
        skills=skill_views(people),
        teams=_teams(everyone, settings, [view for view, _ in shown], repositories),
        releases=_releases(everyone, repositories),
        roles=_roles(everyone),
    )


def _teams(
    everyone: Everyone,
    settings: Settings,
    shown: Sequence[RepositoryView],
    known: Mapping[str, Repository],
) -> list[TeamView]:
    members = defaultdict(list)
    for name, work in (pair for _, own in everyone for pair in own.teams.items()):
        members[name].append(work)
    named = {view.path: named_as(view.path, view.ref.name, known) for view in shown}
    teams = sorted(settings.teams.items(), key=lambda item: fold(item[0]))
    return [team_view(name, team, members[name], named) for name, team in teams]


def _releases(everyone: Everyone, known: Mapping[str, Repository]) -> dict[str, list[ReleaseView]]:
    work: dict[str, list[tuple[PersonLink, ReleasedWork]]] = defaultdict(list)
    for person, own in everyone:
        for path, released in own.releases.items():
            work[path].append((person.face, released))
    views = {path: with_pages(known[path], release_views(known[path], work[path])) for path in work}
    # With --author, most releases have nobody who is shown.
    return {path: [view for view in own if view.people] for path, own in views.items()}


def _roles(everyone: Everyone) -> dict[str, dict[str, list[PersonLink]]]:
    found: dict[str, dict[str, list[PersonLink]]] = defaultdict(dict)
    for person, own in everyone:
        for path, roles in own.roles.items():
            for role in roles:
                found[path].setdefault(role, []).append(person.face)
    return {path: dict(sorted(roles.items())) for path, roles in found.items()}
