"""A team's work: that of its members while they were in it, with a shared piece counted once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from portfolio_gen.model.employment import is_between
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.teams import Team
from portfolio_gen.model.work import Counts
from portfolio_gen.views.addresses import Ref, label_ref
from portfolio_gen.views.dates import Span, month_key, month_number, span_of
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.site.delivered import Delivered, add_person, once_each
from portfolio_gen.views.site.members import Event, MemberWork, half_of
from portfolio_gen.views.site.team_components import TeamComponent, team_components

PIECES_IN_A_PERIOD = 8


class TeamPeriod(Struct):
    since: str
    until: str
    counts: Counts
    merged: int
    reviewed: int
    releases: list[str]
    repositories: list[str]  # Paths.
    private: Counts
    delivered: list[Delivered]  # The most important first.

    @property
    def span(self) -> Span:
        return self.since, self.until


class TeamView(Struct):
    ref: Ref
    description: str
    people: list[tuple[PersonLink, list[tuple[str, str]], bool]]  # With times, and whether present.
    counts: Counts
    stated: bool
    span: Span
    months: dict[str, int]
    periods: list[TeamPeriod]  # Half-years, the latest first.
    components: list[TeamComponent]
    repositories: dict[str, str]  # The names of those that it worked in, by path.

    @property
    def present(self) -> int:
        return sum(present for _, _, present in self.people)


class TeamWork:
    """Everything of all members, by month."""

    def __init__(self, members: Sequence[MemberWork]) -> None:
        self.members = sorted(members, key=lambda own: own.face.order)
        self.months: dict[str, Counts] = {}
        self._events: dict[str, list[Event]] = defaultdict(list)
        self._delivered: dict[str, list[Delivered]] = defaultdict(list)
        parts: dict[tuple[str, str], list[tuple[PersonLink, Event]]] = defaultdict(list)
        for own in self.members:
            for key, counts in own.months.items():
                self.months[key] = Counts.sum([self.months.get(key, Counts()), counts])
            for event in own.events:
                self._events[event.month].append(event)
                if event.kind not in ("reviewer", "merge", "release"):
                    parts[event.repository, event.key].append((own.face, event))
        for shared in parts.values():
            self._count_once([event for _, event in shared if event.kind in ("feature", "fix")])
        for piece in once_each((own.face, each) for own in self.members for each in own.delivered):
            for face, _ in parts[piece.repository, piece.key]:
                add_person(piece, face)
            self._delivered[piece.date[:7]].append(piece)

    @property
    def span(self) -> Span:
        return span_of({*self.months, *self._events})

    def _count_once(self, events: list[Event]) -> None:
        """Each author has counted it. It stays a feature if it is one for any of them."""
        for event in sorted(events, key=lambda each: (each.kind == "feature", each.month))[:-1]:
            counts = self.months[event.month]
            counts.features -= event.kind == "feature"
            counts.bugs -= event.kind == "fix"

    def period(self, since: str, until: str) -> TeamPeriod:
        months = [m for m in sorted({*self.months, *self._events}) if since <= m <= until]
        events = [event for month in months for event in self._events.get(month, ())]
        work = [piece for month in months for piece in self._delivered.get(month, ())]

        def distinct(kind: str) -> list[tuple[str, str]]:
            return list(dict.fromkeys((e.repository, e.key) for e in events if e.kind == kind))

        return TeamPeriod(
            since=since,
            until=until,
            counts=Counts.sum(self.months.get(month, Counts()) for month in months),
            merged=len(distinct("merge")),
            reviewed=len(distinct("reviewer")),
            releases=[tag for _, tag in distinct("release")],
            repositories=sorted({event.repository for event in events}),
            private=Counts.sum(
                o.private[m] for o in self.members for m in months if m in o.private
            ),
            delivered=sorted(work, key=lambda piece: -piece.importance),
        )

    def members_in(self, since: str, until: str) -> list[MemberWork]:
        def overlaps(start: str, end: str) -> bool:
            return is_between(until, start, None) and is_between(since, None, end)

        return [own for own in self.members if any(overlaps(*time) for time in own.times)]


def team_view(
    name: str, team: Team, members: Sequence[MemberWork], repositories: Mapping[str, Repository]
) -> TeamView:
    work = TeamWork(members)
    halves = sorted(set(map(half_of, work.months)), reverse=True)
    periods = [work.period(half, month_key(month_number(half) + 5)) for half in halves]
    for period in periods:
        del period.delivered[PIECES_IN_A_PERIOD:]
    people = [(own.face, own.times, own.present) for own in work.members]
    return TeamView(
        ref=label_ref("teams", name),
        description=team.description or "",
        people=sorted(people, key=lambda each: not each[2]),
        counts=Counts.sum(work.months.values()),
        stated=any(own.stated for own in members),
        span=work.span,
        months={key: counts.commits for key, counts in sorted(work.months.items())},
        periods=periods,
        components=team_components(work.members, repositories),
        repositories={
            path: repositories[path].name
            for path in sorted({event.repository for own in members for event in own.events})
        },
    )
