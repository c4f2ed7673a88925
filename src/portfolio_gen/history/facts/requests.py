"""Whose work each pull request is, and what kind of work."""

from collections import Counter, defaultdict
from collections.abc import Collection

from portfolio_gen.history.classify.kinds import STATED, kind_of_title
from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.messages import without_number
from portfolio_gen.history.counting import Counted, Credit
from portfolio_gen.identity.authors import Author
from portfolio_gen.model.contribution import PullRequest
from portfolio_gen.model.fields import Kind
from portfolio_gen.model.work import MAIN_SHARE

_CODE_WEIGHT = 30  # A line of code says more about whose work it is than one of docs or tests.


def pull_requests(counted: Counted, stored: Collection[Author]) -> dict[Author, list[PullRequest]]:
    """For each `stored` person, the requests of which their commits do not tell everything."""
    theirs = {credit.work for author in stored for credit in counted.credits[author]}
    parts: dict[str, dict[Author, list[Credit]]] = defaultdict(lambda: defaultdict(list))
    for author, credits in counted.credits.items():
        for credit in credits:
            if credit.request and credit.request.work in theirs:
                parts[credit.request.work][author].append(credit)
    found: dict[Author, list[PullRequest]] = defaultdict(list)
    for key, by_author in parts.items():
        main = main_authors(by_author)
        everyone = [credit for credits in by_author.values() for credit in credits]
        title = next(filter(None, (c.request.title for c in everyone if c.request)), None)
        kind = _kind(title, everyone)
        for author, credits in by_author.items():
            helped = author not in main and any(credit.role == "author" for credit in credits)
            repeated = all(title == without_number(credit.change.title) for credit in credits)
            differs = author in main and any(credit.change.kind != kind for credit in credits)
            said = None if repeated else title, kind if differs else None
            if helped or any(said):
                found[author].append(PullRequest(key, *said, helped))
    return found


def main_authors(by_author: dict[Author, list[Credit]]) -> list[Author]:
    """Who had the largest part, and then who began it, if theirs was large too."""
    sizes: Counter[Author] = Counter()
    for author, credits in by_author.items():
        for change in (credit.change for credit in credits if credit.role == "author"):
            sizes[author] += 1
            for path, lines in change.files.items() if len(by_author) > 1 else ():
                sizes[author] += lines * (_CODE_WEIGHT if purpose(path) == "code" else 1)
    ranked = sizes.most_common()
    began = {author: min(c.change.date for c in by_author[author]) for author in sizes}
    first = {author for author in began if began[author] == min(began.values())}
    large = (a for a, size in ranked if a in first and size >= MAIN_SHARE * sizes.total())
    return list(dict.fromkeys((*(a for a, size in ranked if size == ranked[0][1]), *large)))


def _kind(title: str | None, credits: list[Credit]) -> Kind | None:
    """What the changelog says, else the title. "Add a guide" is no feature if no code changed."""
    for change in (credit.change for credit in credits):
        if change.why == STATED:
            return change.kind
    changes_code = any(credit.change.tests is not None for credit in credits)
    return kind_of_title(title) if title and changes_code else None
