"""The summary of a month: what somebody wrote, or else the plain facts."""

from collections import Counter
from collections.abc import Sequence

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.work import Counts
from portfolio_gen.text.phrases import deeds, quoted
from portfolio_gen.text.statements import merged, name
from portfolio_gen.text.wording import listing, plural
from portfolio_gen.titles.parts import bare
from portfolio_gen.titles.vague import is_vague
from portfolio_gen.views.known_for.maintenance import are_requests
from portfolio_gen.views.person.history import MonthWork
from portfolio_gen.views.person.importance import main_changes
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.prose import Prose

# A review is of one commit, or of a whole pull request.
_ASSISTS = (("coauthor", "Co-authored", "commit"), ("reviewer", "Reviewed", "change"))


def month_summary(work: MonthWork) -> Prose:
    if work.summary:
        return work.summary
    pieces = work.authored
    named = main_changes([piece.commits for piece in pieces], 3)
    sentences = deeds(change.title for change in named)
    if rest := [p for p in pieces if all(p.commits is not change.commits for change in named)]:
        sentences += _remainder(rest, bool(named), _components(pieces))
    if not pieces and (stated := figures(work.counts)):
        sentences.append(f"{stated}.")
    if work.assists:
        sentences += assistance([piece.commits[0] for piece in work.assists])
    return Prose("facts", " ".join(sentences + _maintenance(work.maintenance)))


def figures(counts: Counts) -> str:
    """12 commits (3 features and 1 fix)"""
    work = [
        plural(n, word) for n, word in ((counts.features, "feature"), (counts.bugs, "fix")) if n
    ]
    if not counts.commits:
        return listing(work) or (plural(counts.lines, "changed line") if counts.lines else "")
    commits = plural(counts.commits, "commit")
    return f"{commits} ({listing(work)})" if work and counts.commits > 1 else commits


def assistance(assists: Sequence[Commit], where: str = "") -> list[str]:
    sentences = []
    for role, verb, unit in _ASSISTS:
        if own := [commit for commit in assists if commit.role == role]:
            one = len(own) == 1 and not (own[0].reverted or is_vague(own[0].title))
            title = f": {quoted(bare(own[0].title)[0])}" if one else ""
            sentences.append(f"{verb} {plural(len(own), unit)}{where}{title}.")
    return sentences


def _remainder(pieces: Sequence[Piece], after_others: bool, components: str) -> list[str]:
    kinds = Counter(piece.kind for piece in pieces)
    features, fixes, reverted = kinds["feature"], kinds["fix"], kinds["reverted"]
    others = len(pieces) - features - fixes - reverted
    counted = ((features, "feature"), (fixes, "fix"), (others, "other change"))
    sentences = []
    if rest := listing([plural(count, word) for count, word in counted if count]):
        if after_others:
            where = f"; most of the month’s work was on {components}" if components else ""
            sentences.append(f"Plus {rest}{where}.")
        else:
            rest = rest if features or fixes else rest.replace("other ", "")
            mostly = ", mostly" * (len(pieces) > 1)
            sentences.append(f"{rest}{components and f'{mostly} in {components}'}.")
    if reverted:
        were = "was" if reverted == 1 else "were"
        sentences.append(f"{plural(reverted, 'change')} {were} later reverted.")
    return sentences


def _components(pieces: Sequence[Piece]) -> str:
    """The fewest, up to three, that cover more than half of the pieces."""
    firsts = [names[0] for piece in pieces if (names := piece.commits[0].components)]
    chosen, covered = [], 0
    for component, count in Counter(firsts).most_common(3) if firsts else ():
        chosen.append(name(component))
        covered += count
        if 2 * covered > len(pieces):
            return listing(chosen)
    return ""


def _maintenance(pieces: Sequence[Piece]) -> list[str]:
    sentences = []
    if merges := [merge for piece in pieces for merge in piece.merges]:
        sentences.append(f"{merged(len(merges), are_requests(merges)).capitalize()}.")
    if tags := [piece.title for piece in pieces if piece.kind == "release"]:
        sentences.append(f"Released {plural(len(tags), 'version') if tags[4:] else listing(tags)}.")
    if issues := sum(piece.kind == "issue" for piece in pieces):
        sentences.append(f"Opened {plural(issues, 'issue')}.")
    return sentences
