"""Which words are people's names, as far as the records tell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from portfolio_gen.identity.people import PersonFiles
from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import label_slug
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.narrate.anonymity import Anonymizer
from portfolio_gen.records.catalog import Catalog, read_catalog
from portfolio_gen.records.files.reading import read_record
from portfolio_gen.records.people import in_groups
from portfolio_gen.runtime.lock import locked

_PLAIN_WORD = re.compile(r"(?<![\w@/])[a-z]+(?![\w@/])")
_USERS_OF_AN_ORDINARY_WORD = 5


def anonymizer_for(catalog: Catalog, visible: Sequence[Person]) -> Anonymizer:
    aliases, ordinary = _read_aliases(catalog.profiles), _ordinary_words(visible)
    hidden = aliases.keys() - {person.id for person in visible}
    return Anonymizer(aliases, hidden, _owners(visible, ordinary), ordinary, catalog.policy)


def _ordinary_words(people: Sequence[Person]) -> set[str]:
    """Among a thousand contributors, someone is called root, Max or static."""
    users = Counter[str]()
    for person in people:
        titles = " ".join(commit.title for own in person.work for commit in own.commits)
        users.update(set(_PLAIN_WORD.findall(titles)))
    return {word for word, count in users.items() if count >= _USERS_OF_AN_ORDINARY_WORD}


def _owners(people: Sequence[Person], ordinary: set[str]) -> Iterator[str]:
    """An owner may be a person's account, but not in python/cpython or redis/redis."""
    work = [own for person in people for own in person.work]
    topics = {label_slug(t) for own in work for c in own.commits for t in (*c.languages, *c.skills)}
    for *owners, name in {
        tuple(own.repository.name.lower().split("/")) for own in work if own.repository
    }:
        for owner in owners:
            if label_slug(owner) not in topics and not (owner == name and owner in ordinary):
                yield owner


def _read_aliases(profiles: Path) -> dict[str, set[str]]:
    """By id. A merged person has one name, but each of their files may have another."""
    with locked(profiles, shared=True):
        _, everyone = read_catalog(profiles, [])
        return in_groups(_all_aliases, everyone)


def _all_aliases(group: list[PersonFiles]) -> list[set[str]]:
    return list(map(_aliases, group))


def _aliases(files: PersonFiles) -> set[str]:
    names = {files.id}
    for file in files.files:
        if file != files.narrated and (record := read_record(file, PersonRecord)[0]):
            names.update(filter(None, (record.name, record.handle)))
    return names
