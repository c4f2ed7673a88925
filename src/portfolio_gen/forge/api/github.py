"""GitHub and GitHub Enterprise, through GraphQL."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from portfolio_gen.forge.api import github_queries as queries
from portfolio_gen.forge.api import github_replies as replies
from portfolio_gen.forge.api import rest
from portfolio_gen.forge.api.client import Client
from portfolio_gen.forge.api.errors import NotFound
from portfolio_gen.forge.api.github_replies import Connection, Inner, Listed, Node, user
from portfolio_gen.forge.api.graphql import GraphQL, all_nodes
from portfolio_gen.forge.api.reader import (
    ForgeCommit,
    ForgeIssue,
    ForgeRepository,
    ForgeRequest,
    Page,
)
from portfolio_gen.model.repository import Forge

_NEVER = datetime.fromtimestamp(0, UTC)
_ISSUES = "issues "  # Starts a cursor once all requests have been read.


class GitHub:
    forge: Forge = "github"

    def __init__(self, home: str, client: Client) -> None:
        self.home, self.client = home, client
        self._ask = GraphQL(client).ask
        self._totals: dict[str, int] = {}

    def repository(self, name: str) -> ForgeRepository:
        found = self._ask(queries.REPOSITORY, replies.Repository, 1, **_named(name))
        lists = found.pull_requests, found.issues
        self._totals[found.name_with_owner] = sum(each.total_count for each in lists)
        return ForgeRepository(
            found.name_with_owner,
            found.database_id,
            found.visibility != "PUBLIC",
            f"refs/heads/{found.default_branch_ref.name}" if found.default_branch_ref else None,
            found.description or "",
            [each.topic.name for each in found.repository_topics.nodes],
            max((node.updated_at for each in lists for node in each.nodes), default=_NEVER),
        )

    def commits(self, name: str, start: str, cursor: str | None) -> Page:
        where: dict[str, Any] = _named(name) | {"start": start, "after": cursor}
        if not (commit := self._ask(queries.HISTORY, replies.History, **where).object):
            raise NotFound(self.client.host)
        found = commit.list
        commits = [each.read() for each in found.nodes]
        return Page(
            cursor=found.cursor, size=len(commits), total=found.total_count, commits=commits
        )

    def activity(self, name: str, since: datetime | None, cursor: str | None) -> Page:
        where = _named(name)
        if cursor and cursor.startswith(_ISSUES):
            where["after"] = cursor.removeprefix(_ISSUES) or None
            listed = self._ask(queries.ISSUES, Listed[replies.Issue], **where).list
            issues, page = _newer(listed, since)
            page.issues = [ForgeIssue(i.number, i.created_at, user(i.author)) for i in issues]
            page.cursor = page.cursor and _ISSUES + page.cursor
        else:
            where |= {"after": cursor, "size": queries.REQUESTS_ON_A_PAGE}
            found = self._ask(queries.REQUESTS, Listed[replies.PullRequest], **where).list
            requests, page = _newer(found, since)
            page.requests = self._requests(name, requests)
            page.cursor = page.cursor or _ISSUES
        page.total = None if since else self._totals.get(name)
        return page

    def owned_by(self, owner: str) -> list[str]:
        if not self.client.token:  # Only the REST API answers without one.
            return rest.public_repositories(self.client, owner, per_page=100, sort="full_name")
        found = self._whole_list(queries.OWNED, Listed[replies.RepositoryName], owner)
        return [each.name_with_owner for each in found if each.can_be_imported]

    def merged_by(self, login: str) -> dict[str, list[ForgeCommit]]:
        found: dict[str, list[ForgeCommit]] = {}
        for request in self._whole_list(queries.MERGED, Listed[replies.OwnRequest], login):
            if request.repository.can_be_imported:
                commits = request.merge_commit, *(each.commit for each in request.commits.nodes)
                own = found.setdefault(request.repository.name_with_owner, [])
                own += [commit.read() for commit in commits if commit]
        return found

    def _whole_list(self, query: str, shape: type[Listed[Node]], login: str) -> list[Node]:
        def page(after: str | None) -> Connection[Node]:
            return self._ask(query, shape, login=login, after=after).list

        nodes = all_nodes(first := page(None), page)
        if len(nodes) < first.total_count:
            raise self.client.partial_list()
        return nodes

    def _requests(self, name: str, found: Sequence[replies.PullRequest]) -> list[ForgeRequest]:
        requests = [self._request(name, each) for each in found]
        rebased = {
            each.merge_commit.id: request
            for each, request in zip(found, requests, strict=True)
            if each.merge_commit and request.is_rebased
        }
        if rebased:
            size = min(100, max(len(request.commits) for request in rebased.values()))
            shape = list[Listed[replies.Commit]]
            histories = self._ask(queries.REBASED, shape, size, ids=list(rebased))
            for request, listed in zip(rebased.values(), histories, strict=False):
                history, cursor = [c.read() for c in listed.list.nodes], listed.list.cursor
                while cursor and len(history) < len(request.commits):
                    page = self.commits(name, history[0].sha, cursor)
                    history, cursor = history + page.commits, page.cursor
                request.use_copies(history)
        return requests

    def _request(self, name: str, found: replies.PullRequest) -> ForgeRequest:
        def whole(first: Connection[Node], query: str, shape: type[Inner[Node]]) -> list[Node]:
            where = _named(name) | {"number": found.number}
            return all_nodes(first, lambda c: self._ask(query, shape, after=c, **where).object.list)

        reviews = whole(found.reviews, queries.MORE_REVIEWS, Inner[replies.Review])
        commits = whole(found.commits, queries.MORE_COMMITS, Inner[replies.RequestCommit])
        given = [review for review in reviews if review.state != "PENDING"]
        return ForgeRequest(
            found.number,
            found.title,
            found.merged_at,
            user(found.author),
            user(found.merged_by),
            [label.name for label in found.labels.nodes],
            [(user(review.author), review.submitted_at) for review in given if review.submitted_at],
            [each.commit.read() for each in commits],
            found.merge_commit.read() if found.merge_commit else None,
        )


def _named(name: str) -> dict[str, Any]:
    owner, _, repository = name.partition("/")
    return {"owner": owner, "name": repository}


def _newer(found: Connection[Any], since: datetime | None) -> tuple[list[Any], Page]:
    """The list starts with the latest change, so it ends for us at the first old item."""
    nodes = [node for node in found.nodes if node.updated_at > (since or _NEVER)]
    cursor = found.cursor if len(nodes) == len(found.nodes) else None
    updated = max((node.updated_at for node in nodes), default=None)
    return nodes, Page(cursor=cursor, size=len(nodes), updated=updated)
