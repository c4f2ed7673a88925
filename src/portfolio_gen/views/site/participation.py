"""What the pages of organizations, releases and teams need to know of one person."""

from msgspec import Struct

from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import repository_path
from portfolio_gen.views.site.affiliations import Affiliation, affiliations_of
from portfolio_gen.views.site.members import MemberWork, member_work
from portfolio_gen.views.site.releases import ReleasedWork, released_work
from portfolio_gen.views.site.teams import PIECES_IN_A_PERIOD


class Participation(Struct, array_like=True):
    affiliations: list[Affiliation] = []
    releases: dict[str, ReleasedWork] = {}  # By repository.
    roles: dict[str, list[str]] = {}  # By repository.
    teams: dict[str, MemberWork] = {}  # By name.


def participation_of(person: Person) -> Participation:
    teams = {
        name: member_work(person, times, PIECES_IN_A_PERIOD) for name, times in person.teams.items()
    }
    return Participation(affiliations_of(person), released_work(person), roles_of(person), teams)


def roles_of(person: Person) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for credits in (each for each in person.credits if each.roles):
        own = found.setdefault(repository_path(credits.repository), [])
        own += [role for role in credits.roles if role not in own]
    return found
