"""The parts of Gitea's replies that are read. Nothing else, such as comments, is even decoded."""

from datetime import datetime

from msgspec import Struct

from portfolio_gen.forge.api.reader import ForgeCommit, User
from portfolio_gen.forge.api.rest import Repository


class Account(Struct):
    id: int = 0
    login: str = ""
    full_name: str = ""


def user(account: Account | None) -> User | None:
    """Deleted users and Gitea's own have ids below 1."""
    if not account or account.id < 1:
        return None
    return User(account.id, account.login, account.full_name)


class _Signature(Struct):
    name: str
    email: str
    date: str


class _Content(Struct):
    author: _Signature
    message: str


class Commit(Struct):
    sha: str
    commit: _Content
    author: Account | None = None

    def read(self) -> ForgeCommit:
        by, title = self.commit.author, self.commit.message.partition("\n")[0]
        return ForgeCommit(self.sha, by.name, by.email, user(self.author), (by.date, title))


class _State(Struct):
    merged: bool


class Issue(Struct):
    """An issue or a pull request."""

    number: int
    created_at: datetime
    updated_at: datetime
    user: Account | None = None
    original_author: str = ""  # Set if it was copied from another forge.
    pull_request: _State | None = None

    @property
    def is_merged(self) -> bool:
        return bool(self.pull_request and self.pull_request.merged)


class _Label(Struct):
    name: str


class PullRequest(Struct):
    title: str
    merged_at: datetime | None = None
    merged_by: Account | None = None
    merge_commit_sha: str | None = None
    labels: list[_Label] | None = None


class Review(Struct):
    state: str
    submitted_at: datetime
    user: Account | None = None


class Event(Struct):
    op_type: str
    repo: Repository | None = None
