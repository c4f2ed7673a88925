"""Pieces of work as a release or a team lists them: each once, with all of its people."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, structs

from portfolio_gen.forge.links import Remote
from portfolio_gen.model.components import SUPPORTING
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import fold
from portfolio_gen.model.person import Commit
from portfolio_gen.views.person.importance import Change
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.titles import without_number


class Delivered(Struct, array_like=True):
    repository: str  # Its path.
    key: str  # The pull request, or else the commit.
    title: str
    kind: str
    importance: float
    url: str
    date: str = ""
    release: str = ""
    component: str = ""
    helped: bool = False  # The pull request is mostly someone else's.
    people: list[PersonLink] = []

    @property
    def label(self) -> str:
        return self.key if "#" in self.key or "!" in self.key else self.key[:7]


def key_of(commit: Commit) -> str:
    return commit.work or commit.sha[:7]


def delivered(change: Change, repository: Repository, remote: Remote) -> Delivered:
    last, sizes = change.commits[-1], Counter[str]()
    for commit in change.commits:
        names = [name for name in commit.components if name not in SUPPORTING.values()]
        for name in (names or commit.components)[:1]:
            sizes[name] += (1 + commit.added + commit.removed) * (100 if names else 1)
    return Delivered(
        repository=repository.path,
        key=key_of(last),
        title=without_number(change.title),
        kind=change.kind,
        importance=change.importance,
        url=remote.request(last.work) or remote.commit(last.sha),
        date=last.date,
        release=last.release or "",
        component=max(sizes, key=sizes.__getitem__, default=""),
        helped=last.helped,
    )


def once_each(work: Iterable[tuple[PersonLink, Delivered]]) -> list[Delivered]:
    """The most important first. The largest part of a shared piece gives it its title."""
    found: dict[tuple[str, str], Delivered] = {}
    for face, piece in sorted(work, key=lambda pair: (pair[1].helped, -pair[1].importance)):
        whole = found.setdefault((piece.repository, piece.key), structs.replace(piece, people=[]))
        whole.date = max(whole.date, piece.date)
        add_person(whole, face)
    return sorted(found.values(), key=lambda piece: -piece.importance)


def add_person(piece: Delivered, face: PersonLink) -> None:
    if face not in piece.people:
        piece.people = sorted([*piece.people, face], key=lambda each: (fold(each.name), each.id))
