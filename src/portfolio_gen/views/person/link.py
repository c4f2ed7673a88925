"""A person's name and picture, with the address of their page. Templates call it `face`."""

from unicodedata import east_asian_width
from zlib import crc32

from msgspec import Struct

from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import fold
from portfolio_gen.views.addresses import url


class PersonLink(Struct, frozen=True, gc=False):
    id: str
    name: str
    href: str
    handle: str
    headline: str
    organization: str
    initials: str
    hue: int
    avatar: str  # An href, or empty for the generated one.

    @property
    def order(self) -> tuple[str, str]:
        """People are listed by name."""
        return fold(self.name), self.id


def person_link(person: Person) -> PersonLink:
    record, folder = person.record, url("developers", person.id, "")
    letters = [word[0] for word in record.name.partition(" (")[0].split() if word[0].isalpha()]
    initials = "".join(letters[:1] + letters[1:][-1:]).upper() or record.name[0]
    if east_asian_width(initials[0]) == "W":
        initials = initials[0]
    ending = (record.avatar or "").rpartition(".")[2].lower()
    return PersonLink(
        person.id,
        record.name,
        url("developers", person.id),
        (record.handle or "").lstrip("@"),
        record.headline or "",
        person.organization or "",
        initials,
        crc32(person.id.encode()) % 360,
        ending and f"{folder}avatar.{ending}",
    )
