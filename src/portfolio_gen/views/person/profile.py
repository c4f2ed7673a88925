"""Everything on a developer's pages but the network, which takes everyone's records."""

from collections import Counter
from operator import attrgetter
from urllib.parse import unquote

from msgspec import Struct

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.merged import Person, Repository
from portfolio_gen.model.person import Commit, Link
from portfolio_gen.model.strings import clip, printable
from portfolio_gen.model.work import Counts
from portfolio_gen.text.wording import span
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, folder_href, label_ref
from portfolio_gen.views.person.engagements import Engagement, engagement_of
from portfolio_gen.views.person.faces import PersonLink, face_of
from portfolio_gen.views.person.highlights import Showpiece, showpiece_of
from portfolio_gen.views.person.history import MonthView, months_of
from portfolio_gen.views.person.quality import Dimension, dimensions_of
from portfolio_gen.views.person.volumes import Year, lay_out
from portfolio_gen.views.prose import Citation, Prose, career_facts, told
from portfolio_gen.views.usage import Use

_MAIN_SHARE = 15  # percent of the lines, for a language to be named in the summary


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

    @property
    def contributions(self) -> int:
        return self.commits + self.coauthored + self.reviewed


class PersonView(Struct):
    face: PersonLink
    folder: str
    location: str | None
    organization: Ref | None
    links: list[Ref]
    summary: Prose | None
    totals: Figures
    span: str
    highlights: list[Showpiece]
    repositories: list[Engagement]
    languages: list[Use]
    skills: list[Use]
    model_skills: list[tuple[str, list[Citation]]]
    model: str
    quality: list[Dimension]
    days: dict[str, int]
    months: list[MonthView]  # All of them, the newest first.
    recent: list[MonthView]  # Those on the person's own page.
    years: list[Year]  # Empty if that page holds them all.

    @property
    def has_quality(self) -> bool:
        return any(part.findings or part.score is not None for part in self.quality)


def profile_of(person: Person) -> PersonView:
    record, folder = person.record, folder_href("developers", person.id)
    work = sorted(map(engagement_of, person.work), key=lambda e: -e.own.counts.commits)
    months = months_of([engagement.chapters for engagement in work])
    recent, years = lay_out(months)
    hrefs = {month.key: folder + month.href for month in months}

    def cite(place: Repository, commit: Commit) -> Citation:
        url = remote_of(place.url, place.forge).commit(commit.sha)
        return Citation(commit.sha, url, hrefs[commit.date[:7]])

    languages = [use for engagement in work for use in engagement.languages]
    languages = usage.combined([*usage.stated(record.languages), *languages])
    skills = usage.combined([*usage.stated(record.skills), *(s for e in work for s in e.skills)])
    skills = usage.without(skills, languages)
    spelling = {use.href: use.name for use in (*languages, *skills)}
    for engagement in work:
        engagement.skills = usage.without(engagement.skills, languages)
        for use in (*engagement.languages, *engagement.skills):
            use.name = spelling[use.href]

    commits = [commit for own in person.work for commit in own.commits]
    counts = Counts.sum(own.counts for own in person.work)
    active = sorted({month for own in person.work for month in own.months})
    summary = Prose("written", record.summary) if record.summary else None
    model_skills = []
    if story := person.story:
        cited = {
            c.sha: cite(o.repository, c) for o in person.work if o.repository for c in o.commits
        }
        summary = summary or told(story, cited)
        model_skills = [
            (skill.text, [cited[sha] for sha in skill.commits])
            for skill in story.skills
            if label_ref("skills", skill.text).href not in spelling
            and all(sha in cited for sha in skill.commits)
        ]
    employer = person.organization
    return PersonView(
        face=face_of(person),
        folder=folder,
        location=record.location,
        organization=label_ref("organizations", employer) if employer else None,
        links=[_link(link) for link in record.links],
        summary=summary or _facts(counts, work, active, languages),
        totals=Figures(
            commits=counts.commits,
            coauthored=sum(own.coauthored for own in person.work),
            reviewed=sum(own.reviewed for own in person.work),
            features=counts.features,
            bugs=counts.bugs,
            feature_share=counts.feature_share,
            lines=counts.lines,
            months=len(active),
            repositories=sum(own.is_authored for own in person.work),
        ),
        span=span(months[-1].key, months[0].key) if months else "",
        highlights=[
            showpiece_of(highlight, found, [cite(*pair) for pair in found], work)
            for highlight, found in person.highlights
        ],
        repositories=work,
        languages=languages,
        skills=skills,
        model_skills=model_skills,
        model=story.model if story else "",
        quality=dimensions_of(person, commits),
        days=dict(sorted(Counter([commit.date for commit in commits]).items())),
        months=months,
        recent=recent,
        years=years,
    )


def _facts(
    counts: Counts, work: list[Engagement], active: list[str], languages: list[Use]
) -> Prose | None:
    authored = [engagement for engagement in work if engagement.own.is_authored]
    names = [e.repository.name for e in authored if e.repository]
    if private := len(authored) - len(names):
        one = ["a private repository"]
        names += one * private if len(authored) > 3 or private == 1 else ["private repositories"]
    pieces = sorted((p for e in work for p in e.pieces), key=attrgetter("size"), reverse=True)
    assists = [commit for engagement in work for commit in engagement.own.assists]
    used = [use.name for use in languages if use.share >= _MAIN_SHARE or not languages[0].share]
    return career_facts(counts, names, active, used, pieces, assists)


def _link(link: Link) -> Ref:
    bare = link.url.partition(":")[2].strip("/").removeprefix("www.")
    return Ref(link.label or clip(printable(unquote(bare)), 50), link.url)
