"""One run of `import`: which repositories it reads, in which order, and which it drops."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from portfolio_gen.forge.remotes import is_url
from portfolio_gen.history.folders import Folders, opened_folders
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.history.guards import Outdated
from portfolio_gen.history.importer import Outcome, import_one
from portfolio_gen.history.removing import remove_hidden_people, remove_repository
from portfolio_gen.history.report import warnings
from portfolio_gen.history.selection import NoSuchAuthor
from portfolio_gen.history.sources import Job
from portfolio_gen.model.errors import InvalidRecords, UserError
from portfolio_gen.records.files.imported import folder_of
from portfolio_gen.records.model_text import remove_model_text, remove_model_text_about
from portfolio_gen.runtime.progress import track

Say = Callable[[str], None]


class Run:
    """One repository's failure does not stop the others."""

    def __init__(self, profiles: Path, say: Say, warn: Say, error: Say) -> None:
        self._profiles, self._say, self._warn, self._error = profiles, say, warn, error
        self.outcomes: list[Outcome] = []
        self.failed: list[Job] = []
        self.of_other_shards: set[str | None] = set()  # Entries of `sources`; None is by hand.

    def run(self, jobs: Sequence[Job], listed: Sequence[Job], *, drop: bool) -> None:
        """With `drop`, the records of sources that are no longer `listed` are removed."""
        clones = self._open(jobs)  # Fetching can take long, so it comes before the lock.
        sources = {None, *(job.source for job in listed)}
        with opened_folders(self._profiles) as folders:
            self._remove_model_text_of_hidden(folders)
            aliases = set(folders.index.opt_outs.aliases)
            protected = (
                sources if drop else {r.options.source for r in folders.records.values()} | sources
            )
            for job in track(
                sorted(clones, key=lambda j: self._order(j, clones[j])), len(clones), "Importing"
            ):
                with self._trying(job):
                    self.outcomes.append(import_one(job, clones[job], folders, protected))
                    for old in self.outcomes[-1].replaced if job.private else ():
                        remove_model_text_about(self._profiles, old)
                    for warning in warnings(self.outcomes[-1]):
                        self._warn(f"{job.shown}: {warning}")
            if drop:
                read = {job.source for job in jobs if job not in self.failed}
                self._drop_unlisted(folders, [j for j in listed if j.source not in read], sources)
            # Folders that were written earlier may hold a name that is only now known as hidden.
            found_more = folders.index.opt_outs.aliases != aliases
            remove_hidden_people(folders, titles_too=found_more, skip=self.of_other_shards)

    def _remove_model_text_of_hidden(self, folders: Folders) -> None:
        """Of those who opted out by hand. Only the first shard does it."""
        owners = folders.index.owners
        hidden = {claim.id for claim in owners.by_person.values() if claim.hidden}
        for files in owners.files() if hidden and None not in self.of_other_shards else ():
            if files.id in hidden:
                remove_model_text(self._profiles, files)

    def _open(self, jobs: Sequence[Job]) -> dict[Job, Clone]:
        clones = {}
        for job in jobs:
            if is_url(job.location):
                self._say(f"Fetching {job.shown}")
            elif job.folder and not Path(job.location).exists():
                self._warn(f"{job.shown} is gone, so its records stay as they are")
                continue
            with self._trying(job):
                clones[job] = job.open()
        return clones

    def _order(self, job: Job, clone: Clone) -> str:
        """Private ones first, so that the guard knows them when it meets a copy.

        The rest go by folder, which is the order in which a build gives ids to shards' people.
        """
        return "" if job.private else job.folder or folder_of(Path(), job.name or clone.name).name

    def _drop_unlisted(
        self, folders: Folders, not_read: list[Job], sources: set[str | None]
    ) -> None:
        present = {record.options.source for record in folders.records.values()}
        new = [job for job in not_read if job.source not in present]
        for folder, record in list(folders.records.items()):
            if record.options.source in sources:
                continue
            if new:  # It may be the same repository at a new address.
                self._warn(
                    f"{record.name} is not in `sources`, but stays until {new[0].shown} is imported"
                )
                continue
            self._warn(f"removed the records of {record.name}, which is no longer in `sources`")
            remove_repository(folder, folders, self._warn)

    @contextmanager
    def _trying(self, job: Job) -> Iterator[None]:
        try:
            yield
        except InvalidRecords:
            raise
        except Outdated as reason:
            self._warn(f"{job.shown}: {reason}")
        except NoSuchAuthor as reason:
            (self._warn if job.optional else self._error)(f"{job.shown}: {reason}")
            self.failed += [] if job.optional else [job]
        except (UserError, OSError) as error:
            self._error(f"{job.shown}: {error}")
            self.failed.append(job)
