"""One period of a team's work on one page, in Markdown. It compares no people."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from portfolio_gen.export import markdown as md
from portfolio_gen.export.thanks import item
from portfolio_gen.model.merged import Person, Repository
from portfolio_gen.model.work import Counts
from portfolio_gen.text import reports as words
from portfolio_gen.text.wording import listing, short_month, span, tally
from portfolio_gen.titles.chores import is_chore
from portfolio_gen.views.person.period import windows_of
from portfolio_gen.views.site.delivered import Delivered
from portfolio_gen.views.site.members import MemberWork, member_work
from portfolio_gen.views.site.team_components import grouped, team_components
from portfolio_gen.views.site.teams import TeamPeriod, TeamWork

_MOST_GROUPS, _MOST_PIECES = 8, 24
_CHANGES_THE_PRODUCT = "feature", "fix", "perf", "other"
Repositories = Mapping[str, Repository]


def member_of(team: str, person: Person) -> tuple[MemberWork, list[Repository]] | None:
    if not (times := person.times_in(team)):
        return None
    repositories = [own.repository for own in person.work if own.repository]
    return member_work(person, times, None), repositories


def team_review(
    name: str,
    members: Sequence[MemberWork],
    repositories: Repositories,
    since: str | None,
    until: str | None,
) -> str:
    work = TeamWork(members)
    if not (windows := windows_of(work.span or (), since, until)):
        return md.document([f"# {md.text(name)}", words.NO_WORK])
    return md.document(_blocks(name, work, [work.period(*each) for each in windows], repositories))


def _blocks(
    name: str, work: TeamWork, periods: Sequence[TeamPeriod], repositories: Repositories
) -> Iterator[str]:
    period = periods[0]
    members = work.members_in(period.since, period.until)
    yield f"# {md.text(name)}: {span(period.since, period.until)}"
    names = [md.text(repositories[path].name) for path in period.repositories]
    if period.counts != Counts():
        yield words.delivered(period.counts, [] if period.private != Counts() else names)
    elif not names:
        yield words.NO_WORK
    if members:
        yield f"{words.PEOPLE}: {listing([_member(own, period) for own in members])}."
    if period.delivered:
        yield f"## {words.DELIVERED}"
        yield from _delivered(period.delivered, repositories, len(names) > 1)
    if period.private != Counts():
        yield f"## {words.PRIVATE_HEADING}"
        yield tally(period.private)
    if line := words.upkeep(period.merged, period.releases):
        yield f"## {words.UPKEEP}"
        yield md.text(line)
    yield from _figures(work, periods)
    if period.until >= max(work.months, default=""):  # It describes today, not an earlier time.
        yield from _risks(work, repositories)
    yield f"## {words.UNSEEN_HEADING}"
    yield f"{words.UNSEEN} {words.SHARED_ONCE}"


def _member(own: MemberWork, period: TeamPeriod) -> str:
    """Dates are given where they fall inside the period."""
    stretches = [
        words.stretch(
            start * (start[:7] > period.since), end * ("" < end < period.until[: len(end)])
        )
        for start, end in own.times
        if start[:7] <= period.until and (not end or end >= period.since[: len(end)])
    ]
    dates = ", ".join(filter(None, stretches))
    return md.text(own.face.name) + (dates and f" ({dates})")


def _delivered(
    pieces: Sequence[Delivered], repositories: Repositories, several: bool
) -> Iterator[str]:
    """The most important pieces are named, and each group counts the rest of its own."""
    groups, main = grouped(pieces, repositories), set(map(id, _main_work(pieces)))
    with_main = (key for key, own in groups.items() if not main.isdisjoint(map(id, own)))
    named = [key for key in with_main if key[1] or several][:_MOST_GROUPS]
    sections = {_heading(key, repositories, several): groups[key] for key in named}
    if rest := [piece for key, own in groups.items() if key not in named for piece in own]:
        rest.sort(key=lambda piece: -piece.importance)
        sections[f"### {words.ELSEWHERE}" if named else ""] = rest
    candidates = [[piece for piece in own if id(piece) in main] for own in sections.values()]
    # Each further piece of one group is worth less, so that no group crowds the others out.
    worth = [(p.importance / (1 + n / 4), id(p)) for own in candidates for n, p in enumerate(own)]
    chosen = {key for _, key in sorted(worth, key=lambda pair: -pair[0])[:_MOST_PIECES]}
    chosen.update(id(own[0]) for own in candidates if own)
    for heading, own in sections.items():
        yield heading
        yield md.items(item(piece, _when(piece)) for piece in own if id(piece) in chosen)
        if others := [piece.kind for piece in own if id(piece) not in chosen]:
            yield words.more(others)


def _main_work(pieces: Sequence[Delivered]) -> Sequence[Delivered]:
    """Tests, documentation and tidying are named only where they stand out from the rest."""
    worthy = [piece for piece in pieces if not is_chore(piece.title)]
    product = sorted(piece.importance for piece in worthy if piece.kind in _CHANGES_THE_PRODUCT)
    bar = product[len(product) * 3 // 4] if product else 0
    return [p for p in worthy if p.kind in _CHANGES_THE_PRODUCT or p.importance >= bar] or pieces


def _heading(key: tuple[str, str], repositories: Repositories, several: bool) -> str:
    parts = repositories[key[0]].name * several, key[1]
    return f"### {md.text(': '.join(filter(None, parts)))}"


def _when(piece: Delivered) -> str:
    return short_month(piece.date[:7]) + (piece.release and f", in {md.text(piece.release)}")


def _figures(work: TeamWork, periods: Sequence[TeamPeriod]) -> Iterator[str]:
    """A figure that is zero throughout may be one that this history cannot show."""
    figures: dict[str, Callable[[TeamPeriod], int]] = {
        words.PEOPLE: lambda period: len(work.members_in(period.since, period.until)),
        words.ROWS["features"]: lambda period: period.counts.features,
        words.ROWS["bugs"]: lambda period: period.counts.bugs,
        words.ROWS["commits"]: lambda period: period.counts.commits,
        words.ROWS["lines"]: lambda period: period.counts.lines,
        words.ROWS["reviewed"]: lambda period: period.reviewed,
        words.ROWS["merged"]: lambda period: period.merged,
        words.ROWS["releases"]: lambda period: len(period.releases),
    }
    rows = [(label, list(map(figure, periods))) for label, figure in figures.items()]
    heads = [span(period.since, period.until) for period in periods]
    if rows := [row for row in rows if any(row[1])]:
        yield f"## {words.FIGURES}"
        yield md.table(heads, rows)


def _risks(work: TeamWork, repositories: Repositories) -> Iterator[str]:
    components = [each for each in team_components(work.members, repositories) if each.rests_on_one]
    if components and sum(own.present for own in work.members) > 1:
        yield f"## {words.AT_RISK}"
        yield words.RISK
        yield md.items(
            md.text(f"{each.name} in {each.repository.name} ({each.people[0].name})")
            for each in components
        )
