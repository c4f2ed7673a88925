"""What can be said about merging, reviewing and releasing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt

from portfolio_gen.model.contribution import Merge, Release
from portfolio_gen.model.merged import Contribution, Repository
from portfolio_gen.views.known_for.statement import ALWAYS, Days, Statement

_SHARE_OF_A_YEAR = 0.2  # of its merges or releases, to have maintained the repository in it
_FEWEST_MERGES, _FEWEST_RELEASES, _FEWEST_REVIEWS = 10, 2, 5
_LEAST_STRENGTH = 6
_LONGEST_PAUSE = 1  # years


def maintenance(own: Contribution, repository: Repository, days: Days) -> list[Statement]:
    """What git shows. The repository's list of maintainers fills in, but speaks only of today."""
    found = list(_shown_by_git(own, repository, days))
    if days != ALWAYS:
        return found
    path = next((fact.path for fact in own.facts if fact.kind == "listed"), None)
    if shown := next((each for each in found if each.kind == "maintains"), None):
        is_listed = bool(path and own.months)
        shown.may_go_on = not shown.ongoing and (is_listed or _may_go_on(own, shown))
    elif path and own.months:
        strength, last = _LEAST_STRENGTH + sqrt(own.counts.commits) / 2, max(own.months)
        found.append(
            Statement("maintains", repository.name, repository, strength, last, last, path=path)
        )
    return found


def _shown_by_git(own: Contribution, repository: Repository, days: Days) -> Iterator[Statement]:
    # Shares are of whole years.
    start, end = days[0][:4], f"{days[1][:4]}-12-31"
    in_years = [merge for merge in own.merges if start <= merge.date <= end]
    merges = [merge for merge in in_years if days[0] <= merge.date <= days[1]]
    releases = [release.date for release in own.releases if days[0] <= release.date <= days[1]]
    reviews = [c.date for c in own.assists if c.role == "reviewer" and days[0] <= c.date <= days[1]]
    if len(merges) + len(reviews) < _FEWEST_REVIEWS and len(releases) < _FEWEST_RELEASES:
        return
    shares = _shares_by_year(in_years, own.releases, repository)
    events = Counter(int(day[:4]) for day in (*(merge.date for merge in merges), *releases))
    years = _years_of(shares, events, _last_year(repository))
    merged = [merge for merge in merges if int(merge.date[:4]) in years]
    released = [day for day in releases if int(day[:4]) in years]
    if _is_regular(merged, _FEWEST_MERGES, repository) or len(released) >= _FEWEST_RELEASES:
        share = sum(shares.get(y, 0) * events[y] for y in years) / (len(merged) + len(released))
        strength = _LEAST_STRENGTH + 2 * sqrt(share * (len(merged) + 5 * len(released)))
        first, last = _months([*(merge.date for merge in merged), *released])
        found = Statement("maintains", repository.name, repository, strength, first, last)
        unknown = _squashes(found)
        # Beside releases, a figure that misses nearly all of their merges would mislead.
        is_telling = len(merged) >= max(_FEWEST_REVIEWS, unknown / 10 if released else 0)
        found.merged, found.at_least = len(merged) * is_telling, 5 * unknown > len(merged)
        found.requests, found.releases = are_requests(merged), len(released)
        found.share, found.ongoing = share, years[-1] >= _last_year(repository)
        yield found
        merges = []
    if not (reviews or _is_regular(merges, _FEWEST_REVIEWS, repository)):
        return
    if len(dates := [*(merge.date for merge in merges), *reviews]) >= _FEWEST_REVIEWS:
        strength = len(dates) / sqrt(len(dates) + own.counts.commits)
        found = Statement("reviews", repository.name, repository, strength, *_months(dates))
        found.merged, found.requests = len(merges), are_requests(merges)
        found.reviewed = len(reviews)
        found.at_least = 5 * _squashes(found) > len(merges)
        yield found


def are_requests(merges: Sequence[Merge]) -> bool:
    """Otherwise some were patches or branches."""
    return 10 * sum(not merge.work for merge in merges) <= len(merges)


def _is_regular(merges: Sequence[Merge], fewest: int, repository: Repository) -> bool:
    """Patches on a few days may have been rebased in a fork, unless few others apply any."""
    occasions = {merge.work or merge.date for merge in merges}
    most = 2 * len(merges) >= sum(year.merges for year in repository.years)
    return len(merges) >= fewest and (most or len(occasions) >= _FEWEST_REVIEWS)


def _may_go_on(own: Contribution, shown: Statement) -> bool:
    """They are still there, and either merge a little or git no longer says who does."""
    repository, after = shown.repository, int(shown.last[:4]) + 1
    now = f"{max(after, _last_year(repository) - 1)}"
    hidden = any(y.squashes > y.merges for y in repository.years if y.year >= after)
    days = [merge.date for merge in own.merges] + [release.date for release in own.releases]
    return max(days + [commit.date for commit in own.commits if hidden], default="") >= now


def _squashes(found: Statement) -> int:
    """The pull requests that they may also have merged."""
    years = range(int(found.first[:4]), int(found.last[:4]) + 1)
    return sum(each.squashes for each in found.repository.years if each.year in years)


def _shares_by_year(
    own_merges: Sequence[Merge], own_releases: Sequence[Release], repository: Repository
) -> dict[int, float]:
    """The years in which they did a large part of the merging or of the releasing."""
    merges = Counter(int(merge.date[:4]) for merge in own_merges)
    releases = Counter(int(release.date[:4]) for release in own_releases)
    shares = {}
    for each in repository.years:
        merged, released = merges[each.year], releases[each.year]
        # Among many squashes, the few merges that git shows are no sample.
        of_merges = merged / max(each.merges, merged) if merged > 1 + each.squashes // 10 else 0
        of_releases = released / max(each.releases, released) if released else 0
        if max(of_merges, of_releases) >= _SHARE_OF_A_YEAR:
            # Someone else may have merged all that were squashed.
            surely = of_merges * each.merges / (each.merges + each.squashes) if each.squashes else 1
            shares[each.year] = max(min(of_merges, surely), of_releases)
    return shares


def _years_of(shares: dict[int, float], events: Counter[int], now: int) -> range:
    """From the first to the last stretch of regular work. A lone release counts only if recent."""
    runs: list[range] = []
    for year in sorted(y for y, count in events.items() if y in shares or count >= _FEWEST_REVIEWS):
        joins = runs and year - runs[-1].stop <= _LONGEST_PAUSE
        runs.append(range(runs.pop().start if joins else year, year + 1))
    runs = [r for r in runs if r[-1] >= now or 5 * sum(events[y] for y in r) >= events.total()]
    if not any(year in shares for run in runs for year in run):
        return range(0)
    return range(runs[0].start, runs[-1].stop)


def _months(days: Sequence[str]) -> tuple[str, str]:
    return min(days)[:7], max(days)[:7]


def _last_year(repository: Repository) -> int:
    """A year that has only begun may have no merge or release of anyone yet."""
    busy = [year.year for year in repository.years if year.releases or year.merges >= 20]
    latest = max((int(each.last[:4]) for each in repository.components.values()), default=0)
    return max([*busy, latest - 1])
