"""From a path or a URL to a repository that can be read."""

import os
import re
import shutil
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from portfolio_gen.forge.remotes import is_url, parse_remote, without_credentials
from portfolio_gen.history.git.fetching import EMPTY, fetched
from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.history.git.refs import (
    LOCAL,
    MAIN_BRANCHES,
    REMOTE,
    TAG,
    Ref,
    branch_digest,
    default_branch,
    named_branch,
    read_refs,
)
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.versions import is_version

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
    name: str
    url: str | None
    origin: str  # The address that it was cloned from, without secrets; or empty.
    refs: dict[str, Ref]
    checkout: str
    head: str  # The commit whose history is read.
    branch: str  # Its name, for messages.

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

    @property
    def is_at_main_branch(self) -> bool:
        return default_branch(self.refs) is not None or self.branch in MAIN_BRANCHES

    def at(self, branch: str | None) -> "Clone":
        """The same clone, to be read at another branch, a tag or a commit."""
        if not branch:
            return self
        if ref := named_branch(self.refs, branch):
            return self._replace(head=ref.sha, branch=ref.short_name)
        if branch in ("HEAD", branch_digest("HEAD")):
            return self._replace(head=self.checkout, branch="HEAD")
        with suppress(UserError), self.reader() as git:
            if len(branch) == len(branch_digest(branch)):  # It may be the digest of a commit.
                tips = "\n".join((self.checkout, *(ref.sha for ref in self.refs.values()), ""))
                for sha in git.text("rev-list", "--stdin", stdin=tips).split():
                    if branch_digest(sha) == branch:
                        return self._replace(head=sha, branch=sha[:12])
            if re.fullmatch(r"[0-9a-f]{7,64}", branch):
                head = git.text("rev-parse", "--verify", f"{branch}^{{commit}}").strip()
                return self._replace(head=head, branch=branch)
        raise UserError(f"it has no branch {branch}; name one with --branch")

    def digest_of(self, branch: str) -> str:
        """All that a private import stores of it. A commit is known by its whole hash."""
        is_named = branch == "HEAD" or named_branch(self.refs, branch)
        return branch_digest(branch if is_named else self.at(branch).head)

    def newer_branches(self, read: Container[str]) -> list[str]:
        """Those with commits that are not among the `read` ones and are newer, the newest first."""
        branches = [ref for name, ref in self.refs.items() if not name.startswith(TAG)]
        times = {ref.name: ref.commit_time for ref in branches}
        since = max((times[ref.name] for ref in branches if ref.sha in read), default=0)
        newer = [ref for ref in branches if ref.sha not in read and times[ref.name] >= since]
        newer.sort(key=lambda ref: -times[ref.name])
        return list(dict.fromkeys(ref.short_name.removeprefix("origin/") for ref in newer))

    def versions(self) -> list[Ref]:
        """The version tags, but for those on commits that were never pushed."""
        refs = self.refs.items()
        tags = [ref for name, ref in refs if name.startswith(TAG) and is_version(ref.short_name)]
        local = [ref.sha for name, ref in refs if name.startswith(LOCAL)]
        pushed = [f"^{ref.sha}" for name, ref in refs if name.startswith(REMOTE)]
        # In a copy from a server, a stray remote branch does not make all the others unpushed.
        tracked = {LOCAL + name.split("/", 3)[-1] for name, _ in refs if name.startswith(REMOTE)}
        if not (tags and local and (default_branch(self.refs) or tracked & self.refs.keys())):
            return tags
        with self.reader() as git:
            asked = "\n".join((*local, *pushed, f"^{self.head}", ""))
            unpushed = set(git.text("rev-list", "--stdin", stdin=asked).split())
        return [tag for tag in tags if tag.sha not in unpushed]


def open_clone(location: str, base: Path = Path(), *, afresh: bool = False) -> Clone:
    """`location` is a URL, which is fetched into the cache, or a path from `base`."""
    if not shutil.which("git"):
        raise UserError("the git program was not found; install git 2.32 or later")
    if not location or "\0" in location:
        raise UserError("this is neither a path nor a URL")
    if remote_address := is_url(location) and not location.startswith("-"):
        folder = fetched(location, afresh=afresh)
        git = Git.of_user(GIT_DIR=str(folder))
    else:
        folder = local_path(location, base)
        if not folder.is_dir():
            raise UserError("there is no such folder; give a repository's path or URL")
        # Dots mean "where I am". Any other folder must not stand for a repository around it.
        above = {"GIT_CEILING_DIRECTORIES": str(folder.parent)} if location.strip("./") else {}
        git = Git.of_user(**above)
    objects, head = _resolve(git, folder)
    try:
        refs = read_refs(git, "-C", str(folder))
    except GitError as error:
        raise Unreadable(f"{_MISSING} (git: {error})") from None
    origin = location if remote_address else _origin(git, folder)
    folder = Path(without_credentials(location)) if remote_address else objects.parent
    own_name = (folder.parent if folder.name in (".git", ".bare") else folder).name
    remote = parse_remote(origin)
    name = remote.name or own_name.removesuffix(".git")
    default = default_branch(refs) or next((r for r in refs.values() if r.checked_out), None)
    if not (default or head):
        raise UserError(EMPTY)
    read = (default.sha, default.short_name) if default else (head, "HEAD")
    return Clone(objects, name, remote.url, without_credentials(origin), refs, head, *read)


def local_path(location: str, base: Path) -> Path:
    return Path(os.path.realpath(base / os.path.expanduser(location)))  # noqa: PTH111 - never raises


def _resolve(git: Git, folder: Path) -> tuple[Path, str]:
    """Under the user's own configuration, so that safe.directory applies."""
    asked = "--is-shallow-repository", "--path-format=absolute", "--git-common-dir"
    try:
        answer = git.run("-C", folder, "rev-parse", *asked, "--revs-only", "HEAD")
    except GitError as error:
        if "not a git repository" in str(error):
            raise UserError("this is not a git repository; give the top folder of one") from None
        raise
    shallow, _, rest = os.fsdecode(answer).removesuffix("\n").partition("\n")
    if shallow == "true":
        raise UserError(_SHALLOW)
    head = re.search(r"\n([0-9a-f]{40,64})$", rest)  # There is none on a branch without commits.
    directory = rest[: head.start()] if head else rest
    return Path(directory, "objects"), head[1] if head else ""


def _origin(git: Git, folder: Path) -> str:
    """As it is written: `git remote get-url` would apply the user's insteadOf, token and all."""
    with suppress(GitError):
        urls = git.text("-C", folder, "config", "--local", "--get-all", "remote.origin.url")
        return urls.partition("\n")[0]
    return ""
