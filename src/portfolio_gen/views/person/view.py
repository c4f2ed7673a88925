"""Everything that a person's pages show."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from msgspec import Struct

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Person, Repository
from portfolio_gen.model.page import SECTIONS, Section
from portfolio_gen.model.person import Link, PersonRecord
from portfolio_gen.model.strings import clip, printable
from portfolio_gen.model.work import Counts
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, label_ref, url
from portfolio_gen.views.dates import Span, span_of
from portfolio_gen.views.known_for.pages import (
    add_work_of_years,
    link_statements,
    main_work,
    tag_components,
)
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.career import CareerView, career_of
from portfolio_gen.views.person.components import Timeline, timeline_of
from portfolio_gen.views.person.contribution import ContributionView, contribution_view
from portfolio_gen.views.person.filters import Filters, filters_of, skill_key
from portfolio_gen.views.person.highlights import HighlightView, highlight_view
from portfolio_gen.views.person.history import MonthView, months_of
from portfolio_gen.views.person.importance import Change
from portfolio_gen.views.person.link import PersonLink, person_link
from portfolio_gen.views.person.quality import Dimension, dimensions_of
from portfolio_gen.views.person.years import Year, split_by_year
from portfolio_gen.views.prose import Citation, Prose, model_prose
from portfolio_gen.views.usage import Use


class Figures(Struct):
    commits: int
    coauthored: int
    reviewed: int
    features: int
    bugs: int
    feature_share: float | None
    lines: int
    months: int
    repositories: int
    merged: int = 0
    releases: int = 0
    issues: int = 0

    @property
    def contributions(self) -> int:
        return self.commits + self.coauthored + self.reviewed


class PersonView(Struct):
    """A name that is not listed here, such as `location`, is read from the published record."""

    record: PersonRecord
    face: PersonLink
    folder: str
    organization: Ref | None
    links: list[Ref]
    summary: Prose | None
    totals: Figures
    span: Span
    known_for: list[Statement]
    main_changes: list[Change]  # Two or three pieces of work to name, whether or not they matter.
    timeline: Timeline | None
    highlights: list[HighlightView]
    repositories: list[ContributionView]
    languages: list[Use]
    skills: list[Use]
    model_skills: list[tuple[str, list[Citation]]]
    model: str
    quality: list[Dimension]
    days: dict[str, int]
    undated: dict[str, int]  # By month: commits that are private or stated, and so have no day.
    filters: Filters
    months: list[MonthView]  # All of them, the newest first.
    recent: list[MonthView]  # Those on the person's own page.
    years: list[Year]  # Empty if that page holds them all.
    career: CareerView
    sections: Sequence[Section]  # Those of the page, in their order.
    released_in: list[str]  # Repositories whose releases have their work, from any branch.
    share_image: str = ""  # An href, if the build draws one for this person.

    def __getattr__(self, name: str) -> Any:
        if name not in PersonRecord.model_fields:
            raise AttributeError(name)
        return getattr(self.record, name)


def person_view(person: Person) -> PersonView:
    record, folder = person.record, url("developers", person.id, "")
    work = sorted(map(contribution_view, person.work), key=lambda e: -e.merged.counts.commits)
    known_for, main_changes = main_work(work, record.known_for)
    timeline = timeline_of(own for each in work for own in each.components.values())
    linked = tag_components(work, known_for, timeline)
    months = months_of(each.months for each in work)
    sections = list(dict.fromkeys(record.sections)) or _usual_sections(record, months)
    # Figures and statements lead to their commits even where the page has no history.
    recent, years = split_by_year(months, always="history" not in sections)
    add_work_of_years(years, person.work, record.known_for)
    hrefs = {month.key: folder + month.href for month in months}

    def cite(repository: Repository, commit: Commit) -> Citation:
        remote = remote_of(repository.url, repository.forge)
        return Citation(commit.sha, remote.commit(commit.sha), hrefs[commit.date[:7]])

    languages, skills = _languages_and_skills(record, work)
    uses = {skill_key(use.name): use for use in (*languages, *skills)}
    names = {key: use.name for key, use in uses.items()} | {own.key: own.name for own in linked}
    filters = filters_of(months, years, names)
    for component in linked:
        component.href = folder + filters.hrefs[component.key]
    link_statements(known_for, {key: folder + href for key, href in filters.hrefs.items()}, hrefs)
    for key, use in uses.items():
        if key in filters.hrefs:
            use.last, use.commits_href = filters.last[key], folder + filters.hrefs[key]
    commits = [commit for own in person.work for commit in own.commits]
    summary = Prose("written", record.summary) if record.summary else None
    model_skills = []
    if story := person.story:
        cited = {
            c.sha: cite(o.repository, c) for o in person.work if o.repository for c in o.commits
        }
        summary = summary or model_prose(story, cited)
        known = {use.href for use in (*languages, *skills)}
        model_skills = [
            (skill.text, [cited[sha] for sha in skill.commits])
            for skill in story.skills
            if label_ref("skills", skill.text).href not in known
            and all(sha in cited for sha in skill.commits)
        ]
    employer = person.organization
    return PersonView(
        record=record,
        face=person_link(person),
        folder=folder,
        organization=label_ref("organizations", employer) if employer else None,
        links=[_link(link) for link in record.links],
        summary=summary,
        totals=_totals(person),
        span=span_of(hrefs),
        known_for=known_for,
        main_changes=main_changes,
        timeline=timeline,
        highlights=[
            highlight_view(highlight, found, [cite(*pair) for pair in found], person.work)
            for highlight, found in person.highlights
        ],
        repositories=work,
        languages=languages,
        skills=skills,
        model_skills=model_skills,
        model=story.model if story else "",
        quality=dimensions_of(person, commits, filters.hrefs),
        days=dict(sorted(Counter([commit.date for commit in commits]).items())),
        undated=_undated(months),
        filters=filters,
        months=months,
        recent=recent,
        years=years,
        career=career_of(person),
        sections=sections,
        released_in=[each.repository for each in person.credits if each.releases],
    )


def _usual_sections(record: PersonRecord, months: list[MonthView]) -> list[Section]:
    sections = list(SECTIONS)
    if record.summary:  # The owner's own words come first.
        sections.remove("about")
        sections.insert(0, "about")
    if len(months) <= 2:  # They say more as a list than as a chart.
        sections.remove("history")
        sections.insert(sections.index("components"), "history")
    if sum(month.counts.commits for month in months) == 1:
        sections.remove("activity")
    return sections


def _totals(person: Person) -> Figures:
    counts = Counts.sum(own.counts for own in person.work)
    return Figures(
        commits=counts.commits,
        coauthored=sum(own.coauthored for own in person.work),
        reviewed=sum(own.reviewed for own in person.work),
        features=counts.features,
        bugs=counts.bugs,
        feature_share=counts.feature_share,
        lines=counts.lines,
        months=len({month for own in person.work for month in own.months}),
        repositories=sum(own.is_authored for own in person.work),
        merged=sum(len(own.merges) for own in person.work),
        releases=sum(len(own.releases) for own in person.work),
        issues=sum(len(own.issues) for own in person.work),
    )


def _undated(months: list[MonthView]) -> dict[str, int]:
    undated = Counter[str]()
    for month in months:
        for work in month.work:
            listed = sum(len(piece.commits) for piece in work.authored)
            undated[month.key] += max(0, work.counts.commits - listed)
    return dict(+undated)


def _languages_and_skills(
    record: PersonRecord, work: list[ContributionView]
) -> tuple[list[Use], list[Use]]:
    """The person's own. It also gives those of each repository the same names."""
    languages = [use for each in work for use in each.languages]
    languages = usage.combined([*usage.stated(record.languages), *languages])
    skills = usage.combined([*usage.stated(record.skills), *(s for e in work for s in e.skills)])
    skills = usage.distinctive_first(usage.without(skills, languages))
    names = {use.href: use.name for use in (*languages, *skills)}
    for each in work:
        each.skills = usage.distinctive_first(usage.without(each.skills, languages))
        for use in (*each.languages, *each.skills):
            use.name = names[use.href]
    return languages, skills


def bare_address(address: str) -> str:
    """As people write it on paper."""
    scheme, _, bare = address.partition(":")
    bare = bare.partition("?")[0] if scheme == "mailto" else bare.strip("/").removeprefix("www.")
    return printable(unquote(bare))


def _link(link: Link) -> Ref:
    return Ref(link.label or clip(bare_address(link.url), 50), link.url)
