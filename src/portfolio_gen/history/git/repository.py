"""From a path or a URL to a repository that can be read."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from portfolio_gen.forge.remotes import is_url, parse_remote, without_secrets
from portfolio_gen.history.git.clones import EMPTY, clone_of
from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.model.errors import UserError

_SHALLOW = (
    "this is a shallow clone, in which one commit seems to add every file; run "
    "`git fetch --unshallow`, or check out with `fetch-depth: 0` (GitLab: `GIT_DEPTH: 0`)"
)
_PARTIAL = (
    "this is a partial clone that lacks old files; clone it without --filter, or give its URL"
)
_MISSING = "objects are missing or damaged; run `git fsck`, or clone it again"


class Unreadable(UserError):
    """The repository opened, but its objects could not be read."""


class Clone(NamedTuple):
    objects: Path
    head: str
    name: str
    url: str | None
    origin: str  # The address that it was cloned from, without secrets; or empty.

    @contextmanager
    def reader(self) -> Iterator[Git]:
        """git on these objects alone. There are no refs: name commits by their shas.

        An empty repository borrows the objects, so no setting, hook or replacement applies.
        """
        with TemporaryDirectory(prefix="portfolio-gen-") as scratch:
            hashes = "sha256" if len(self.head) == 64 else "sha1"
            folder = Path(scratch)
            Git.isolated(folder).run("init", "--bare", "--template=", f"--object-format={hashes}")
            try:
                yield Git.isolated(folder, GIT_OBJECT_DIRECTORY=str(self.objects))
            except GitError as error:
                if not re.search("read|bad |corrupt|missing|object|pack", str(error)):
                    raise
                cause = _PARTIAL if any(self.objects.glob("pack/*.promisor")) else _MISSING
                raise Unreadable(f"{cause} (git: {error})") from None

    def root(self) -> str:
        """The first commit of the main line, which merging another history in does not change."""
        with self.reader() as git:
            return git.text("rev-list", "--first-parent", "--max-parents=0", self.head).strip()

    def contains(self, sha: str) -> bool:
        with suppress(UserError), self.reader() as git:
            git.run("merge-base", "--is-ancestor", sha, self.head)
            return True
        return False


def open_repository(location: str, base: Path = Path(), *, afresh: bool = False) -> Clone:
    """`location` is a URL, which is fetched into the cache, or a path from `base`."""
    if not shutil.which("git"):
        raise UserError("the git program was not found; install git 2.32 or later")
    if not location or "\0" in location:
        raise UserError("this is neither a path nor a URL")
    if is_url(location) and not location.startswith("-"):
        clone = clone_of(location, afresh=afresh)
        objects, head = _resolve(Git.of_user(GIT_DIR=str(clone)), clone)
        origin, folder = location, Path(without_secrets(location))
    else:
        folder = local_path(location, base)
        if not folder.is_dir():
            raise UserError("there is no such folder; give a repository's path or URL")
        # Dots mean "where I am". Any other folder must not stand for a repository around it.
        above = {"GIT_CEILING_DIRECTORIES": str(folder.parent)} if location.strip("./") else {}
        git = Git.of_user(**above)
        objects, head = _resolve(git, folder)
        origin, folder = _origin(git, folder), objects.parent
    own_name = (folder.parent if folder.name in (".git", ".bare") else folder).name
    remote = parse_remote(origin)
    name = remote.name or own_name.removesuffix(".git")
    return Clone(objects, head, name, remote.url, without_secrets(origin))


def local_path(location: str, base: Path) -> Path:
    return Path(os.path.realpath(base / os.path.expanduser(location)))  # noqa: PTH111 - never raises


def _resolve(git: Git, folder: Path) -> tuple[Path, str]:
    """Under the user's own configuration, so that safe.directory applies."""
    asked = "--is-shallow-repository", "--path-format=absolute", "--git-common-dir"
    try:
        answer = git.run("-C", folder, "rev-parse", *asked, "--revs-only", "HEAD", "--")
    except GitError as error:
        if "not a git repository" in str(error):
            raise UserError("this is not a git repository; give the top folder of one") from None
        raise UserError(EMPTY if "bad revision" in str(error) else str(error)) from None
    shallow, _, rest = os.fsdecode(answer).removesuffix("--\n").strip().partition("\n")
    if shallow == "true":
        raise UserError(_SHALLOW)
    directory, _, head = rest.rpartition("\n")
    return Path(directory, "objects"), head


def _origin(git: Git, folder: Path) -> str:
    """As it is written: `git remote get-url` would apply the user's insteadOf, token and all."""
    with suppress(GitError):
        urls = git.text("-C", folder, "config", "--local", "--get-all", "remote.origin.url")
        return urls.partition("\n")[0]
    return ""
