"""Releases: each person's part in them, and what those add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import islice

from msgspec import Struct, structs

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.contribution import Commit, ReleasePart
from portfolio_gen.model.merged import Contribution, Person, Repository
from portfolio_gen.model.names import label_slug, repository_path
from portfolio_gen.model.repository import Version
from portfolio_gen.model.work import WORTH_NAMING
from portfolio_gen.titles.chores import is_chore
from portfolio_gen.views.addresses import url
from portfolio_gen.views.person.importance import by_importance
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.site.delivered import Delivered, delivered, once_each, plain_title

_FOR_A_PERSON, _FOR_A_RELEASE = 4, 10  # pieces of work
_CURRENT = 365  # days


class Part(Struct, array_like=True, gc=False):
    """A ReleasePart without its titles."""

    commits: int = 0
    translated: int = 0
    coauthored: int = 0
    reviewed: int = 0
    merges: int = 0
    first: bool = False

    @property
    def wrote(self) -> bool:
        return bool(self.commits or self.coauthored)


class ReleasedWork(Struct, array_like=True):
    """One person in the releases of one repository."""

    parts: dict[str, Part] = {}  # By tag.
    main: dict[str, list[Delivered]] = {}
    # A review on the forge is in no commit, so only its pull request tells its release.
    requests: dict[str, list[str]] = {}
    reviewed: list[str] = []


class ReleaseSummary(Struct):
    """A row in a list. It names nobody, so that no page grows with releases times people."""

    tag: str
    date: str
    early: bool
    href: str
    people: int
    first_timers: int
    titles: list[str]


class ReleaseView(Struct):
    tag: str
    date: str
    previous: str | None
    folder: str | None
    early: bool
    href: str
    people: list[tuple[PersonLink, Part]]  # By name.
    work: list[Delivered]

    def summary(self) -> ReleaseSummary:
        counts = len(self.people), sum(part.first for _, part in self.people)
        titles = [piece.title for piece in self.work[:2]]
        return ReleaseSummary(self.tag, self.date, self.early, self.href, *counts, titles)

    @property
    def groups(self) -> dict[str, list[PersonLink]]:
        """Whom to thank for what. One person can be in several."""
        people = self.people
        found = {
            "first": [face for face, part in people if part.first],
            "authors": [face for face, part in people if part.commits != part.translated],
            "coauthors": [face for face, part in people if part.coauthored],
            "translators": [face for face, part in people if part.translated],
            "reviewers": [face for face, part in people if part.reviewed],
            "mergers": [face for face, part in people if part.merges],
        }
        return {key: faces for key, faces in found.items() if faces}


def released_work(person: Person) -> dict[str, ReleasedWork]:
    """By repository."""
    found: dict[str, ReleasedWork] = defaultdict(ReleasedWork)
    for own in person.work:
        if own.repository and own.repository.versions:
            _add_pieces(found[own.repository.path], own, own.repository)
    for credits in person.credits:
        path = repository_path(credits.repository)
        for part in credits.releases:
            _add_part(found[path], part, path)
    return dict(found)


def _add_pieces(found: ReleasedWork, own: Contribution, repository: Repository) -> None:
    remote = remote_of(repository.url, repository.forge)
    by_tag: dict[str, list[list[Commit]]] = defaultdict(list)
    for piece in own.pieces:
        if tag := piece[-1].release:
            by_tag[tag].append(piece)
    for tag, pieces in by_tag.items():
        found.requests[tag] = [piece[-1].work for piece in pieces if piece[-1].work]
        changes = (
            c for c in by_importance(pieces) if c.kind in WORTH_NAMING and not is_chore(c.title)
        )
        main = islice((c for c in changes if not c.commits[0].helped), _FOR_A_PERSON)
        found.main[tag] = [delivered(change, repository, remote) for change in main]
    found.reviewed = [c.work for c in own.assists if c.role == "reviewer" and c.work]


def _add_part(found: ReleasedWork, part: ReleasePart, path: str) -> None:
    """Two entries of one repository may be one person."""
    is_new = part.tag not in found.parts
    whole = found.parts.setdefault(part.tag, Part(first=part.first))
    if not is_new and (part.commits or part.coauthored):
        whole.first = part.first and (whole.first or not whole.wrote)
    for name in ("commits", "translated", "coauthored", "reviewed", "merges"):
        setattr(whole, name, getattr(whole, name) + getattr(part, name))
    if not part.work:
        return
    commits = [Commit(each.sha, title=each.title, kind=each.kind) for each in part.work]
    found.main.setdefault(part.tag, []).extend(
        Delivered(path, c.commits[0].sha, plain_title(c.title), c.kind, c.importance, "")
        for c in by_importance([commit] for commit in commits)
        if not is_chore(c.title)
    )


def release_views(
    repository: Repository, everyone: Iterable[tuple[PersonLink, ReleasedWork]]
) -> list[ReleaseView]:
    """The newest first."""
    versions = {version.tag: version for version in repository.versions}
    people = sorted(everyone, key=lambda pair: pair[0].order)
    tags = {key: tag for _, own in people for tag, keys in own.requests.items() for key in keys}
    parts: dict[str, list[tuple[PersonLink, Part]]] = defaultdict(list)
    work: dict[str, list[tuple[PersonLink, Delivered]]] = defaultdict(list)
    remote = remote_of(repository.url, repository.forge)
    for face, own in people:
        for tag, part in _parts(own, tags, versions).items():
            parts[tag].append((face, part))
        for tag, pieces in own.main.items():
            work[tag] += [(face, piece) for piece in pieces]
    views = []
    for each in reversed(repository.versions):
        main = once_each(work[each.tag])[:_FOR_A_RELEASE]
        for piece in main:
            piece.url = piece.url or remote.commit(piece.key)
        href = url("repositories", repository.path, f"release-{label_slug(each.tag)}.html")
        about = each.tag, each.date, each.previous, each.folder, each.early
        views.append(ReleaseView(*about, href, parts[each.tag], main))
    return sorted(views, key=lambda view: view.date, reverse=True)


def _parts(
    own: ReleasedWork, tags: Mapping[str, str], versions: Mapping[str, Version]
) -> dict[str, Part]:
    parts = {tag: part for tag, part in own.parts.items() if tag in versions}
    for tag, count in Counter(tags[key] for key in own.reviewed if key in tags).items():
        if tag in versions:
            part = parts.get(tag) or Part()
            parts[tag] = structs.replace(part, reviewed=max(part.reviewed, count))
    # Import cannot know that a newcomer is someone who was here under another address.
    written = [versions[tag] for tag, part in parts.items() if part.wrote]
    began = min((each.date for each in written if not each.early), default="9")
    for each in written:
        if each.date > began and parts[each.tag].first:
            parts[each.tag] = structs.replace(parts[each.tag], first=False)
    return parts


def with_pages(repository: Repository, views: Sequence[ReleaseView]) -> list[ReleaseView]:
    """A pre-release is listed only until a final release of its package follows."""
    kept: set[str] = set()
    finished: set[str | None] = set()
    for version in reversed(repository.versions):
        if not (version.early and version.package in finished):
            kept.add(version.tag)
        if not version.early:
            finished.add(version.package)
    return list({view.href: view for view in views if view.tag in kept}.values())


def latest_version(versions: Sequence[Version]) -> Version:
    """The highest of the current ones: a fix for an old version does not become the latest."""
    finals = [version for version in versions if not version.early] or versions
    newest = max(finals, key=lambda version: version.date)
    since = date.fromisoformat(newest.date).toordinal() - _CURRENT
    current = [each for each in finals if date.fromisoformat(each.date).toordinal() >= since]
    package = newest.package if all(each.package for each in current) else None
    return [each for each in current if each.package == package][-1]
