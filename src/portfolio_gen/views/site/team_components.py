"""The components that a team looks after, and its delivered work by component."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from msgspec import Struct

from portfolio_gen.model.components import ACTIVE_DAYS, SUPPORTING, is_generic, knows
from portfolio_gen.model.merged import Repository
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.person.components import around
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.site.delivered import Delivered
from portfolio_gen.views.site.members import Knowledge, MemberWork

_FEWEST_TO_LOOK_AFTER, _SHARE_TO_LOOK_AFTER = 3, 0.25  # of its commits
_MOST_COMPONENTS, _MOST_AT_RISK = 10, 8
_SMALLEST_GROUP = 0.06  # of the importance of all the work


class TeamComponent(Struct):
    name: str
    repository: Ref
    commits: int
    share: float  # Of everyone's commits, in percent.
    last: str
    people: list[PersonLink]  # The present members who know it and are active.
    others: bool  # Active people outside the team know it too.

    @property
    def rests_on_one(self) -> bool:
        return len(self.people) == 1


def team_components(
    members: Sequence[MemberWork], repositories: Mapping[str, Repository]
) -> list[TeamComponent]:
    """Those in which the team made a large share of the changes, by name."""
    known: dict[tuple[str, str], list[tuple[MemberWork, Knowledge]]] = defaultdict(list)
    for own in members:
        for each in own.components:
            if each.name not in SUPPORTING.values():
                known[each.repository, each.name].append((own, each))
    found = {
        (path, name): component
        for (path, name), parts in sorted(known.items())
        if (component := _component(name, repositories[path], parts))
    }
    kept = []
    for (path, name), component in found.items():
        stored = repositories[path].components.get(name)
        parent = found.get((path, stored.parent)) if stored and stored.parent else None
        if not (parent and (parent.people == component.people or is_generic(name))):
            kept.append(component)
    kept.sort(key=lambda each: -each.commits * each.share)
    at_risk = [each for each in kept[_MOST_COMPONENTS:] if each.rests_on_one]
    kept = kept[:_MOST_COMPONENTS] + at_risk[:_MOST_AT_RISK]
    return sorted(kept, key=lambda each: (each.repository.href, each.name.lower()))


def _component(
    name: str, repository: Repository, parts: Sequence[tuple[MemberWork, Knowledge]]
) -> TeamComponent | None:
    commits, stored = sum(each.in_team for _, each in parts), repository.components.get(name)
    total = max(stored.commits if stored else 0, sum(each.commits for _, each in parts))
    if commits < max(_FEWEST_TO_LOOK_AFTER, _SHARE_TO_LOOK_AFTER * total):
        return None
    latest = repository.last or max(own.last_days[repository.path] for own, _ in parts)
    recent = (date.fromisoformat(latest) - timedelta(ACTIVE_DAYS)).isoformat()
    people = [
        own.face
        for own, each in parts
        if own.present and own.last_days[repository.path] >= recent and knows(each.commits, total)
    ]
    last, others = max(each.last for _, each in parts), bool(stored and stored.active > len(people))
    share = 100 * commits / total
    return TeamComponent(name, repository_ref(repository), commits, share, last, people, others)


def grouped(
    work: Sequence[Delivered], repositories: Mapping[str, Repository]
) -> dict[tuple[str, str], list[Delivered]]:
    """By repository and component, the weightiest first. A small group joins the one around it."""
    weights: dict[tuple[str, str], float] = defaultdict(float)
    for piece in work:
        weights[piece.repository, piece.component] += piece.importance
    chains = {key: [key[1], *around(key[1], repositories[key[0]])] for key in weights}
    enough = _SMALLEST_GROUP * sum(weights.values())
    for depth in range(max(map(len, chains.values()), default=0), 1, -1):
        level: dict[tuple[str, str], float] = defaultdict(float)
        for key, chain in chains.items():
            level[key[0], chain[0]] += weights[key]
        for key, chain in chains.items():
            if len(chain) == depth and (level[key[0], chain[0]] < enough or is_generic(chain[0])):
                del chain[0]
    groups: dict[tuple[str, str], list[Delivered]] = defaultdict(list)
    for piece in work:
        groups[piece.repository, chains[piece.repository, piece.component][0]].append(piece)
    return dict(sorted(groups.items(), key=lambda item: -sum(p.importance for p in item[1])))
