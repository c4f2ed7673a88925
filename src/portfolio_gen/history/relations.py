"""How a repository is related to the imported folders. Its history tells, not its name."""

from functools import cached_property
from pathlib import Path

from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.folders import Folders
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.history.sources import Job
from portfolio_gen.model.names import digest
from portfolio_gen.records.files.imported import folder_of


class Relations:
    """A fork shares its upstream's history, so it takes a location or an origin to be the same."""

    def __init__(self, job: Job, clone: Clone, graph: Graph, folders: Folders) -> None:
        self.job, self.clone, self.graph, self.folders = job, clone, graph, folders
        self.records = folders.records
        self.roots = sorted(digest(f"root {c.sha}") for c in graph.ordered if not c.parents)
        self.same_location = folders.imported_from(job)
        self.source = self._source(clone.url or clone.name)

    @cached_property
    def keys(self) -> set[str]:
        return {change.key for change in self.graph.ordered}

    @cached_property
    def related(self) -> list[Path]:
        """The folders that share history with it."""
        unnamed, name = self.private_folder(""), (self.job.name or self.clone.name).lower()
        labels = [("folder", each.name) for each in (unnamed, *self.same_location)]
        labels += [("root", root) for root in self.roots]
        labels += ("name", name), ("origin", self.source), ("origin", self._source(self.clone.name))
        return [
            folder
            for folder in self.folders.candidates(labels, self.keys)
            if not set(self.records[folder].roots).isdisjoint(self.roots)
            or folder == unnamed
            or (self.records[folder].source and self.has_origin(folder))
            or (self._is_worth_reading(folder, name) and self._shares_commits(folder))
        ]

    def is_private(self, folder: Path) -> bool:
        """Imported with --private. A folder that only a rule keeps private has full records."""
        return self.records[folder].visibility != "public"

    def has_origin(self, folder: Path) -> bool:
        """Also true where neither has one."""
        record = self.records[folder]
        if self.is_private(folder):
            return record.source in (self.source, self._source(self.clone.name))  # Or format 1's.
        return (record.url or "").lower() == (self.clone.url or "").lower()

    def missing(self, folder: Path) -> set[str]:
        """The keys of the folder's commits that this repository does not have."""
        return self.folders.keys(folder) - self.keys

    def private_folder(self, name: str) -> Path:
        opaque = digest(self.graph.root + name.lower(), 12)
        return folder_of(self.folders.profiles, f"private/{opaque}")

    def _source(self, origin: str) -> str:
        """Stands for a private repository's origin. Testing a guess needs the root commit."""
        return digest(f"source {self.graph.root} {origin.lower()}")

    def _shares_commits(self, folder: Path) -> bool:
        """Keys stay the same when a history is rewritten, and format 1 has nothing else."""
        return not self.keys.isdisjoint(self.folders.keys(folder))

    def _is_worth_reading(self, folder: Path, name: str) -> bool:
        """Keys take time to read, so only where something could be published or replaced."""
        same = folder in self.same_location or self.records[folder].name.lower() == name
        return same or self.folders.is_guarded(folder)
