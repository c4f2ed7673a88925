"""Who knows each component of a repository."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nlargest

from msgspec import Struct

from portfolio_gen.model.components import telling
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import label_slug
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import ComponentSummary, ContributionSummary

_PEOPLE = 4
_MAIN = 8


class Share(Struct, gc=False):
    face: PersonLink
    commits: int
    percent: float
    last: str


class ComponentView(Struct):
    name: str
    anchor: str
    path: str | None
    commits: int
    last: str
    people: int
    shares: list[Share]  # The largest, and the most recent one if it is not among them.
    one_active_person: bool


def component_views(
    repository: Repository, work: Sequence[ContributionSummary]
) -> list[ComponentView]:
    """By name. Import counts people who have no page too, so shares are of everyone's commits."""
    members: dict[str, list[tuple[PersonLink, ComponentSummary]]] = defaultdict(list)
    for own in work:
        for component in own.components:
            members[component.name].append((own.face, component))
    found, anchors = [], Counter[str]()
    for name, people in sorted(members.items(), key=lambda item: item[0].casefold().split("/")):
        known = repository.components.get(name)
        if known and known.removed:
            continue
        commits = max(sum(own.commits for _, own in people), known.commits if known else 0)
        shown = nlargest(_PEOPLE, people, key=lambda pair: (pair[1].commits, pair[1].last))
        latest = max(people, key=lambda pair: (pair[1].commits > 2, pair[1].last))
        shown += [latest] * (latest[1].last > max(own.last for _, own in shown))
        anchors[anchor := f"in-{label_slug(name)}"] += 1
        found.append(
            ComponentView(
                name=name,
                anchor=anchor if anchors[anchor] == 1 else f"{anchor}_{anchors[anchor]}",
                path=known.path if known else None,
                commits=commits,
                last=known.last if known else max(own.last for _, own in people),
                people=len(people),
                shares=[Share(f, c.commits, 100 * c.commits / commits, c.last) for f, c in shown],
                one_active_person=bool(known and known.active == 1),
            )
        )
    return found


def main_of(components: Sequence[ComponentView]) -> list[ComponentView]:
    """The few that the repository's own page shows."""
    return nlargest(_MAIN, components, key=lambda each: each.commits * telling(each.name) ** 2)
