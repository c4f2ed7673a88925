"""A repository that is imported as private must not stay behind in public."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.sources import Opened, public_name
from portfolio_gen.history.storing import folders
from portfolio_gen.model.repository import ImportedRepository
from portfolio_gen.records.files.imported import folder_of

_SHA = re.compile(rb"sha: \W?([0-9a-f]{40,})")


def withdraw(
    source: Opened,
    graph: Graph,
    profiles: Path,
    imported: Mapping[Path, ImportedRepository],
    spared: Collection[Path],
) -> Iterator[str]:
    """Removes the folders with its name or its URL, and yields what the user should know.

    Shared commits prove nothing, since a private fork has those of its public upstream.
    """
    url = (source.repository.url or "").lower()
    names = filter(None, (source.wanted.name, public_name(source.repository)))
    named = {folder_of(profiles, name) for name in names}
    for folder in sorted({*named, *imported}):
        record = imported.get(folder)
        if folder in spared or not folder.exists() or (record and record.visibility != "public"):
            continue
        other = (record.url or "").lower() if record else ""
        if url == other if url and other else folder in named:
            folders.remove(folder)
            yield f"removed its public records, {folder}; version control may still hold them"
        elif not (url and other) and _lists_any(folder, graph):
            yield f"{folder} publishes some of the same commits; if it is a copy, delete it"


def _lists_any(folder: Path, graph: Graph) -> bool:
    return not listed_shas(folder).isdisjoint(change.sha for change in graph.ordered)


def listed_shas(folder: Path) -> set[str]:
    files = (file for file in folder.glob("developers/*.yaml") if file.is_file())
    return {sha.decode() for file in files for sha in _SHA.findall(file.read_bytes())}
