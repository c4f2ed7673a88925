"""One period of one person's work, in Markdown. It compares them with nobody else."""

from collections.abc import Iterator, Sequence

from portfolio_gen.export import markdown as md
from portfolio_gen.forge.links import Remote
from portfolio_gen.model.work import key_of
from portfolio_gen.render.markdown import to_text
from portfolio_gen.text import reports, statements
from portfolio_gen.text.phrases import sentence
from portfolio_gen.text.wording import KIND_NAMES, plural, short_month, span, tally
from portfolio_gen.titles.chores import is_chore
from portfolio_gen.views.known_for.choice import known_for
from portfolio_gen.views.known_for.pages import forge_url
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.period import (
    Window,
    counts_of,
    figures_of,
    has_undated_work,
    pieces_of,
    releases_of,
    repositories_in,
    windows_of,
)
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.person.view import PersonView

_MOST_COMMITS = 5  # linked for one piece
_MOST_STATEMENTS = 8


def review(person: PersonView, since: str | None, until: str | None) -> str:
    return md.document(_blocks(person, since, until))


def _blocks(person: PersonView, since: str | None, until: str | None) -> Iterator[str]:
    windows = windows_of((month.key for month in person.months), since, until)
    name, window = md.text(person.face.name), next(iter(windows), None)
    contributions = repositories_in(person, window) if window else []
    yield f"# {name}: {span(*window)}" if window else f"# {name}"
    if window:
        yield from _main_work(person, window, len(contributions) > 1)
        yield f"## {reports.FIGURES}"
        yield _table(person, windows)
    if not contributions:
        yield reports.NO_WORK
    for work in contributions:
        yield from _repository(work)
    if private := [work for work in contributions if not work.repository]:
        yield f"## {reports.PRIVATE_HEADING}"
        yield f"{plural(len(private), 'repository')} · {tally(counts_of(private))}".rstrip(" ·")
        labelled = [(work.merged.label, work) for work in private if work.merged.label]
        if lines := [f"- {md.text(name)}: {tally(counts_of([work]))}" for name, work in labelled]:
            yield "\n".join(lines)
    yield f"## {reports.UNSEEN_HEADING}"
    yield reports.UNSEEN
    if has_undated_work(person):
        yield reports.UNDATED


def _main_work(person: PersonView, window: Window, several: bool) -> Iterator[str]:
    work, days = [each.merged for each in person.repositories], window.days
    found = known_for(work, person.record.known_for, days, _MOST_STATEMENTS)
    if found := [each for each in found if not _is_routine(each)]:
        yield f"## {reports.MAIN_WORK}"
        yield md.items(_statement(statement, several) for statement in found)


def _is_routine(statement: Statement) -> bool:
    change = statement.change
    if not change or statement.pinned or statement.own_text:
        return False
    return is_chore(change.title) or (change.is_upkeep and not change.matters)


def _statement(statement: Statement, several: bool) -> str:
    line = md.title(sentence(statements.claim(statement, several)))
    if not statement.change:
        return line
    last = statement.change.commits[-1]
    link = md.link(key_of(last), forge_url(statement))
    release = f", in {md.text(last.release)}" if last.release else ""
    return f"{line.removesuffix('.')} ({short_month(statement.last)}{release}; {link})"


def _table(person: PersonView, windows: Sequence[Window]) -> str:
    """A figure that is zero throughout may be one that this history cannot show."""
    columns = [figures_of(repositories_in(person, window)) for window in windows]
    labels = reports.ROWS
    rows = [(label, [getattr(each, key) for each in columns]) for key, label in labels.items()]
    heads = [span(*window) for window in windows]
    return md.table(heads, [rows[0], *(row for row in rows[1:] if any(row[1]))])


def _repository(work: ContributionView) -> Iterator[str]:
    if not (repository := work.repository):
        return
    remote, figures = work.remote, figures_of([work])
    yield f"## {md.link(repository.name, remote.url)}"
    if line := tally(counts_of([work]), figures.coauthored, figures.reviewed):
        yield line
    for key, month in work.months.items():
        if month.summary and month.summary.source == "written":
            yield f"> {short_month(key)}: {md.text(to_text(month.summary.text))}"
    if line := reports.upkeep(figures.merged, [release.tag for release in releases_of(work)]):
        yield f"### {reports.UPKEEP}"
        yield md.text(line)
    pieces = pieces_of(work)
    for section, heading in reports.SECTIONS.items():
        if listed := [piece for piece in pieces if _section(piece) == section]:
            yield f"### {heading}"
            yield "\n".join(_item(piece, remote) for piece in listed)


def _section(piece: Piece) -> str:
    """Features and fixes are listed where the figures count them."""
    if piece.counts_in and piece.kind != "reverted":
        return "unfinished"
    return piece.kind if piece.kind in reports.SECTIONS else "other"


def _item(piece: Piece, remote: Remote) -> str:
    commits = piece.commits
    dates = [commit.date[:7] for commit in commits]
    facts = [span(min(dates), max(dates))]
    if _section(piece) in ("other", "unfinished") and piece.kind != "other":
        facts.insert(0, KIND_NAMES[piece.kind])
    if piece.work:
        facts.append(md.link(piece.work, piece.url))
    shas = [
        md.link(commit.sha[:7], remote.commit(commit.sha)) for commit in commits[:_MOST_COMMITS]
    ]
    facts.append(reports.some_of(shas, len(commits)))
    if piece.kind != "reverted" and (undone := sum(commit.reverted for commit in commits)):
        facts.append(reports.reverted(undone))
    title = (commits[0].role != "author" and commits[0].work_title) or piece.title
    if piece.work:  # The facts give the number, with its link.
        title = title.removesuffix(f" ({piece.work})")
    return f"- {md.title(title)} ({'; '.join(facts)})"
