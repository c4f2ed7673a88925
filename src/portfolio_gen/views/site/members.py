"""What one person did while they were in a team."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Contribution, Person, Repository
from portfolio_gen.model.teams import Member
from portfolio_gen.model.work import Counts, key_of, kind_of_piece
from portfolio_gen.views.person.components import by_component
from portfolio_gen.views.person.importance import by_importance
from portfolio_gen.views.person.link import PersonLink, person_link
from portfolio_gen.views.site.delivered import Delivered, delivered
from portfolio_gen.views.site.dividing import divide


class Event(Struct, array_like=True, gc=False):
    """A piece of work, or something done for one. `kind` may also be a role, merge or release."""

    repository: str
    key: str
    month: str
    kind: str


class Knowledge(Struct, array_like=True, gc=False):
    """Of one component."""

    repository: str
    name: str
    commits: int  # Also those from before they joined.
    in_team: int
    last: str  # Of those in the team.


class MemberWork(Struct, array_like=True):
    face: PersonLink
    times: list[tuple[str, str]]  # Each start and end. Either may be empty.
    months: dict[str, Counts] = {}
    private: dict[str, Counts] = {}  # The part of `months` that is in private repositories.
    stated: bool = False
    events: list[Event] = []
    delivered: list[Delivered] = []
    components: list[Knowledge] = []
    last_days: dict[str, str] = {}  # By repository.

    @property
    def present(self) -> bool:
        return any(not end for _, end in self.times)


def half_of(day: str) -> str:
    """The first month of its half-year."""
    return f"{day[:4]}-{'01' if day[5:7] < '07' else '07'}"


def member_work(person: Person, times: Sequence[Member], most: int | None) -> MemberWork:
    """`most` limits the pieces with titles, for each repository and half-year."""

    def team_on(day: str) -> str | None:
        return "team" if any(time.covers(day) for time in times) else None

    found = MemberWork(person_link(person), [(t.start or "", t.end or "") for t in times])
    for own in person.work:
        months = divide(own, lambda commit: team_on(commit.date), team_on).get("team", {})
        found.stated |= own.stated and bool(months)
        for sums in (found.months,) if own.repository else (found.months, found.private):
            for key, counts in months.items():
                sums[key] = Counts.sum([sums.get(key, Counts()), counts])
        if own.repository:
            pieces = [piece for piece in own.pieces if team_on(piece[-1].date)]
            found.events += [e for day, e in _events(own, own.repository) if team_on(day)]
            found.delivered += _delivered(pieces, own.repository, most)
            components = by_component(own.commits, own.repository).items()
            for name, work in (each for each in components if not each[1].is_removed):
                days = [commit.date for commit in work.commits if team_on(commit.date)]
                about = len(work.commits), len(days), max(days, default="")
                found.components.append(Knowledge(own.repository.path, name, *about))
            found.last_days[own.repository.path] = max((c.date for c in own.commits), default="")
    return found


def _events(own: Contribution, repository: Repository) -> list[tuple[str, Event]]:
    """Each with its day."""
    found: list[tuple[str, str, str]] = []
    found += [(p[-1].date, key_of(p[-1]), kind_of_piece(p) or "reverted") for p in own.pieces]
    found += [(commit.date, key_of(commit), commit.role) for commit in own.assists]
    found += [(merge.date, key_of(merge), "merge") for merge in own.merges]
    found += [(release.date, release.tag, "release") for release in own.releases]
    return [(day, Event(repository.path, key, day[:7], kind)) for day, key, kind in found]


def _delivered(
    pieces: Sequence[list[Commit]], repository: Repository, most: int | None
) -> list[Delivered]:
    remote = remote_of(repository.url, repository.forge)
    halves: dict[str, list[list[Commit]]] = defaultdict(list)
    for piece in pieces:
        halves[half_of(piece[-1].date)].append(piece)
    changes = (change for own in halves.values() for change in islice(by_importance(own), most))
    return [delivered(change, repository, remote) for change in changes]
