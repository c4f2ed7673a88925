"""The people on a contributor wall."""

from collections.abc import Iterable

from msgspec import Struct

from portfolio_gen.views.person.link import PersonLink

MOST_ON_A_WALL = 120


class Wall(Struct):
    name: str
    people: list[PersonLink]  # By name.
    more: int
    pictures: dict[str, str] = {}  # By id, as data: a README's image can load nothing.


def wall_of(
    name: str, everyone: Iterable[tuple[PersonLink, str]], most: int = MOST_ON_A_WALL
) -> Wall:
    """Each comes with their last day, if there is one. The most recently active have room first."""
    latest = sorted(everyone, key=lambda pair: (pair[1], pair[0].id), reverse=True)
    faces = list(dict.fromkeys(face for face, _ in latest))
    shown = sorted(faces[:most], key=lambda face: face.order)
    return Wall(name, shown, len(faces) - len(shown))
