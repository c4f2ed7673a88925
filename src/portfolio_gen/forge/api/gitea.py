"""Gitea and Forgejo, through their REST API."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from portfolio_gen.forge.api import gitea_replies as replies
from portfolio_gen.forge.api import rest
from portfolio_gen.forge.api.client import Client
from portfolio_gen.forge.api.errors import NotFound
from portfolio_gen.forge.api.gitea_replies import user
from portfolio_gen.forge.api.reader import (
    ForgeCommit,
    ForgeIssue,
    ForgeRepository,
    ForgeRequest,
    Page,
)
from portfolio_gen.model.repository import Forge

_LIMIT = 50
_NO_DIFFS = {"stat": False, "files": False, "verification": False}
_GIVEN = ("APPROVED", "REQUEST_CHANGES", "COMMENT")  # Not a draft, or a request for a review.


class Gitea:
    forge: Forge = "gitea"

    def __init__(self, home: str, client: Client) -> None:
        self.home, self.client = home, client
        self._without_activity: set[str] = set()

    def repository(self, name: str) -> ForgeRepository:
        found, _ = self.client.get(f"/repos/{name}", rest.Repository)
        if not (found.has_issues or found.has_pull_requests):
            self._without_activity.add(found.full_name)
        branch = None if found.empty else found.default_branch
        about = found.description or "", found.topics or []
        return ForgeRepository(found.full_name, found.id, not found.is_public, branch, *about)

    def commits(self, name: str, start: str, cursor: str | None) -> Page:
        path = f"/repos/{name}/commits"
        found, page = self._page(path, replies.Commit, cursor, sha=start, **_NO_DIFFS)
        page.commits = [commit.read() for commit in found]
        return page

    def activity(self, name: str, since: datetime | None, cursor: str | None) -> Page:
        """One list has both issues and requests. Changes do not move them between its pages."""
        if name in self._without_activity:
            return Page(cursor=None, size=0)
        query = {"since": (since + timedelta(seconds=1)).isoformat()} if since else {}
        found, page = self._page(
            f"/repos/{name}/issues", replies.Issue, cursor, state="all", **query
        )
        page.updated = max((item.updated_at for item in found), default=None)
        for item in found:
            if item.is_merged:
                page.requests.append(self._request(name, item))
            elif not (item.pull_request or item.original_author):
                page.issues.append(ForgeIssue(item.number, item.created_at, user(item.user)))
        return page

    def owned_by(self, owner: str) -> list[str]:
        return rest.public_repositories(self.client, owner, limit=_LIMIT)

    def merged_by(self, login: str) -> dict[str, list[ForgeCommit]]:
        """Gitea cannot search for someone else's requests, but their activity names them."""
        path, own = f"/users/{login}/activities/feeds", {"only-performed-by": True}
        names = {
            event.repo.full_name
            for event in self._all(path, replies.Event, **own)
            if event.op_type == "create_pull_request" and event.repo and event.repo.is_public
        }
        query = {"type": "pulls", "state": "closed", "created_by": login}
        found: dict[str, list[ForgeCommit]] = {}
        for name in sorted(names):
            for item in self._all(f"/repos/{name}/issues", replies.Issue, **query):
                if item.is_merged and not item.original_author:
                    found.setdefault(name, []).extend(self._commits_of(name, item.number))
        return found

    def _request(self, name: str, item: replies.Issue) -> ForgeRequest:
        path = f"/repos/{name}/pulls/{item.number}"
        found, _ = self.client.get(path, replies.PullRequest)  # Lists do not say who merged.
        labels = [label.name for label in found.labels or ()]
        merged = found.merged_at or item.updated_at
        request = ForgeRequest(item.number, found.title, merged, None, None, labels, [], [], None)
        # What was copied from another forge is put down to whoever copied it.
        if not item.original_author:
            request.author, request.merger = user(item.user), user(found.merged_by)
            reviews = self._all(f"{path}/reviews", replies.Review)
            request.reviews = [(user(r.user), r.submitted_at) for r in reviews if r.state in _GIVEN]
        request.commits = self._commits_of(name, item.number)
        if found.merge_commit_sha:
            with suppress(NotFound):
                self._add_merge(name, request, found.merge_commit_sha)
        return request

    def _commits_of(self, name: str, number: int) -> list[ForgeCommit]:
        try:
            found = self._all(f"/repos/{name}/pulls/{number}/commits", replies.Commit, **_NO_DIFFS)
        except NotFound:  # They are gone if the history was rewritten.
            return []
        return [commit.read() for commit in found]

    def _add_merge(self, name: str, request: ForgeRequest, sha: str) -> None:
        request.merge = ForgeCommit(sha, "", "", None)
        if len(request.commits) < 2:
            return
        page = self.commits(name, sha, None)
        history = page.commits
        request.merge = history[0] if history else None
        if request.is_rebased:
            while page.cursor and len(history) < len(request.commits):
                page = self.commits(name, sha, page.cursor)
                history += page.commits
            request.use_copies(history)

    def _page(
        self, path: str, item: type[rest.Item], cursor: str | None, **query: Any
    ) -> tuple[list[rest.Item], Page]:
        number = int(cursor) if cursor and cursor.isdecimal() else 1
        found, more, total = rest.one_page(self.client, path, item, number, limit=_LIMIT, **query)
        return found, Page(cursor=str(number + 1) if more else None, size=len(found), total=total)

    def _all(self, path: str, item: type[rest.Item], **query: Any) -> list[rest.Item]:
        return rest.all_pages(self.client, path, item, limit=_LIMIT, **query)
