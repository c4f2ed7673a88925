"""Which imported folder a repository belongs in. It is known by its history, not by its name."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.folders import Folders
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.history.git.refs import branch_digest
from portfolio_gen.history.sources import Job
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model import parsing
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.imported import ImportedRepository, ImportOptions
from portfolio_gen.model.names import digest
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.imported import folder_of


class Target(NamedTuple):
    folder: Path
    name: str
    private: bool
    options: ImportOptions
    replaces: list[Path]  # Other folders that hold this same repository.


class Match:
    """How one repository is related to each of the imported folders."""

    def __init__(self, job: Job, clone: Clone, graph: Graph, folders: Folders) -> None:
        self.job, self.clone, self.graph, self.folders = job, clone, graph, folders
        self.roots = sorted(digest(f"root {c.sha}") for c in graph.ordered if not c.parents)
        self.same_location = folders.imported_from(job)
        # Tells a fork from its upstream. Only someone who has the root commit can test a guess.
        self.source = digest(f"source {graph.root} {(clone.url or clone.name).lower()}")

    @cached_property
    def keys(self) -> set[str]:
        return {change.key for change in self.graph.ordered}

    @cached_property
    def related(self) -> list[Path]:
        """Those that share history. Keys also find it in format 1, and after it was rewritten."""
        folders = self.folders
        by_root = {folder for root in self.roots for folder in folders.by_root.get(root, ())}
        return [
            folder
            for folder, record in folders.records.items()
            if folder in by_root
            or (record.source and self.has_source(record))
            or (record.source and folder == self._private_folder(""))
            or (self._needs_keys(folder, record) and not self.keys.isdisjoint(folders.keys(folder)))
        ]

    def has_source(self, record: ImportedRepository) -> bool:
        format_1 = digest(f"source {self.graph.root} {self.clone.name.lower()}")
        return record.source in (self.source, format_1)

    def has_url(self, record: ImportedRepository) -> bool:
        return (record.url or "").lower() == (self.clone.url or "").lower()

    def contains(self, folder: Path) -> bool:
        return self.folders.keys(folder) <= self.keys

    def target(self) -> Target:
        records, job = self.folders.records, self.job
        again = [folder for folder in self.same_location if folder in self.related]
        if job.folder and not (again := [folder for folder in again if folder.name == job.folder]):
            raise UserError("this is now another repository; import it by its path to say so")
        remembered = job.folder and records[again[0]].visibility != "public"
        if private := bool(job.private or remembered):
            name, replaces = self._private_name(again), self._public_copies(again)
        else:
            name = self._public_name(again)
            replaces = [folder for folder in again if not self.folders.secrecy(records[folder])]
        folder = folder_of(self.folders.profiles, name)
        if job.private is False:
            replaces += self._private_copies()
        replaces = [each for each in dict.fromkeys(replaces) if each != folder]
        return Target(folder, name, private, self._options(folder, replaces, private), replaces)

    def _needs_keys(self, folder: Path, record: ImportedRepository) -> bool:
        """Reading them takes time, so only where the answer can matter."""
        if self.folders.secrecy(record) or kept_authors(record, self.folders):
            return True
        named = self.job.name or self.clone.name
        return folder in self.same_location or record.name.lower() == named.lower()

    def _public_name(self, again: list[Path]) -> str:
        """It keeps its name when its origin changes. A hidden one must not do so unnoticed."""
        for record in map(self.folders.records.__getitem__, again):
            kept = self.job.folder or not (self.job.source or self.folders.secrecy(record))
            if kept and record.visibility == "public":
                return self.job.name or record.name
        if name := self.job.name or origin_name(self.clone):
            return name
        raise UserError("its name cannot be used; give it one with --name, or `name` in site.yaml")

    def _private_name(self, again: list[Path]) -> str:
        """A stated name only tells two forks apart. It is not stored."""
        records, job = self.folders.records, self.job
        private = [folder for folder in self.related if records[folder].visibility != "public"]
        found = [folder for folder in private if folder in again]
        if job.name:
            found += [folder for folder in private if folder == self._private_folder(job.name)]
        else:
            same = [folder for folder in private if self.has_source(records[folder])]
            found += sorted(same, key=lambda folder: not self.contains(folder))
            found += filter(self._may_be_renamed, private)
        if found:
            return records[found[0]].name
        wanted = job.name or ""
        while self._private_folder(wanted) in records:
            wanted += self.source
        return self._private_folder(wanted).name.replace("+", "/")

    def _may_be_renamed(self, folder: Path) -> bool:
        """Then nothing is lost if it was a fork after all, whose commits are all here too."""
        options = self.folders.records[folder].options
        in_use = folder in self.folders.written or folder.name in self.folders.locations
        named_apart = self.job.label and options.label not in (None, self.job.label)
        return not (in_use or options.source or named_apart) and self.contains(folder)

    def _private_folder(self, name: str) -> Path:
        opaque = digest(self.graph.root + name.lower(), 12)
        return folder_of(self.folders.profiles, f"private/{opaque}")

    def _public_copies(self, again: list[Path]) -> list[Path]:
        """Shared history alone proves nothing: a private fork has that of its public upstream."""
        names = {name.lower() for name in (self.job.name, origin_name(self.clone)) if name}

        def is_copy(folder: Path, record: ImportedRepository) -> bool:
            if folder in again:
                return True
            if (
                record.options.source not in (None, self.job.source)
                or folder in self.folders.written
            ):
                return False  # `sources` lists it as public.
            both = record.url and self.clone.url
            return self.has_url(record) if both else record.name.lower() in names

        related = ((folder, self.folders.records[folder]) for folder in self.related)
        return [f for f, record in related if record.visibility == "public" and is_copy(f, record)]

    def _private_copies(self) -> list[Path]:
        """What --public replaces: the private import of this very repository."""
        return [
            folder
            for folder in self.related
            if (record := self.folders.records[folder]).visibility != "public"
            and (
                folder in self.same_location or (self.has_source(record) and self.contains(folder))
            )
        ]

    def _options(self, folder: Path, replaces: list[Path], private: bool) -> ImportOptions:
        job, records = self.job, self.folders.records
        earlier = [records[each] for each in (folder, *replaces) if each in records]
        before = earlier[0].options if earlier else ImportOptions()
        # Another clone of a repository that was narrowed to one author must not publish everyone.
        stated = job.authors or job.source
        narrowed = earlier[:1] or ([] if stated else [records[each] for each in self.related])
        authors = {each for record in narrowed for each in kept_authors(record, self.folders)}
        if job.everyone or job.listed_authors:
            authors = set() if job.everyone else set(map(address_digest, job.listed_authors))
        authors.update(map(address_digest, job.authors))
        branch = job.branch or before.branch
        if private and branch and (job.branch or earlier[0].visibility == "public"):
            branch = branch_digest(branch)
        return ImportOptions(
            authors=tuple(sorted(authors)),
            branch=branch,
            label=(job.label or before.label) if private else None,
            public=not private and (job.private is False or before.public),
            source=job.source,
        )


def origin_name(clone: Clone) -> str | None:
    try:
        return parsing.repository(printable(clone.name))
    except ValueError:
        return None


def kept_authors(record: ImportedRepository, folders: Folders) -> tuple[str, ...]:
    """Format 1 did not store --author, but its figures show that people were left out."""
    if record.format > 1:
        return record.options.authors
    if record.evidence:
        narrowed = record.evidence.commits > record.tally.counted
    else:
        dated = folders.index.settings.since or folders.index.settings.until
        narrowed = bool(record.tally.left_out) and (not dated or len(record.people) == 1)
    return tuple(each for person in record.people for each in person.digests) if narrowed else ()
