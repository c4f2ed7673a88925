"""The people whom an import keeps, each with everything that their file is made from."""

from collections.abc import Sequence

from msgspec import Struct

from portfolio_gen.history.classify.language_table import BY_ENDING
from portfolio_gen.history.classify.languages import Languages
from portfolio_gen.history.commits.reading import History
from portfolio_gen.history.counting import Counted, Credit
from portfolio_gen.history.people.person import Person
from portfolio_gen.history.sources import Opened
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import label_slug


class Contributor(Struct, array_like=True):
    repository: str
    private: bool
    name: str
    handle: str | None
    addresses: list[str]
    credits: list[Credit]
    languages: dict[str, str | None]  # By path.


def contributors_of(
    source: Opened, history: History, counted: Counted, same: Sequence[set[str]]
) -> dict[Person, Contributor]:
    """`same` are the sets of address digests that the user has said are one person."""
    people = list(counted.credits)
    if source.wanted.authors:
        people = _with_addresses(people, source.wanted.authors, same)
    private, languages = source.wanted.private, _languages(history)
    contributors = {}
    for person in people:
        authored = [credit for credit in counted.credits[person] if credit.role == "author"]
        if credits := authored if private else counted.credits[person]:
            own = {path: languages[path] for credit in authored for path in credit.change.files}
            about = person.name(), person.handle(), person.workplaces()
            contributors[person] = Contributor(source.name, private, *about, credits, own)
    return contributors


def _with_addresses(
    people: list[Person], addresses: Sequence[str], same: Sequence[set[str]]
) -> list[Person]:
    wanted = set(map(address_digest, addresses))
    links = [*same, *(person.digests for person in people)]
    while more := [digests for digests in links if digests & wanted and digests - wanted]:
        wanted.update(*more)
    if not (found := [person for person in people if person.address_digests() & wanted]):
        raise UserError(
            f"no counted commit is by {' or '.join(addresses)}; "
            "`git shortlog -se HEAD` lists the addresses"
        )
    return found


def _languages(history: History) -> dict[str, str | None]:
    paths = {path for change in history.graph.ordered for path in change.files}
    by_name = Languages(paths)
    known = {label_slug(language): language for language in set(BY_ENDING.values())}
    stated = {path: known.get(label_slug(name)) for path, name in history.stated_languages.items()}
    return {path: stated.get(path) or by_name.of(path) for path in paths}
