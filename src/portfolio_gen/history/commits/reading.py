"""A repository's commits: from the cache where they were read before, else from git."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from portfolio_gen.history.classify.kinds import STATED
from portfolio_gen.history.classify.languages import Languages
from portfolio_gen.history.commits.change import Change, change_of
from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.commits.messages import Request
from portfolio_gen.history.commits.notes import notes_of
from portfolio_gen.history.commits.occasional import commits_around, is_occasional
from portfolio_gen.history.commits.requests import forge_of, requests_of
from portfolio_gen.history.commits.roles import roles_of
from portfolio_gen.history.commits.written import WrittenFiles
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.history.git.conventions import Conventions
from portfolio_gen.history.git.log import (
    authors_since,
    lines_of_files,
    read_branches,
    read_log,
    read_messages,
)
from portfolio_gen.history.git.process import Git
from portfolio_gen.history.git.refs import Ref
from portfolio_gen.identity.bots import is_app
from portfolio_gen.identity.signatures import Signature
from portfolio_gen.model.names import digest
from portfolio_gen.model.repository import Forge
from portfolio_gen.runtime.cache import cache_folder, program_digest, recall, remember
from portfolio_gen.runtime.progress import track

_PICKED = re.compile(r"\(cherry picked from commit ([0-9a-f]{40,64})\)")


class Outline(NamedTuple):
    """What is known of lines where most commits were read without them."""

    whole: set[str]  # The shas of the commits that were read with them.
    lines: dict[str, int]  # Of today's files.


class History(NamedTuple):
    graph: Graph
    mailmap: dict[Signature, Signature]
    blame_ignored: set[str]
    languages: dict[str, str | None]  # For every path that has had written lines.
    forge: Forge | None  # As far as the host or the merges' messages show it.
    requests: dict[str, Request]  # By sha.
    elsewhere: list[Change]  # Released, but not on this branch. Parents first, and without files.
    other_roots: list[Change]  # Those of tagged histories: of another project, or an earlier one.
    picked: dict[str, str]  # For some of `elsewhere`: the commit that its message says it copies.
    roles: dict[Signature, tuple[str, ...]]
    outline: Outline | None


class _Cached(Struct):
    """`changes` end with a head and hold all of its ancestors."""

    rules: str
    changes: list[Change]


def read_history(
    repository: Clone,
    ignore_paths: Sequence[str],
    tags: Sequence[Ref] = (),
    hidden: Collection[str] = (),
    only: Collection[str] = (),
) -> History:
    """`hidden` are the digests of hidden people's names, and `only` those of --author."""
    with repository.reader() as git:
        conventions = Conventions(git, repository.head)
        rules = digest(ascii((program_digest(), ignore_paths, conventions.attribute_files)))
        written = WrittenFiles(git, conventions, ignore_paths)
        outlined = bool(only) and is_occasional(git, repository.head, only)
        graph = _graph(git, repository, rules, written, outlined)
        on_branch = {change.sha for change in graph.ordered}
        tips = [tag.sha for tag in tags if tag.sha not in on_branch]
        entries = read_branches(git, tips, repository.head)
        others = [change_of(entry, []) for entry in entries]
        elsewhere = _related(others, graph)
        picked = {e.sha: found[1] for e in entries if (found := _PICKED.search(e.message))}
        signatures = {each for tag in tags for each in (tag.tagger, tag.author) if each}
        for change in (*graph.ordered, *elsewhere):
            signatures.update((change.author, change.committer), change.coauthors, change.reviewers)
        roles = roles_of(conventions.contributors(), signatures, set(hidden))
        mailmap = conventions.mailmap({*signatures, *roles})
        blame_ignored = conventions.blame_ignored()
        forge = forge_of(graph, repository.url)
        requests = requests_of(graph, forge, repository.url)
        outline = None
        if outlined:
            whole = commits_around(graph, requests, mailmap, only)
            authors = {c.sha: c.author.address for c in graph.ordered if c.sha in whole}
            changes = chain(graph.ordered, _read(git, authors, written))
            graph = Graph({change.sha: change for change in changes}, repository.head)
            outline = Outline(whole, lines_of_files(git, repository.head))
        _mark_ios_work(graph, conventions.ios_folders())

    _accept_lone_notes(graph, requests)
    stated = {path: name for change in graph.ordered for path, name in change.languages.items()}
    paths = {path for change in graph.ordered for path in change.files}
    languages = Languages(paths.union(*(change.assets for change in graph.ordered)), stated)
    by_path = {path: languages.of(path) for path in paths}
    roots = [change for change in others if not change.parents]
    about = forge, requests, elsewhere, roots, picked, roles, outline
    return History(graph, mailmap, blame_ignored, by_path, *about)


def _related(others: list[Change], graph: Graph) -> list[Change]:
    """Those that share history with the branch, though it may have been rewritten since.

    A clone may also hold the tags of another project.
    """
    related, root = {change.sha for change in graph.ordered}, graph.ordered[0]
    for change in others:
        is_root = (change.date, change.title) == (root.date, root.title)
        if is_root or not related.isdisjoint(change.parents):
            related.add(change.sha)
    for change in reversed(others):
        if change.sha in related:
            related.update(change.parents)
    return [change for change in others if change.sha in related]


def _graph(git: Git, clone: Clone, rules: str, written: WrittenFiles, outlined: bool) -> Graph:
    store = cache_folder("outlines" if outlined else "commits", digest(str(clone.objects)))
    stored = recall(store, _Cached)
    cached = stored.changes if stored and stored.rules == rules else []
    changes = {change.sha: change for change in cached}
    listed = authors_since(git, clone.head, [change.sha for change in cached[-1:]])
    new = {sha: address for sha, address in listed.items() if sha not in changes}
    for change in track(_read(git, new, written, outlined), len(new), clone.name):
        changes[change.sha] = change
    graph = Graph(changes, clone.head)
    if new:
        remember(store, _Cached(rules, graph.ordered))
    return graph


def _read(
    git: Git, authors: dict[str, str], written: WrittenFiles, outlined: bool = False
) -> Iterator[Change]:
    apps = {address for address in set(authors.values()) if is_app(address)}
    uncounted = read_messages(git, [sha for sha, address in authors.items() if address in apps])
    others = [sha for sha, address in authors.items() if address not in apps]
    for entries in chain([uncounted], read_log(git, others, lines=not outlined)):
        notes = {} if outlined else notes_of(git, entries)
        for entry, files in zip(entries, written.of(entries), strict=True):
            yield change_of(entry, files, notes.get(entry.sha), outlined=outlined)


def _mark_ios_work(graph: Graph, folders: tuple[str, ...]) -> None:
    for change in graph.ordered if folders else ():
        code = (path for path in change.files if path.endswith((".swift", ".m", ".mm")))
        change.ios = any(path.startswith(folders) for path in code)


def _accept_lone_notes(graph: Graph, requests: dict[str, Request]) -> None:
    """An entry in a commit of its own counts where its author did work in the same request."""
    asked = [(c, (requests[c.sha].work, c.author)) for c in graph.ordered if c.sha in requests]
    worked = {part for change, part in asked if change.tests is not None}
    for change, part in asked:
        if (note := change.lone_note) and part in worked:
            change.note = note.text
            if note.kind:
                change.kind, change.why = note.kind, STATED
