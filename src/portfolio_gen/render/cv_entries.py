"""One job, degree or repository of a CV, as the plain data that its template gets."""

from collections.abc import Sequence
from typing import Any

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.career import Achievement, Education, Entry
from portfolio_gen.model.merged import Repository
from portfolio_gen.render.markdown import to_tree
from portfolio_gen.render.markdown_tree import Node
from portfolio_gen.text import career as words
from portfolio_gen.text.statements import claim
from portfolio_gen.text.wording import CODE, span
from portfolio_gen.views.known_for.pages import forge_url
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.career_work import WorkInPeriod

Data = dict[str, Any]
Tree = list[Node | str]


def plain_entry(title: str | None, subtitle: str | None, url: str | None) -> Data:
    heading = {"title": title or subtitle, "subtitle": title and subtitle, "url": url}
    return heading | {"location": None, "dates": "", "body": [], "evidence": []}


def written_entry(entry: Entry, title: str | None, subtitle: str | None, *notes: str) -> Data:
    """The notes are plain text."""
    body: Tree = [*to_tree(entry.summary), *_list([to_tree(point) for point in entry.highlights])]
    body += [_node("p", [note]) for note in notes if note]
    details = {"location": entry.location, "dates": words.dates(entry), "body": body}
    return plain_entry(title, subtitle, entry.url) | details


def education_entry(entry: Education) -> Data:
    return written_entry(
        entry, words.degree(entry) or None, entry.institution, words.studies(entry)
    )


def achievement_entry(entry: Achievement) -> Data:
    evidence: list[Data] = (
        [{"name": None, "url": None, "figures": entry.skills, "body": []}] if entry.skills else []
    )
    return written_entry(entry, entry.title, entry.venue) | {"evidence": evidence}


def repository_entry(work: WorkInPeriod, statements: int) -> Data:
    return plain_entry(work.name, None, _url(work.repository)) | {
        "dates": span(work.first, work.last),
        "evidence": [evidence_of(work, statements) | {"name": None}],
    }


def evidence_of(work: WorkInPeriod, statements: int) -> Data:
    shown = work.strongest(statements)
    return {
        "name": work.name,
        "url": _url(work.repository),
        "figures": words.figures(work, shown),
        "body": _list([*map(_statement, shown)]),
    }


def _statement(statement: Statement) -> Tree:
    """A title is no Markdown: only its backticks mean something."""
    first, *rest = CODE.split(claim(statement))
    nodes: Tree = [first]
    for code, after in zip(rest[1::3], rest[2::3], strict=True):
        nodes += [_node("code", [code]), after]
    if detail := words.detail(statement):
        note: Tree = [_node("small", [f"({detail})"])]
        link = Node(tag="a", attributes={"href": forge_url(statement)}, children=note)
        nodes += [" ", *([link] if forge_url(statement) else note)]
    return nodes


def _list(items: Sequence[Tree]) -> Tree:
    return [_node("ul", [_node("li", item) for item in items])] if items else []


def _node(tag: str, children: Tree) -> Node:
    return Node(tag=tag, attributes={}, children=children)


def _url(repository: Repository | None) -> str | None:
    return (remote_of(repository.url, repository.forge).url or None) if repository else None
