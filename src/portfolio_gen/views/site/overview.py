"""Everyone's summaries in, the figures of all shared pages out."""

from collections.abc import Iterable, Mapping
from heapq import nlargest

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import fold
from portfolio_gen.model.settings import Settings
from portfolio_gen.model.work import Counts
from portfolio_gen.views.person.summary import ContributionSummary, PersonSummary
from portfolio_gen.views.site.organizations import OrganizationView, organization_views, sum_of
from portfolio_gen.views.site.repositories import ImportedCommits, RepositoryView, repository_views
from portfolio_gen.views.site.skills import SkillUse, SkillView, skill_views


class SiteView(Struct):
    people: list[PersonSummary]  # By name.
    latest: list[PersonSummary]
    counts: Counts
    stated: bool
    repositories: list[tuple[RepositoryView, list[ContributionSummary]]]
    organizations: list[tuple[OrganizationView, list[PersonSummary]]]
    skills: list[tuple[SkillView, list[SkillUse]]]


def site_view(
    everyone: Iterable[PersonSummary],
    repositories: Mapping[str, Repository],
    imported: ImportedCommits,
    settings: Settings,
) -> SiteView:
    people = sorted(everyone, key=lambda person: (fold(person.face.name), person.face.id))
    return SiteView(
        people=people,
        latest=nlargest(
            12,
            (person for person in people if person.last_active),
            key=lambda person: person.last_active,
        ),
        counts=sum_of(people),
        stated=any(person.stated for person in people),
        repositories=repository_views(people, repositories, imported),
        organizations=organization_views(people, settings.organizations),
        skills=skill_views(people),
    )
