"""What a page is, and how a long list becomes several pages."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote, unquote

from msgspec import Struct

from portfolio_gen.model.names import fold
from portfolio_gen.views.person.summary import PersonSummary

PER_PAGE = 200


class SearchEntry(Struct, gc=False, array_like=True):
    name: str
    href: str
    note: str  # Shown beside the name.
    commits: int = 0  # Among equal matches, the busiest comes first.
    aliases: Sequence[str] = ()  # Other names, such as a handle or a domain.
    words: str = ""  # More words to be found by.


class Page(Struct):
    """One file of the site that a template renders."""

    path: str
    template: str
    context: dict[str, object] = {}
    menu: str = ""  # Its name in the bar at the top, if it is there.
    search: Sequence[SearchEntry] = ()  # What search finds on it.


class Pager(Struct):
    """One page of a long list. Only near pages are linked, so no page grows with the list."""

    number: int
    count: int
    total: int
    links: list[tuple[int, str]]  # 0 stands for a gap.


def paged(
    href: str,
    template: str,
    rows: Sequence[object],
    *,
    menu: str = "",
    search: Sequence[SearchEntry] = (),
    **context: object,
) -> Iterator[Page]:
    """The pages of a list. The menu and search lead to the first."""
    folder, _, first = unquote(href).rpartition("/")
    count = max(1, -(-len(rows) // PER_PAGE))
    for number in range(1, count + 1):
        links, last = [], 0
        for near in sorted({1, *range(max(1, number - 2), min(count, number + 2) + 1), count}):
            links += [(0, "")] * (near > last + 1) + [(near, _file(near, first))]
            last = near
        shown = rows[(number - 1) * PER_PAGE : number * PER_PAGE]
        paging = {"rows": shown, "pager": Pager(number, count, len(rows), links)}
        yield Page(f"{folder}/{_file(number, first)}", template, context | paging, menu, search)
        menu, search = "", ()


def starts(ids: Sequence[tuple[str, str]], first: str = "index.html") -> dict[str, str]:
    """Where each group starts in a paged list of people, given as (group, id) pairs."""
    found: dict[str, str] = {}
    for index, (group, id) in enumerate(ids):
        if group not in found:
            found[group] = f"{_file(index // PER_PAGE + 1, first)}#to-{quote(id)}"
    return found


def initials(people: Sequence[PersonSummary]) -> dict[str, str]:
    """Where each letter starts in a directory of several pages."""
    ids = [(fold(person.face.name)[:1], person.face.id) for person in people]
    found = starts(ids) if len(ids) > PER_PAGE else {}
    return {letter: href for letter, href in found.items() if "a" <= letter <= "z"}


def _file(number: int, first: str) -> str:
    stem = "page" if first == "index.html" else first.removesuffix(".html")
    return first if number == 1 else f"{stem}-{number}.html"
