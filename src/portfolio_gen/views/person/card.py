"""The little of a person that the rest of the site needs. Only cards leave a worker."""

from heapq import nlargest
from operator import attrgetter

from msgspec import Struct

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.narration import ModelSummary, stamp
from portfolio_gen.model.strings import clip
from portfolio_gen.model.work import Counts
from portfolio_gen.text.phrases import bare
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.person.engagements import Engagement
from portfolio_gen.views.person.faces import PersonLink
from portfolio_gen.views.person.history import MonthView
from portfolio_gen.views.person.pieces import foremost
from portfolio_gen.views.person.profile import Figures, PersonView
from portfolio_gen.views.prose import Citation
from portfolio_gen.views.usage import Use

RECENT_WORK = 10
_UPDATES = 6


class Work(Struct, gc=False, array_like=True):
    date: str
    title: str
    kind: str
    url: str  # On the forge.
    href: str


class Stint(Struct, array_like=True):
    """A person in one public repository."""

    path: str
    ref: Ref
    counts: Counts
    coauthored: int
    reviewed: int
    span: str
    months: dict[str, int]  # Commits in each active month.
    languages: list[Use]
    largest: str
    recent: list[Work]
    shared: list[str]  # The work keys and hashes that others may have a part in.
    vouched: dict[str, Citation]  # By stamp: commits that the repository's summary rests on.


class Update(Struct, gc=False, array_like=True):
    """A month, for the feed."""

    month: str
    date: str
    figures: str
    href: str
    texts: list[tuple[str, bool]]  # Each with whether it is Markdown.


class PersonSummary(Struct, array_like=True):
    face: PersonLink
    totals: Figures
    span: str
    last_active: str
    languages: list[Use]
    skills: list[Use]
    scores: dict[str, float | None]
    stints: list[Stint]
    updates: list[Update]


def card_of(profile: PersonView, stories: dict[str, ModelSummary]) -> PersonSummary:
    hrefs = {month.key: profile.folder + month.href for month in profile.months}
    updates = [_update(month, hrefs[month.key]) for month in profile.months[:_UPDATES]]
    return PersonSummary(
        profile.face,
        profile.totals,
        profile.span,
        updates[0].date if updates else "",
        profile.languages,
        profile.skills,
        {dimension.key: dimension.score for dimension in profile.quality},
        [
            _stint(engagement, place, hrefs, stories.get(place.path))
            for engagement in profile.repositories
            if (place := engagement.own.repository)
        ],
        updates,
    )


def _stint(
    work: Engagement, place: Repository, hrefs: dict[str, str], story: ModelSummary | None
) -> Stint:
    own, remote = work.own, remote_of(place.url, place.forge)
    delivered = [piece for piece in work.pieces if piece.kind != "reverted" and not piece.counts_in]
    recent = [
        Work(
            piece.date,
            clip(piece.title, 200),
            piece.kind,
            piece.url or remote.commit(piece.commits[-1].sha),
            hrefs[piece.date[:7]],
        )
        for piece in nlargest(RECENT_WORK, delivered, key=attrgetter("date"))
    ]
    shared = {c.work or c.sha[:7] for c in own.commits if c.work or c.shared}
    shared.update(c.work or c.sha[:7] for c in own.assists)
    vouched = {}
    if story:
        stamped = ((stamp(place.path, commit), commit) for commit in own.commits)
        basis = set(story.basis)
        vouched = {
            mark: Citation(c.sha, remote.commit(c.sha), hrefs[c.date[:7]])
            for mark, c in stamped
            if mark in basis
        }
    return Stint(
        place.path,
        repository_ref(place),
        own.counts,
        own.coauthored,
        own.reviewed,
        work.span,
        {month: period.counts.commits for month, period in own.months.items()},
        work.languages,
        "".join(bare(piece.title)[0] for piece in foremost(work.pieces, 1)),
        recent,
        sorted(shared),
        vouched,
    )


def _update(month: MonthView, href: str) -> Update:
    dates = [piece.date for chapter in month.chapters for piece in chapter.pieces]
    proses = [chapter.prose for chapter in month.chapters[:5] if chapter.prose]
    texts = [
        (
            clip(p.text, 400) + (f" (Written by {p.model}.)" if p.model else ""),
            p.source == "written",
        )
        for p in proses
    ]
    return Update(month.key, max(dates, default=f"{month.key}-01"), month.figures, href, texts)
