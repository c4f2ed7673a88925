"""What sync and import ask of a forge, and the answers, in no forge's own shape."""

from datetime import datetime
from typing import Protocol

from msgspec import Struct

from portfolio_gen.forge.api.client import Client
from portfolio_gen.model.repository import Forge


class User(Struct):
    """A person's account. Readers give None for a deleted user, and for what they know is a bot."""

    id: int
    login: str
    name: str = ""


class ForgeCommit(Struct):
    sha: str
    name: str
    address: str
    user: User | None  # Whom the forge links to that address.
    # The author's time and the title, which a rebase keeps.
    stamp: tuple[str, str] = ("", "")


class ForgeRequest(Struct):
    """A merged pull request."""

    number: int
    title: str
    merged: datetime
    author: User | None
    merger: User | None
    labels: list[str]
    reviews: list[tuple[User | None, datetime]]
    commits: list[ForgeCommit]
    merge: ForgeCommit | None  # The merge or squash, or the last of the rebased commits.

    @property
    def is_rebased(self) -> bool:
        """Whether the branch may have new copies of commits other than `merge`."""
        if not self.merge or len(self.commits) < 2:
            return False
        same = [commit.sha for commit in self.commits if commit.stamp == self.merge.stamp]
        return bool(same) and self.merge.sha not in same

    def use_copies(self, history: list[ForgeCommit]) -> None:
        """`history` leads back from `merge`. A rebase drops commits that became empty."""
        stamps = {commit.stamp for commit in self.commits}
        self.commits = [c for c in history[: len(self.commits)] if c.stamp in stamps]


class ForgeIssue(Struct):
    number: int
    opened: datetime
    author: User | None


class ForgeRepository(Struct):
    name: str  # owner/name, as it is called now
    id: int
    private: bool
    branch: str | None  # None if it has no commits.
    description: str
    topics: list[str]
    updated: datetime | None = None  # Of the newest request or issue, if the forge says so cheaply.


class Page(Struct, kw_only=True):
    cursor: str | None  # Where the next page starts. None on the last.
    size: int  # How many items were looked at, of `total` on all pages.
    total: int | None = None
    updated: datetime | None = None  # The latest change to any of them.
    commits: list[ForgeCommit] = []
    requests: list[ForgeRequest] = []
    issues: list[ForgeIssue] = []


class Reader(Protocol):
    client: Client
    forge: Forge
    home: str  # The address that `owner/name` is below.

    def repository(self, name: str) -> ForgeRepository: ...

    def commits(self, name: str, start: str, cursor: str | None) -> Page:
        """The history of a branch or a commit, newest first."""

    def activity(self, name: str, since: datetime | None, cursor: str | None) -> Page:
        """The merged requests and the issues that changed after `since`."""

    def owned_by(self, owner: str) -> list[str]:
        """All public repositories that have commits and are no forks, or else an error."""

    def merged_by(self, login: str) -> dict[str, list[ForgeCommit]]:
        """All public repositories that have merged a request of this user, or else an error.

        Each comes with commits of those requests, which show the user's addresses.
        """
