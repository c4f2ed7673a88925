"""The shapes of GitHub's replies. A reply that does not fit its shape is incomplete."""

from datetime import datetime
from typing import Generic, TypeVar

from msgspec import Struct, field

from portfolio_gen.forge.api.reader import ForgeCommit, User

Node = TypeVar("Node")


class _Camel(Struct, rename="camel"):
    pass


class _PageInfo(_Camel):
    has_next_page: bool
    end_cursor: str | None


class Connection(_Camel, Generic[Node]):
    total_count: int
    page_info: _PageInfo
    nodes: list[Node]

    @property
    def cursor(self) -> str | None:
        return self.page_info.end_cursor if self.page_info.has_next_page else None


class Listed(Struct, Generic[Node]):
    list: Connection[Node]


class Inner(Struct, Generic[Node]):
    object: Listed[Node]


class _Nodes(Struct, Generic[Node]):
    nodes: list[Node]


class _Named(Struct):
    name: str


class Actor(_Camel):
    kind: str = field(name="__typename")
    login: str
    database_id: int | None = None
    name: str | None = None


def user(actor: Actor | None) -> User | None:
    if not (actor and actor.kind == "User" and actor.database_id) or actor.login == "ghost":
        return None
    return User(actor.database_id, actor.login, actor.name or "")


class _GitActor(Struct):
    name: str | None = None
    email: str | None = None
    user: Actor | None = None


class Commit(_Camel):
    oid: str
    authored_date: str
    message_headline: str
    author: _GitActor | None
    id: str = ""

    def read(self) -> ForgeCommit:
        by, stamp = self.author or _GitActor(), (self.authored_date, self.message_headline)
        return ForgeCommit(self.oid, by.name or "", by.email or "", user(by.user), stamp)


class History(Struct):
    object: Listed[Commit] | None


class RequestCommit(Struct):
    commit: Commit


class Review(_Camel):
    state: str
    submitted_at: datetime | None
    author: Actor | None


class Updated(_Camel):
    updated_at: datetime


class PullRequest(Updated):
    number: int
    title: str
    merged_at: datetime
    author: Actor | None
    merged_by: Actor | None
    merge_commit: Commit | None
    labels: _Nodes[_Named]
    reviews: Connection[Review]
    commits: Connection[RequestCommit]


class Issue(Updated):
    number: int
    created_at: datetime
    author: Actor | None


class _Topic(Struct):
    topic: _Named


class Repository(_Camel):
    database_id: int
    name_with_owner: str
    visibility: str
    description: str | None
    default_branch_ref: _Named | None
    repository_topics: _Nodes[_Topic]
    pull_requests: Connection[Updated]
    issues: Connection[Updated]


class RepositoryName(_Camel):
    name_with_owner: str
    visibility: str
    is_empty: bool

    @property
    def can_be_imported(self) -> bool:
        return self.visibility == "PUBLIC" and not self.is_empty


class OwnRequest(_Camel):
    repository: RepositoryName
    merge_commit: Commit | None
    commits: Connection[RequestCommit]
