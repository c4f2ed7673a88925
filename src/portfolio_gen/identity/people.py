"""Joins the people of all imported folders with each other, and with hand-written records."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from msgspec import Struct

from portfolio_gen.identity.digests import alias_digests
from portfolio_gen.identity.groups import Groups
from portfolio_gen.identity.ids import free_id, is_named_after
from portfolio_gen.identity.rules import Rules
from portfolio_gen.identity.signatures import full_name
from portfolio_gen.model.imported import ImportedPerson
from portfolio_gen.model.names import slug

# A folder, how private its repository is, and a person in it.
Entry = tuple[str, int, ImportedPerson]


class PersonFiles(Struct):
    """The files of one person."""

    id: str
    written: str | None = None
    imported: list[tuple[str, int]] = []  # Each with the number of entries it should hold.
    narrated: str | None = None

    @property
    def files(self) -> list[str]:
        return [*filter(None, (self.written, self.narrated)), *(file for file, _ in self.imported)]


def joined(entries: Sequence[Entry], rules: Rules) -> tuple[dict[str, list[Entry]], dict[str, str]]:
    """Each person's entries by their id; and that id by each id that the user may know them by."""
    visible_first = sorted(entries, key=lambda entry: entry[1])
    # Ids are given before the user's joins, which may refer to them.
    named = _named(Groups(visible_first, lambda entry: entry[2].digests).all())
    firsts = {keys[0] for keys in rules.same_person if keys}
    ids = sorted(named, key=lambda id: id not in firsts)
    links = [*rules.links, *_chosen_twice(named, rules)]
    groups = Groups(ids, lambda id: [id, *digests_of(named[id])], links).all()
    by_id = {own[0] if own[0] in firsts else _without_suffix(own): own for own in groups}
    people = {kept: [entry for id in own for entry in named[id]] for kept, own in by_id.items()}
    return people, {id: kept for kept, own in by_id.items() for id in own}


def _without_suffix(ids: list[str]) -> str:
    """The first id. If it has a suffix only because of the person's own other id, then that one."""
    if len(ids) == 1:
        return ids[0]
    return min((id for id in ids if is_named_after(ids[0], [id])), key=len, default=ids[0])


def file_of(entry: Entry) -> str:
    return f"{entry[0]}/developers/{entry[2].id}.yaml"


def digests_of(entries: Sequence[Entry]) -> set[str]:
    return {digest for _, _, person in entries for digest in person.digests}


def _named(groups: list[list[Entry]]) -> dict[str, list[Entry]]:
    """Folders imported apart may have given two people one id. The first keeps it."""
    wanted = list(map(_id, groups))
    taken = set(wanted)
    named: dict[str, list[Entry]] = {}
    for id, entries in zip(wanted, groups, strict=True):
        id = free_id(id, entries[0][2].digests, taken) if id in named else id
        taken.add(id)
        named[id] = entries
    return named


def _id(entries: list[Entry]) -> str:
    """A repository may be hidden after it gave an id, from a name that only it knows."""
    _, least, first = entries[0]
    if entries[-1][1] == least:
        return first.id
    shown = [person for _, secrecy, person in entries if secrecy == least]
    aliases = {alias for p in shown for alias in (*p.aliases, *alias_digests([p.name]))}
    private = [p.name for _, _, p in entries if not alias_digests([p.name]) <= aliases]
    return slug(first.name) if is_named_after(first.id, private) else first.id


def _chosen_twice(named: Mapping[str, list[Entry]], rules: Rules) -> Iterator[list[str]]:
    """Whoever imports one full name with --author, at home and at work, means one person."""
    bearers: dict[str, dict[str, None]] = defaultdict(dict)
    for id, entries in named.items():
        for _, _, person in entries:
            if person.chosen and (name := full_name(person.name)):
                bearers[name][id] = None

    def are_two(one: list[Entry], other: list[Entry]) -> bool:
        in_one_folder = {entry[0] for entry in one} & {entry[0] for entry in other}
        return bool(in_one_folder) or rules.separate(digests_of(one), digests_of(other))

    for ids in bearers.values():
        if not any(are_two(named[a], named[b]) for a, b in combinations(ids, 2)):
            yield list(ids)
