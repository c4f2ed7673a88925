"""Pieces of work as a release or a team lists them: each once, with all of its people."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from portfolio_gen.forge.links import Remote
from portfolio_gen.model.components import SUPPORTING, is_aside, is_generic
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.work import key_of
from portfolio_gen.titles.parts import bare, capitalized
from portfolio_gen.views.person.components import around
from portfolio_gen.views.person.importance import Change
from portfolio_gen.views.person.link import PersonLink

_WHOLE_SHA = re.compile("[0-9a-f]{8,}")
_TO_GO_DEEPER = 0.4  # of the weight of the component around it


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
        return self.key[:7] if _WHOLE_SHA.fullmatch(self.key) else self.key


def delivered(change: Change, repository: Repository, remote: Remote) -> Delivered:
    last = change.commits[-1]
    return Delivered(
        repository=repository.path,
        key=key_of(last),
        title=plain_title(change.title),
        kind=change.kind,
        importance=change.importance,
        url=remote.request(last.work) or remote.commit(last.sha),
        date=last.date,
        release=last.release or "",
        component=_main_component(change.commits, repository),
        helped=last.helped,
    )


def plain_title(title: str) -> str:
    """Without its tags and its number. The part that it names stays."""
    words, part = bare(title)
    return f"{part}: {words}" if part else capitalized(words)


def _main_component(commits: Sequence[Commit], repository: Repository) -> str:
    """The narrowest one that holds much of the work. Its examples and tests say little."""
    weights: dict[str | None, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for commit in commits:
        for rank, name in enumerate(commit.components):  # The most changed comes first.
            path = getattr(repository.components.get(name), "path", None) or name
            weight = (1 + commit.added + commit.removed) / (3 + rank)
            weight /= 100 if name in SUPPORTING.values() or is_aside(path) else 1
            chain = [name, *around(name, repository)]
            for own, parent in zip(chain, [*chain[1:], None], strict=True):
                weights[parent][own] += weight
    found, at, whole = "", None, 0.0
    while inside := weights.pop(at, None):
        at = max(inside, key=inside.__getitem__)
        if inside[at] < _TO_GO_DEEPER * whole:
            break
        found, whole = found if found and is_generic(at) else at, inside[at]
    return found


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
        piece.people = sorted([*piece.people, face], key=lambda each: each.order)
