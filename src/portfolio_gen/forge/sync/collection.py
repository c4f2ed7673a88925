"""One repository's activity while it is being read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime

from portfolio_gen.forge.api.reader import ForgeRequest, Page
from portfolio_gen.forge.sync.accounts import Accounts
from portfolio_gen.forge.sync.rules import Rules
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.activity import Activity, MergedRequest, OpenedIssue
from portfolio_gen.model.fields import LONGEST_LABEL, LONGEST_LINE
from portfolio_gen.model.synced import About
from portfolio_gen.privacy.fields import blanked

SHA_DIGITS = 12
_SHA = re.compile(r"[0-9a-f]{40,64}")


class Collection:
    def __init__(self, activity: Activity, rules: Rules) -> None:
        self.about, self.position = activity.about, activity.position.model_copy()
        if self.position.rules != rules.digest:
            self.position.rules = None  # What these rules drop is lost, even if they change back.
        self.accounts, self._rules = Accounts(activity.accounts, rules), rules
        self._requests = {request.number: request for request in activity.pull_requests}
        self._issues = {issue.number: issue for issue in activity.issues}

    def add(self, host: str, page: Page) -> None:
        """Reading a page twice changes nothing."""
        for commit in page.commits:
            self.accounts.link(host, commit)
        for request in page.requests:
            for commit in filter(None, (*request.commits, request.merge)):
                self.accounts.link(host, commit)
        for request in page.requests:
            self._add_request(host, request)
        for issue in page.issues:
            author = self.accounts.add(host, issue.author, named=False)
            self._issues[issue.number] = OpenedIssue(issue.number, _day(issue.opened), author)

    def stored(self) -> Activity:
        """Under today's rules, whichever held when it was read."""
        issues = (issue for _, issue in sorted(self._issues.items()))
        about = blanked(self.about, self._rules.without_names)
        return Activity(
            about=About(private=about.private) if self._rules.private else about,
            position=self.position.model_copy(),
            accounts=tuple(self.accounts.stored()),
            pull_requests=tuple(self._stored_requests()),
            issues=tuple(issue for issue in issues if self.accounts.is_kept(issue.author)),
        )

    def _add_request(self, host: str, found: ForgeRequest) -> None:
        accounts = self.accounts
        author, merger = accounts.add(host, found.author), accounts.add(host, found.merger)
        reviews: dict[str, str] = {}
        for user, time in sorted(found.reviews, key=lambda review: review[1]):
            if (reviewer := accounts.add(host, user)) and reviewer != author:
                reviews.setdefault(reviewer, _day(time))
        commits = [
            commit.sha[:SHA_DIGITS]
            for commit in found.commits
            if _SHA.fullmatch(commit.sha)
            and self._rules.is_chosen([address_digest(commit.address)])
        ]
        merge = found.merge.sha if found.merge and _SHA.fullmatch(found.merge.sha) else None
        labels = (self._rules.text(label, LONGEST_LABEL) for label in found.labels)
        self._requests[found.number] = MergedRequest(
            found.number,
            _day(found.merged),
            self._rules.text(found.title, LONGEST_LINE) or None,
            author,
            merger,
            bool(author and merger and author != merger),
            tuple(sorted(filter(None, labels))),
            merge,
            tuple(sorted(commits)),
            reviews,
        )

    def _stored_requests(self) -> Iterator[MergedRequest]:
        kept = self.accounts.is_kept
        for _, request in sorted(self._requests.items()):
            if self._rules.private or self.accounts.is_hidden(request.author):
                request = replace(request, title=None, labels=(), commits=())
            request = replace(
                request,
                title=self._rules.without_names(request.title) if request.title else None,
                labels=tuple(map(self._rules.without_names, request.labels)),
                author=request.author if kept(request.author) else None,
                merger=request.merger if kept(request.merger) else None,
                reviews={key: day for key, day in sorted(request.reviews.items()) if kept(key)},
            )
            if request.author or request.merger or request.reviews or request.commits:
                yield request
            elif request.merged_by_other:  # It counts towards everyone's merges.
                yield MergedRequest(request.number, request.date, merged_by_other=True)


def _day(time: datetime) -> str:
    return time.astimezone(UTC).date().isoformat()
