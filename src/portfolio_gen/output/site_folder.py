"""Guards the output folder, and moves a finished draft into it."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import digest
from portfolio_gen.output import manifest
from portfolio_gen.output.draft import Draft
from portfolio_gen.output.recovery import recover
from portfolio_gen.runtime.cache import cache_folder, fingerprint, recall, remember
from portfolio_gen.runtime.lock import locked

_DRAFT = f"{manifest.NAME}-draft"  # Inside the site, so that moving never crosses a disk.
_HARMLESS = ("CNAME", "Thumbs.db", "desktop.ini", "lost+found")
State = tuple[int, int, int, int]  # Changes whenever the file is written or replaced.


@contextmanager
def opened(site: Path, inputs: Iterable[Path]) -> Iterator["SiteFolder"]:
    """Whatever happens inside, the site changes only through `publish`."""
    for source in inputs:
        if site.resolve().is_relative_to(source.resolve()) or source.resolve().is_relative_to(
            site.resolve()
        ):
            raise UserError(f"the output {site} overlaps the input {source}; choose another folder")
    if site.exists() and not site.is_dir():
        raise UserError(f"the output {site} is a file; choose a folder")
    is_new = not site.exists()
    site.mkdir(parents=True, exist_ok=True)
    with locked(site):
        try:
            yield SiteFolder(site)
        finally:
            _remove(site / _DRAFT)
            if is_new and not any(site.iterdir()):
                site.rmdir()


class SiteFolder:
    def __init__(self, site: Path) -> None:
        self.site = site
        self.real_folders = {"": True}
        self.listed = manifest.read(site)
        self.ours = recover(site) if self.listed is None else self.listed
        if not (self.ours or (site / manifest.NAME).exists()):
            for name in sorted(os.listdir(site)):
                if not name.startswith(".") and name not in _HARMLESS:
                    raise UserError(
                        f"{site} holds files that are not from a build, such as {name}; "
                        "choose an empty folder"
                    )
        _remove(site / _DRAFT)
        (site / _DRAFT).mkdir()
        # A file that is as the last build left it need not be read.
        self.cache = cache_folder("sites", digest(str(site.resolve())))
        self.known = recall(self.cache, dict[str, tuple[State, bytes]]) or {}
        published = {path: mark for path in self.ours if (mark := self._fingerprint(path))}
        self.draft = Draft(str(site), str(site / _DRAFT), published)

    def publish(self, files: Mapping[str, bytes]) -> None:
        """`files` has the fingerprints of the whole site: what is in the draft, and what stays."""
        moves = list(self._moves(""))
        theirs = {path for path, foreign in moves if foreign}
        kept = files.keys() - theirs
        stale = sorted(path for path in self.ours - kept if self._is_real(path.rpartition("/")[0]))
        for folder in {path.rpartition("/")[0] for path in (*stale, *(p for p, _ in moves))}:
            if not os.access(self.site / folder, os.W_OK):
                raise UserError(f"{self.site / folder} is read-only")
        # Listed first, so that after a kill at any point every file of ours is still known.
        if not kept <= (self.listed or set()):
            self._replace(manifest.NAME, manifest.encode(self.ours | kept))
        for path, foreign in moves:
            if not foreign:
                os.replace(f"{self.draft.folder}/{path}", f"{self.site}/{path}")
        for path in stale:
            self._delete(path)
        self._prune(self.ours - kept)
        if self._fingerprint(manifest.NAME) != fingerprint(final := manifest.encode(kept)):
            self._replace(manifest.NAME, final)
        for path in kept:
            if files[path] != self.draft.published.get(path) and (state := self._state(path)):
                self.known[path] = state, files[path]
        remember(self.cache, {path: self.known[path] for path in kept & self.known.keys()})

    def _moves(self, folder: str) -> Iterator[tuple[str, bool]]:
        """What to move, each with whether the user's own file stays instead.

        A folder that the site lacks moves as a whole.
        """
        for entry in list(os.scandir(f"{self.draft.folder}/{folder}")):
            path = folder + entry.name
            mode = self._mode(path)
            if not mode:
                yield path, False
            elif entry.is_dir() and stat.S_ISDIR(mode):
                yield from self._moves(f"{path}/")
            elif entry.is_file() and not stat.S_ISDIR(mode) and self._may_replace(path, entry):
                yield path, False
            elif path == "robots.txt":
                yield path, True
            else:
                what = "a link" if stat.S_ISLNK(mode) else "not from a build"
                raise UserError(f"{self.site / path} is in the way, and is {what}; move it")

    def _may_replace(self, path: str, new: os.DirEntry[str]) -> bool:
        if path in self.ours:
            return True
        return self._fingerprint(path) == fingerprint(Path(new).read_bytes())

    def _mode(self, path: str) -> int:
        try:
            return os.lstat(f"{self.site}/{path}").st_mode
        except (FileNotFoundError, NotADirectoryError):
            return 0

    def _is_real(self, folder: str) -> bool:
        """A folder that is reached through no link, and so is inside the site."""
        if folder not in self.real_folders:
            above = self._is_real(folder.rpartition("/")[0])
            self.real_folders[folder] = above and stat.S_ISDIR(self._mode(folder))
        return self.real_folders[folder]

    def _state(self, path: str) -> State | None:
        """None unless it is a plain file."""
        try:
            found = os.lstat(f"{self.site}/{path}")
        except (FileNotFoundError, NotADirectoryError):
            return None
        state = found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
        return state if stat.S_ISREG(found.st_mode) else None

    def _fingerprint(self, path: str) -> bytes | None:
        if not (self._is_real(path.rpartition("/")[0]) and (state := self._state(path))):
            return None
        if path not in self.known or self.known[path][0] != state:
            with open(f"{self.site}/{path}", "rb", buffering=0) as file:
                self.known[path] = state, fingerprint(file.readall())
        return self.known[path][1]

    def _replace(self, name: str, content: bytes) -> None:
        new = Path(self.draft.folder, name)
        new.write_bytes(content)
        new.replace(self.site / name)

    def _delete(self, path: str) -> None:
        if self._mode(path) and not stat.S_ISDIR(self._mode(path)):
            (self.site / path).unlink()

    def _prune(self, gone: Iterable[str]) -> None:
        """An empty folder would still tell a hidden person's id."""
        folders = {parent.as_posix() for path in gone for parent in Path(path).parents[:-1]}
        for folder in sorted(filter(self._is_real, folders), reverse=True):
            with suppress(OSError):
                (self.site / folder).rmdir()


def _remove(folder: Path) -> None:
    if folder.is_symlink() or folder.is_file():
        folder.unlink()
    else:
        shutil.rmtree(folder, ignore_errors=True)
