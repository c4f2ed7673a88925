"""The summary of a person or a month: what somebody wrote, or else the plain facts."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

from portfolio_gen.model.person import Commit
from portfolio_gen.model.work import Counts
from portfolio_gen.text.phrases import deeds
from portfolio_gen.text.wording import listing, month_name, plural
from portfolio_gen.views.person.history import MonthWork
from portfolio_gen.views.person.pieces import Piece, foremost
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.prose import Prose
from portfolio_gen.views.titles import bare

_MAIN_SHARE = 15  # percent of the lines, for a language to be named


def about(person: PersonView) -> Prose | None:
    if person.summary:
        return person.summary
    work, languages = person.repositories, person.languages
    authored = [each for each in work if each.merged.is_authored]
    names = [each.repository.name for each in authored if each.repository]
    if private := len(authored) - len(names):
        one = ["a private repository"]
        names += one * private if len(authored) > 3 or private == 1 else ["private repositories"]
    return _career_facts(
        Counts.sum(each.merged.counts for each in work),
        names,
        sorted({month for each in work for month in each.merged.months}),
        [use.name for use in languages if use.share >= _MAIN_SHARE or not languages[0].share],
        sorted((p for each in work for p in each.pieces), key=attrgetter("size"), reverse=True),
        [commit for each in work for commit in each.merged.assists],
    )


def month_summary(work: MonthWork) -> Prose:
    repository = work.repository.name if work.repository else ""
    assists = [piece.commits[0] for piece in work.assists]
    return work.summary or _month_facts(work.counts, work.authored, assists, repository)


def _month_facts(
    counts: Counts, pieces: Sequence[Piece], assists: Sequence[Commit], repository: str
) -> Prose:
    # Most months of most people have one piece, and then there is nothing to choose.
    named = pieces if len(pieces) == 1 and pieces[0].kind != "reverted" else foremost(pieces, 3)
    sentences = deeds([(piece.title, piece.kind) for piece in named])
    if len(pieces) > len(named):
        sentences += _remainder(pieces, named, _areas(pieces, [repository]))
    if not pieces and (stated := _figures(counts)):
        sentences.append(f"{stated}.")
    if assists:
        sentences += _assistance(assists)
    return Prose("facts", " ".join(sentences))


def _career_facts(
    counts: Counts,
    repositories: Sequence[str],
    months: Sequence[str],
    languages: Sequence[str],
    pieces: Sequence[Piece],
    assists: Sequence[Commit],
) -> Prose | None:
    """`pieces` are sorted by size, and `repositories` and `languages` by use."""
    sentences = []
    if figures := _figures(counts):
        opening = f"Authored {figures}" if counts.commits else f"Delivered {figures}"
        sentences.append(f"{opening}{_where(repositories)}{_when(months)}{_in(languages, counts)}.")
    elif repositories and not assists:
        sentences.append(f"Contributed{_where(repositories).replace(' in', ' to', 1)}.")
    if len(pieces) > 3 and (areas := _areas(pieces, repositories)):
        sentences.append(f"Worked mostly in {areas}.")
    sentences += deeds([(piece.title, piece.kind) for piece in foremost(pieces, 3)])
    sentences += _assistance(assists)
    return Prose("facts", " ".join(sentences)) if sentences else None


def _figures(counts: Counts) -> str:
    work = [
        plural(n, word) for n, word in ((counts.features, "feature"), (counts.bugs, "fix")) if n
    ]
    if not counts.commits:
        return listing(work) or (plural(counts.lines, "changed line") if counts.lines else "")
    commits = plural(counts.commits, "commit")
    return f"{commits} ({listing(work)})" if work and counts.commits > 1 else commits


def _where(repositories: Sequence[str]) -> str:
    if len(repositories) > 3:
        repositories = [*repositories[:2], f"{len(repositories) - 2:,} more repositories"]
    return f" in {listing(repositories)}" if repositories else ""


def _when(months: Sequence[str]) -> str:
    if len(months) > 1:
        return f" from {month_name(months[0])} to {month_name(months[-1])}"
    return f" in {month_name(months[0])}" if months else ""


def _in(languages: Sequence[str], counts: Counts) -> str:
    mainly = "mainly " if counts.commits > 1 else ""
    return f", {mainly}in {listing(languages[:3])}" if languages else ""


def _remainder(pieces: Sequence[Piece], named: Sequence[Piece], areas: str) -> list[str]:
    kinds = [piece.kind for piece in pieces]
    for piece in named:
        kinds.remove(piece.kind)
    features, fixes, reverted = kinds.count("feature"), kinds.count("fix"), kinds.count("reverted")
    others = len(kinds) - features - fixes - reverted
    counted = ((features, "feature"), (fixes, "fix"), (others, "other change"))
    sentences = []
    if rest := listing([plural(count, word) for count, word in counted if count]):
        where = f"; most of the month’s work was in {areas}" if areas else ""
        sentences.append(f"Also {rest}{where}." if named else f"{rest.replace('other ', '')}.")
    if reverted:
        were = "was" if reverted == 1 else "were"
        sentences.append(f"{plural(reverted, 'change')} {were} later reverted.")
    return sentences


def _areas(pieces: Sequence[Piece], repositories: Sequence[str]) -> str:
    """The fewest areas, up to three, that cover more than half of the pieces."""
    firsts = [areas[0] for piece in pieces if (areas := piece.commits[0].components)]
    chosen, covered = [], 0
    for area, count in Counter(firsts).most_common(3) if firsts else ():
        chosen.append(area)
        covered += count
        if 2 * covered > len(pieces):
            # "Mostly in flask" says nothing about work in pallets/flask.
            obvious = any(name.lower().endswith(f"/{chosen[0].lower()}") for name in repositories)
            return "" if obvious else listing(chosen)
    return ""


def _assistance(assists: Sequence[Commit]) -> list[str]:
    sentences = []
    for role, verb in (("coauthor", "Co-authored"), ("reviewer", "Reviewed")):
        own = [commit for commit in assists if commit.role == role]
        if len(own) == 1 and not own[0].reverted:
            sentences.append(f"{verb} “{bare(own[0].title)[0]}”.")
        elif own:
            sentences.append(f"{verb} {plural(len(own), 'commit')}.")
    return sentences
