"""One period of one person's work, in Markdown. It compares them with nobody else."""

import re
from collections.abc import Iterator, Sequence

from portfolio_gen.forge.links import Remote
from portfolio_gen.render.markdown import to_text
from portfolio_gen.text import review as words
from portfolio_gen.text.wording import KIND_NAMES, plural, short_month, span, tally
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.period import (
    Window,
    counts_of,
    figures_of,
    has_undated_work,
    pieces_of,
    window_of,
    work_in,
)
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.person.view import PersonView

_MOST_COMMITS = 5  # linked for one piece
# What CommonMark or GitHub reads as markup: anywhere, at a line's start, or at a heading's end.
_MARKUP = re.compile(
    r"[\\`*\[\]~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[-+>]|^#(?!\w)|(?<= )#(?=#*$)"
)
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)]( |$))")


def review(person: PersonView, since: str | None, until: str | None) -> str:
    return "\n\n".join(_blocks(person, since, until)) + "\n"


def _blocks(person: PersonView, since: str | None, until: str | None) -> Iterator[str]:
    name, window = _text(person.face.name), window_of(person, since, until)
    contributions = work_in(person, window) if window else []
    yield f"# {name}: {span(*window)}" if window else f"# {name}"
    if window:
        # With no start given, the period holds the first work and nothing precedes it.
        previous = window.previous() if since else None
        yield _table(person, [window, *filter(None, [previous])])
    if not contributions:
        yield words.NO_WORK
    for work in contributions:
        yield from _repository(work)
    if private := [work for work in contributions if not work.repository]:
        yield f"## {words.PRIVATE_HEADING}"
        yield f"{plural(len(private), 'repository')} · {tally(counts_of(private))}".rstrip(" ·")
        labelled = [(work.merged.label, work) for work in private if work.merged.label]
        if lines := [f"- {_text(name)}: {tally(counts_of([work]))}" for name, work in labelled]:
            yield "\n".join(lines)
    yield f"## {words.UNSEEN_HEADING}"
    yield words.UNSEEN
    if has_undated_work(person):
        yield words.UNDATED


def _table(person: PersonView, windows: Sequence[Window]) -> str:
    columns = [figures_of(work_in(person, window)) for window in windows]
    rows = [["", *(span(*window) for window in windows)], ["---", *["---:"] * len(windows)]]
    rows += [
        [label, *(f"{getattr(c, key):,}" for c in columns)] for key, label in words.ROWS.items()
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _repository(work: ContributionView) -> Iterator[str]:
    if not (repository := work.repository):
        return
    remote, figures = work.remote, figures_of([work])
    yield f"## {_link(repository.name, remote.url)}"
    if line := tally(counts_of([work]), figures.coauthored, figures.reviewed):
        yield line
    for key, month in work.months.items():
        if month.summary and month.summary.source == "written":
            yield f"> {short_month(key)}: {_text(to_text(month.summary.text))}"
    pieces = pieces_of(work)
    for section, heading in words.SECTIONS.items():
        if listed := [piece for piece in pieces if _section(piece) == section]:
            yield f"### {heading}"
            yield "\n".join(_item(piece, remote) for piece in listed)


def _section(piece: Piece) -> str:
    """Features and fixes are listed where the figures count them."""
    if piece.counts_in and piece.kind != "reverted":
        return "unfinished"
    return piece.kind if piece.kind in words.SECTIONS else "other"


def _item(piece: Piece, remote: Remote) -> str:
    commits = piece.commits
    dates = [commit.date[:7] for commit in commits]
    facts = [span(min(dates), max(dates))]
    if _section(piece) in ("other", "unfinished") and piece.kind != "other":
        facts.insert(0, KIND_NAMES[piece.kind])
    if piece.work:
        facts.append(_link(piece.work, piece.url))
    shas = [_link(commit.sha[:7], remote.commit(commit.sha)) for commit in commits[:_MOST_COMMITS]]
    facts.append(words.some_of(shas, len(commits)))
    if piece.kind != "reverted" and (undone := sum(commit.reverted for commit in commits)):
        facts.append(words.reverted(undone))
    title = (commits[0].role != "author" and commits[0].work_title) or piece.title
    if piece.work:  # The facts give the number, with its link.
        title = title.removesuffix(f" ({piece.work})")
    return f"- {_text(title)} ({'; '.join(facts)})"


def _link(text: str, url: str) -> str:
    target = url.replace("(", "%28").replace(")", "%29")
    return f"[{_text(text)}]({target})" if url else _text(text)


def _text(text: str) -> str:
    """Markdown that shows as what was typed, on one line."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split())).replace("<", "&lt;")
    return _LIST_NUMBER.sub(r"\1\\", escaped)
