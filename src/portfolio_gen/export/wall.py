"""A contributor wall: one SVG for a README, with people's pictures inside it."""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import repository_path
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import read_image
from portfolio_gen.records.files.images import AVATAR
from portfolio_gen.render.page import Page
from portfolio_gen.render.theme import theme_of
from portfolio_gen.views.person.link import PersonLink, person_link
from portfolio_gen.views.site.wall import MOST_ON_A_WALL, wall_of

_PICTURE = AVATAR._replace(width=64, height=64)
_TYPES = {".jpg": "jpeg", ".svg": "svg+xml"}


class Contributor(NamedTuple):
    face: PersonLink
    avatar: str | None
    last_days: dict[str, str]  # By repository. Empty for someone who is thanked without commits.


def contributor_of(person: Person) -> Contributor:
    days = {repository_path(credits.repository): "" for credits in person.credits}
    for own in person.work:
        if own.repository:
            dates = (*own.months, *(commit.date for commit in (*own.commits, *own.assists)))
            days[own.repository.path] = max(dates, default="")
    return Contributor(person_link(person), person.record.avatar, days)


def wall_svg(
    catalog: Catalog, everyone: Sequence[Contributor], path: str | None, most: int | None
) -> str:
    """Of one repository, or else of the whole site."""
    theme = theme_of(catalog.settings, None, None)
    people = [
        (each.face, each.last_days[path] if path else max(each.last_days.values(), default=""))
        for each in everyone
        if not path or path in each.last_days
    ]
    name = catalog.repository(path).name if path else theme.title
    wall = wall_of(name, people, most or MOST_ON_A_WALL)
    avatars = {each.face.id: each.avatar for each in everyone}
    for face in wall.people:
        if avatar := avatars[face.id]:
            ending = Path(avatar).suffix.lower()
            data = b64encode(read_image(catalog.profiles, avatar, _PICTURE)).decode()
            wall.pictures[face.id] = f"data:image/{_TYPES.get(ending, ending[1:])};base64,{data}"
    return theme.render(Page("wall.svg", "wall.svg", {"wall": wall})).decode()
