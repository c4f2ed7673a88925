"""One period of one person's work, in Markdown. It compares them with nobody else."""

import re
from collections.abc import Iterator, Sequence

from portfolio_gen.export.review_figures import (
    Part,
    Window,
    counts_of,
    figures_of,
    has_undated_work,
    parts_in,
    window_of,
)
from portfolio_gen.forge.links import Remote
from portfolio_gen.render.markdown import to_html
from portfolio_gen.text.wording import KIND_NAMES, plural, short_month, span, tally
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.person.profile import PersonView

_ROWS = {
    "commits": "Commits",
    "features": "Features",
    "bugs": "Bugs fixed",
    "lines": "Lines changed",
    "months": "Active months",
    "repositories": "Repositories",
    "coauthored": "Commits co-authored",
    "reviewed": "Commits reviewed",
}
_SECTIONS = {
    "feature": "Features",
    "fix": "Fixes",
    "other": "Other work",
    "unfinished": "Continued after this period",
    "reverted": "Later reverted",
    "coauthor": "Co-authored",
    "reviewer": "Reviewed",
}
_UNSEEN = (
    "Git cannot see design, mentoring, planning, support, incident work, or a review that left no "
    "trailer in a commit. These figures count activity, not its difficulty or its worth."
)
_MOST_COMMITS = 5  # linked for one piece
# What CommonMark or GitHub reads as markup: anywhere, at a line's start, or at a heading's end.
_MARKUP = re.compile(
    r"[\\`*\[\]~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[-+>]|^#(?!\w)|(?<= )#(?=#*$)"
)
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)]( |$))")


def review(profile: PersonView, since: str | None, until: str | None) -> str:
    return "\n\n".join(_blocks(profile, since, until)) + "\n"


def _blocks(profile: PersonView, since: str | None, until: str | None) -> Iterator[str]:
    name, window = _text(profile.face.name), window_of(profile, since, until)
    parts = parts_in(profile, window) if window else []
    yield f"# {name}: {span(*window)}" if window else f"# {name}"
    if window:
        # With no start given, the period holds the first work and nothing precedes it.
        previous = window.previous() if since else None
        yield _table(profile, [window, *filter(None, [previous])])
    if not parts:
        yield "No work is recorded in this period."
    for part in parts:
        yield from _repository(part)
    if private := [part for part in parts if not part.first.repository]:
        yield "## Private work"
        yield f"{plural(len(private), 'repository')} · {tally(counts_of(private))}".rstrip(" ·")
    yield "## What this leaves out"
    yield _UNSEEN
    if has_undated_work(profile):
        yield (
            "Totals stated for a whole repository, and co-authoring or reviews of private work, "
            "have no month and are not counted here."
        )


def _table(profile: PersonView, windows: Sequence[Window]) -> str:
    columns = [figures_of(parts_in(profile, window)) for window in windows]
    rows = [["", *(span(*window) for window in windows)], ["---", *["---:"] * len(windows)]]
    rows += [[label, *(f"{getattr(c, key):,}" for c in columns)] for key, label in _ROWS.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _repository(part: Part) -> Iterator[str]:
    if not (repository := part.first.repository):
        return
    remote, figures = part.first.remote, figures_of([part])
    yield f"## {_link(repository.name, remote.url)}"
    if line := tally(counts_of([part]), figures.coauthored, figures.reviewed):
        yield line
    for month, chapter in part.chapters.items():
        if chapter.prose and chapter.prose.source == "written":
            yield f"> {short_month(month)}: {_text(to_html(chapter.prose.text).striptags())}"
    pieces = part.pieces()
    for section, heading in _SECTIONS.items():
        if listed := [piece for piece in pieces if _section(piece) == section]:
            yield f"### {heading}"
            yield "\n".join(_item(piece, remote) for piece in listed)


def _section(piece: Piece) -> str:
    """Features and fixes are listed where the figures count them."""
    if piece.counts_in and piece.kind != "reverted":
        return "unfinished"
    return piece.kind if piece.kind in _SECTIONS else "other"


def _item(piece: Piece, remote: Remote) -> str:
    commits = piece.commits
    dates = [commit.date[:7] for commit in commits]
    facts = [span(min(dates), max(dates))]
    if _section(piece) in ("other", "unfinished") and piece.kind != "other":
        facts.insert(0, KIND_NAMES[piece.kind])
    if piece.work:
        facts.append(_link(piece.work, piece.url))
    shas = [_link(commit.sha[:7], remote.commit(commit.sha)) for commit in commits[:_MOST_COMMITS]]
    more = f" and {len(commits) - len(shas):,} more" if len(commits) > len(shas) else ""
    facts.append(", ".join(shas) + more)
    if piece.kind != "reverted" and (undone := sum(commit.reverted for commit in commits)):
        facts.append(f"{plural(undone, 'commit')} later reverted")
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
