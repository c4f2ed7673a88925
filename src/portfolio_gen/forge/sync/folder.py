"""One folder in profiles/synced/, and the rules that hold for it now."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from portfolio_gen.forge.sync.rules import Rules
from portfolio_gen.model.activity import Activity
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.names import digest, repository_path
from portfolio_gen.privacy.names import NameFinder
from portfolio_gen.records.files import replacing
from portfolio_gen.records.files.folder import leads_outside
from portfolio_gen.records.files.synced import chosen_digests
from portfolio_gen.records.files.writing import dump_lines
from portfolio_gen.records.index import Index
from portfolio_gen.runtime.cache import cache_folder, fingerprint, folder_digest, recall, remember
from portfolio_gen.runtime.lock import locked

ACTIVITY = "activity.yaml"


def recovered(profiles: Path) -> Path:
    """The parent of all synced folders, ready to be changed. The caller holds the lock."""
    parent = profiles / "synced"
    if parent.is_symlink() or parent.is_file():
        raise UserError(f"{parent} is a link or a file; make it a plain folder")
    replacing.recover(parent)
    return parent


def cache_of(profiles: Path, name: str) -> Path:
    return cache_folder("synced", digest(f"{profiles.resolve()} {name}"))


def avatar_file(key: str) -> str:
    return f"avatars/{key}.jpg"


class SyncedFolder:
    def __init__(self, index: Index, name: str, imported: ImportedRepository) -> None:
        self.index, self.imported = index, imported
        self.path = index.profiles / "synced" / name
        self._cache = cache_of(index.profiles, name)

    def rules(self, *, private: bool) -> Rules:
        """`private` is what the forge says."""
        index, finder = self.index, NameFinder(self.index.opt_outs.aliases)
        written = index.repository_records.get(repository_path(self.imported.name))
        said = {self.imported.visibility, written.visibility if written else "public"}
        private = private or said != {"public"}
        return Rules(
            private=private,
            avatars=index.settings.avatars and not private,
            bots=index.settings.bots,
            hidden=frozenset(index.opt_outs.digests),
            only=chosen_digests(self.imported),
            without_names=finder.blank if finder else str,
        )

    def exists(self) -> bool:
        return self.path.exists() or self._cache.exists()

    def fingerprint(self, imported: Path, more: bytes) -> bytes:
        """Changes with any of its files, and with any in the imported folder."""
        folders = folder_digest(self.path) + folder_digest(imported)
        return fingerprint(folders.encode() + more + (recall(self._cache, bytes) or b""))

    def read_activity(self) -> Activity:
        """Empty if it is missing, damaged or another repository's. Then all is read again."""
        content = self.read(ACTIVITY) or recall(self._cache, bytes) or b""
        with suppress(ValueError):
            activity = Activity.model_validate_json(content.partition(b"\n")[2])
            if activity.about.url in (None, self.imported.url):
                return activity
        return Activity()

    def read(self, name: str) -> bytes | None:
        file = self.path / name
        return None if leads_outside(file, self.index.profiles) else file.read_bytes()

    def stored(self, activity: Activity, rules: Rules) -> dict[str, bytes]:
        """The file for the folder, unless it is private and has gone to the cache instead."""
        if rules.private:
            remember(self._cache, dump_lines(activity))
            return {}
        self._cache.unlink(missing_ok=True)
        return {ACTIVITY: dump_lines(activity)}

    def save(self, activity: Activity, rules: Rules, avatars: Mapping[str, bytes]) -> None:
        """While sync is reading. The files that the build reads stay as they are."""
        with locked(self.index.profiles):
            recovered(self.index.profiles)
            files = replacing.plain_files(self.path) | dict(avatars)
            files.pop(ACTIVITY, None)
            self.replace(files | self.stored(activity, rules))

    def replace(self, files: Mapping[str, bytes]) -> None:
        if files:
            replacing.replace(self.path, files)
        elif self.path.exists():
            replacing.remove(self.path)
