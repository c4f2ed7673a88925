"""Which folder an import writes, which ones it replaces, and which earlier options it keeps."""

from pathlib import Path
from typing import NamedTuple

from portfolio_gen.history.folders import Folders
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.history.relations import Relations
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model import parsing
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.imported import ImportedRepository, ImportOptions
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.imported import folder_of


class Target(NamedTuple):
    folder: Path
    name: str
    private: bool
    options: ImportOptions
    replaces: list[Path]  # Other folders that hold this same repository.
    possible_copies: list[Path]  # Public folders that may hold it too. Only the user can tell.


class Match(Relations):
    def target(self) -> Target:
        previous = self._previous()
        # A plain `import` repeats an earlier one, which may have been private.
        private = bool(self.job.private or (self.job.folder and self.is_private(previous[0])))
        name = self._private_name(previous) if private else self._public_name(previous)
        folder = folder_of(self.folders.profiles, name)
        copies = self._public_copies(previous) if private else self._own_folders(previous)
        replaces = [each for each in copies if each != folder]
        earlier = [self.records[each] for each in (folder, *replaces) if each in self.records]
        possible = [] if folder in self.records else self._possible_copies(replaces, private)
        return Target(folder, name, private, self._options(earlier, private), replaces, possible)

    def _previous(self) -> list[Path]:
        """What earlier imports of this location wrote, if it still holds that repository."""
        found = [folder for folder in self.same_location if folder in self.related]
        if not self.job.folder:
            return found
        if found := [folder for folder in found if folder.name == self.job.folder]:
            return found
        raise UserError("this is now another repository; import it by its path to say so")

    def _public_name(self, previous: list[Path]) -> str:
        """A repository that was imported by hand keeps its name when its origin changes."""
        job = self.job
        for record in (self.records[each] for each in previous if not self.is_private(each)):
            # Under a rule it takes the new name, so that the guard tells the user of the change.
            if job.folder or not (job.source or self.folders.secrecy(record)):
                return job.name or record.name
        if name := job.name or origin_name(self.clone):
            return name
        raise UserError("its name cannot be used; give it one with --name, or `name` in site.yaml")

    def _private_name(self, previous: list[Path]) -> str:
        """A stated name only tells two forks apart. It is not stored."""
        private = list(filter(self.is_private, self.related))
        found = [folder for folder in private if folder in previous]
        if self.job.name:
            found += [folder for folder in private if folder == self.private_folder(self.job.name)]
        else:
            found += sorted(filter(self.has_origin, private), key=lambda f: bool(self.missing(f)))
            found += filter(self._may_be_renamed, private)
        if found:
            return self.records[found[0]].name
        wanted = self.job.name or ""
        while self.private_folder(wanted) in self.records:  # Another fork has that folder.
            wanted += self.source
        return self.private_folder(wanted).name.replace("+", "/")

    def _may_be_renamed(self, folder: Path) -> bool:
        """If it was a fork after all, nothing is lost: all its commits are here too."""
        options = self.records[folder].options
        in_use = folder in self.folders.written or folder.name in self.folders.locations
        other_label = self.job.label and options.label not in (None, self.job.label)
        return not (in_use or options.source or other_label or self.missing(folder))

    def _public_copies(self, previous: list[Path]) -> list[Path]:
        """What a private import replaces. A public upstream has another origin, and stays."""
        names = {name.lower() for name in (self.job.name, origin_name(self.clone)) if name}

        def is_copy(folder: Path) -> bool:
            record = self.records[folder]
            listed_apart = record.options.source not in (None, self.job.source)
            if listed_apart or folder in self.folders.written:
                return False
            if record.url and self.clone.url:
                return self.has_origin(folder)
            return record.name.lower() in names

        public = (folder for folder in self.related if not self.is_private(folder))
        return [folder for folder in public if folder in previous or is_copy(folder)]

    def _own_folders(self, previous: list[Path]) -> list[Path]:
        """What a public import replaces: its old name, and with --public its private import."""
        found = [folder for folder in previous if not self.folders.secrecy(self.records[folder])]
        for folder in filter(self.is_private, self.related if self.job.private is False else ()):
            if folder in previous or (self.has_origin(folder) and not self.missing(folder)):
                found.append(folder)
        return found

    def _possible_copies(self, replaces: list[Path], private: bool) -> list[Path]:
        others = [each for each in self.related if each not in replaces]
        public = [each for each in others if not self.folders.secrecy(self.records[each])]
        if private:
            return [each for each in public if not self.records[each].options.public]
        by_hand = [each for each in public if not self.records[each].options.source]
        return [f for f in by_hand if f not in self.folders.written and not self.missing(f)]

    def _options(self, earlier: list[ImportedRepository], private: bool) -> ImportOptions:
        job = self.job
        before = earlier[0].options.remembered() if earlier else ImportOptions()
        branch = job.branch or before.branch
        if private and branch and (job.branch or earlier[0].visibility == "public"):
            branch = self.clone.digest_of(branch)
        return ImportOptions(
            authors=tuple(sorted({*self._authors(earlier), *map(address_digest, job.authors)})),
            branch=branch,
            label=(job.label or before.label) if private else None,
            public=not private and (job.private is False or before.public),
            source=job.source,
            listed=tuple(filter(self._is_listed, ("branch", "label"))),
        )

    def _is_listed(self, option: str) -> bool:
        value = self.job.source and getattr(self.job, option)
        entries = self.folders.index.settings.sources
        return bool(value) and any(getattr(entry, option) == value for entry in entries)

    def _authors(self, earlier: list[ImportedRepository]) -> list[str]:
        """Those to whom --author adds. None at all means everyone."""
        job, records = self.job, earlier[:1]
        if job.everyone:
            return []
        if job.listed_authors:
            return list(map(address_digest, job.listed_authors))
        if not (records or job.authors):
            # Another clone of a repository that was narrowed must not publish everyone.
            # Only two entries of `sources` have each their own authors.
            related = (self.records[folder] for folder in self.related)
            records = [each for each in related if not (job.source and each.options.source)]
        return [author for record in records for author in kept_authors(record, self.folders)]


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
