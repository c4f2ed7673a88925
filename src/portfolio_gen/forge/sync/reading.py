"""Reads what is new, a page at a time. After any page, a later run can go on from there."""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from portfolio_gen.forge.api.errors import NotFound
from portfolio_gen.forge.api.reader import ForgeRepository, Page, Reader
from portfolio_gen.forge.sync.collection import Collection

_SECOND = timedelta(seconds=1)  # Forges give no finer times.


class Step(NamedTuple):
    label: str
    done: int
    total: int | None


class Reading:
    def __init__(self, reader: Reader, repository: ForgeRepository, into: Collection) -> None:
        self._reader, self._repository, self._into = reader, repository, into
        self._position, self._host = into.position, reader.home.partition("://")[2]
        self._has_history = False

    def steps(self, addresses: str) -> Iterator[Step]:
        """`addresses` changes when import finds a new one, which may belong to a known login."""
        position = self._position
        if position.addresses != addresses or position.history_cursor:
            yield from self._history()
            position.addresses = addresses
        updated = self._repository.updated
        if position.cursor or not (position.since and updated and updated <= position.since):
            yield from self._changes()
        # Something changed while the list was read, or in the second when that began.
        if position.latest:
            time.sleep(1)
            yield from self._changes()
        position.latest, position.complete = None, True

    def _history(self) -> Iterator[Step]:
        """Commits say whose addresses are whose, and so who is hidden."""
        position, name, branch = self._position, self._repository.name, self._repository.branch
        done = 0
        while branch and not self._has_history:
            resumed = position.history_cursor and not done
            start = position.next_head or branch
            try:
                page = self._reader.commits(name, start, position.history_cursor)
            except NotFound:
                if not resumed:
                    raise
                position.next_head = position.history_cursor = None  # It was rewritten since.
                continue
            self._into.add(self._host, page)
            shas = [commit.sha for commit in page.commits]
            position.next_head = position.next_head or next(iter(shas), None)
            position.history_cursor = None if position.head in shas else page.cursor
            total = None if position.head else page.total
            if not position.history_cursor:
                position.head, position.next_head = position.next_head, None
                self._has_history = True
            done += page.size
            yield Step("commits", done, total)

    def _changes(self) -> Iterator[Step]:
        position = self._position
        read = partial(self._reader.activity, self._repository.name, position.since)
        page = self._resumed(read) if position.cursor else None
        if page is None:
            position.started = self._reader.client.now
            position.cursor, position.latest, position.done = None, None, 0
            page = read(None)
        while True:
            if page.requests or page.issues:
                yield from self._history()
            self._into.add(self._host, page)
            position.latest = max(filter(None, (position.latest, page.updated)), default=None)
            position.cursor, position.done = page.cursor, position.done + page.size
            step = Step("pull requests and issues", position.done, page.total)
            if not page.cursor:
                break
            yield step
            page = read(page.cursor)
        if position.latest and position.started:
            # What changed after the start may have been passed over, so it is read again.
            position.since = min(position.latest, position.started - _SECOND)
        if position.latest == position.since:
            position.latest = None
        position.started, position.done = None, 0
        yield step

    def _resumed(self, read: Callable[[str | None], Page]) -> Page | None:
        try:
            return read(self._position.cursor)
        except NotFound:  # The forge no longer knows the cursor.
            return None
