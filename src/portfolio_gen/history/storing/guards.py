"""Imports that would publish, or replace, what an earlier decision protects."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import get_args

from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.sources import Opened, source_digest
from portfolio_gen.history.storing.developer_files import store_of
from portfolio_gen.history.storing.public_copies import listed_shas
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.repository import ImportedRepository, RepositoryRecord, Visibility
from portfolio_gen.records.files.folder import repository_files
from portfolio_gen.records.files.imported import folder_of
from portfolio_gen.records.files.reading import read_record

Imported = Mapping[Path, ImportedRepository]
_secrecy = get_args(Visibility).index


def guard(source: Opened, graph: Graph, profiles: Path, imported: Imported) -> list[str]:
    """Refuses what is surely a mistake, and returns warnings of what may be one."""
    folder, own = folder_of(profiles, source.name), source_digest(source.repository, graph.root)
    if source.wanted.private:
        if folder in imported and imported[folder].source not in (None, own):
            raise UserError(
                f"{folder} holds a private repository with the same root commit and another "
                "origin; give this one a name with --name, or `name` in site.yaml, "
                "or delete that folder if it is this repository's"
            )
        return []
    for other, record in imported.items():
        if record.source == own:
            raise UserError(
                "this repository was imported as private; add --private, or `private: true` in "
                f"site.yaml; to publish it, delete {other} and import again"
            )
    # Only a first import: the public upstream of a hidden fork is refreshed in peace.
    return [] if folder in imported else list(_past_rules(source, graph, profiles, imported))


def _past_rules(source: Opened, graph: Graph, profiles: Path, imported: Imported) -> Iterator[str]:
    """A rule goes by name, so the same commits under a new name would escape it."""
    files = repository_files(profiles, [])

    def rule(name: str) -> tuple[str | None, Visibility]:
        file = files.get(repository_path(name))
        record = read_record(Path(file), RepositoryRecord)[0] if file else None
        return file, record.visibility if record else "public"

    own, url = rule(source.name)[1], (source.repository.url or "").lower()
    shas = {change.sha for change in graph.ordered}
    for folder, record in imported.items():
        file, visibility = rule(record.name)
        if _secrecy(visibility) <= _secrecy(own) or not shas & (held := listed_shas(folder)):
            continue
        ruled = f"{record.name}, which {file} makes `{visibility}`"
        mend = f"rename that file after {source.name} and delete {folder}"
        # Shared commits prove nothing, since a hidden fork has those of its public upstream.
        same_clone = held <= shas and store_of(source.repository.objects, record.name).exists()
        if same_clone or (url and url == (record.url or "").lower()):
            raise UserError(
                f"this repository was imported as {ruled}; keep that name with --name, or {mend}"
            )
        yield f"this publishes commits of {ruled}; if they are one repository, {mend}"
