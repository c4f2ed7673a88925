"""The files of each person, and the names of those who are hidden."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from msgspec import Struct

from portfolio_gen.identity.digests import namesake_id
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.names import fold
from portfolio_gen.records.identity.claims import Claim
from portfolio_gen.records.identity.members import Imported
from portfolio_gen.records.identity.ownership import owners_of


class PersonFiles(Struct):
    """The files of one person."""

    id: str
    written: str | None = None
    imported: list[tuple[str, int]] = []  # Each with the number of entries it should hold.
    narrated: str | None = None

    @property
    def files(self) -> list[str]:
        return [*filter(None, (self.written, self.narrated)), *(file for file, _ in self.imported)]


def gather(
    claims: Sequence[Claim], people: Sequence[Imported], problems: list[Problem]
) -> tuple[list[PersonFiles], re.Pattern[str] | None]:
    """Everyone, in the order of ids; and what finds the names of hidden people in a text."""
    owners = owners_of(people, claims, problems)
    everyone = {claim.id: PersonFiles(claim.id, claim.file) for claim in claims}
    withdrawn = {claim.name for claim in claims if claim.hidden}
    taken = {id for person in people for id in person.ids} | set(everyone)
    for person in people:
        if owner := owners.get(person.id):
            id = owner.id
            withdrawn.update(person.names if owner.hidden else ())
        else:
            id = (
                namesake_id(person.id, person.digests, taken)
                if person.id in everyone
                else person.id
            )
            taken.add(id)
        everyone.setdefault(id, PersonFiles(id)).imported += [
            (f"{folder}/developers/{member.id}.yaml", member.entries)
            for folder, member in person.seats
        ]
    for claim in claims:
        # init could only guess the name, and a wrong guess must not leave an empty twin.
        if claim.untouched and not everyone[claim.id].imported:
            del everyone[claim.id]
    return [everyone[id] for id in sorted(everyone)], _finder(withdrawn)


def _finder(names: Iterable[str]) -> re.Pattern[str] | None:
    """One word alone, like Max, is too often something else, unless it is an @mention."""
    forms = set()
    for name in names:
        first, _, last = name.rpartition(" ")
        if first:
            written = [name, f"{last}, {first}"]
        else:
            written = [f"@{name}" if fold(name).isascii() or len(name) < 3 else name]
        for form in written:
            forms |= {fold(form), *(unicodedata.normalize(n, form) for n in ("NFC", "NFD"))}
    either = "|".join(map(re.escape, sorted(forms, key=lambda form: (-len(form), form))))
    return re.compile(rf"(?<![a-z])({either})(?![a-z])", re.IGNORECASE) if forms else None
