"""People's ids. One stays when the name changes, and never gives a private name away."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from portfolio_gen.identity.authors import Author
from portfolio_gen.model.imported import ImportedPerson
from portfolio_gen.model.names import digest, slug


def free_id(wanted: str, digests: Iterable[str], taken: Container[str]) -> str:
    """A namesake gets a suffix that is the same on every machine."""
    chosen, length = wanted, 4
    while chosen in taken:
        chosen = f"{wanted[:64]}-{digest(min(digests), length)}"
        length += 1
    return chosen


def is_named_after(id: str, names: Iterable[str]) -> bool:
    stem = re.sub(r"-[0-9a-f]{4,}$", "", id)
    return any(id == name or stem == name[:64] for name in map(slug, names))


class KnownIds:
    """The ids in all imported folders, for giving ids in one of them."""

    def __init__(self) -> None:
        self._by_digest: dict[str, dict[str, str]] = defaultdict(dict)  # Then by folder.
        self._users: dict[str, set[str]] = defaultdict(set)  # The folders that use an id.
        self._people: dict[str, Sequence[ImportedPerson]] = {}
        self._secrecy: dict[str, int] = {}

    def put(self, folder: str, people: Sequence[ImportedPerson], secrecy: int = 0) -> None:
        for person in self._people.get(folder, ()):
            self._users[person.id].discard(folder)
            for each in person.digests:
                self._by_digest[each].pop(folder, None)
        self._people[folder], self._secrecy[folder] = people, secrecy
        for person in people:
            self._users[person.id].add(folder)
            for each in person.digests:
                self._by_digest[each][folder] = person.id

    def assign(self, folder: str, secrecy: int, authors: Sequence[Author]) -> None:
        """Each gets the id that they have here, else elsewhere, else a new one."""
        taken: set[str] = set()
        known = [self._known(folder, secrecy, author) for author in authors]
        for step in (0, 1):
            for author, ids in zip(authors, known, strict=True):
                if not author.id and (free := ids[step] - taken):
                    author.id = min(free, key=lambda id: (len(id), id))
                    taken.add(author.id)
        for author in (author for author in authors if not author.id):
            wanted = slug(author.name)
            while not author.id:
                id = free_id(wanted, author.digests, taken)
                # The id may be their own, in a folder that is too private to take it from.
                theirs = {
                    f
                    for each in author.digests
                    for f, known_as in self._ids(each)
                    if known_as == id
                }
                author.id = id if self._users.get(id, set()) <= {folder, *theirs} else ""
                taken.add(id)

    def _known(self, folder: str, secrecy: int, author: Author) -> tuple[set[str], set[str]]:
        """Their ids in this folder, and in the others that are no more private than it."""
        found = [pair for each in author.digests for pair in self._ids(each)]
        elsewhere = {id for f, id in found if f != folder and self._secrecy[f] <= secrecy}
        here = {id for f, id in found if f == folder}
        return {
            id for id in here if id in elsewhere or is_named_after(id, author.names())
        }, elsewhere

    def _ids(self, digest: str) -> Iterable[tuple[str, str]]:
        return self._by_digest.get(digest, {}).items()
