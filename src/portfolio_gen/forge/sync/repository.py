"""Syncs one repository. What has been read is saved now and then, and when anything fails."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from portfolio_gen.forge.api.reader import ForgeRepository, Reader
from portfolio_gen.forge.sync.avatars import read_avatar
from portfolio_gen.forge.sync.collection import Collection
from portfolio_gen.forge.sync.folder import SyncedFolder, avatar_file
from portfolio_gen.forge.sync.reading import Reading, Step
from portfolio_gen.forge.sync.rules import Rules
from portfolio_gen.model.activity import Activity, Position
from portfolio_gen.model.fields import LONGEST_LABEL, LONGEST_LINE
from portfolio_gen.model.names import digest
from portfolio_gen.model.synced import About

_SAVE_AFTER = 2.0  # seconds
_SAVING_SHARE = 0.05  # of the time, at most


class Outcome(NamedTuple):
    found: ForgeRepository
    before: Activity
    after: Activity


def sync_repository(
    reader: Reader, name: str, folder: SyncedFolder, show: Callable[[Step], None], *, full: bool
) -> Outcome:
    found, before = reader.repository(name), folder.read_activity()
    rules = folder.rules(private=found.private)
    start = Position(repository=digest(f"{reader.home} {found.id}"), rules=rules.digest)
    collection = Collection(before, rules)
    same = (before.position.repository, before.position.rules) == (start.repository, start.rules)
    if full or not same or collection.accounts.anyone_came_back():
        collection = Collection(Activity(position=start), rules)
    collection.about = _about(reader, found, folder, rules)

    addresses = sorted(each for person in folder.imported.people for each in person.digests)
    avatars: dict[str, bytes] = {}

    def steps() -> Iterator[Step]:
        yield from Reading(reader, found, collection).steps(digest(" ".join(addresses)))
        wanted = collection.accounts.without_avatars() if rules.avatars else []
        for done, account in enumerate(wanted, 1):
            if (picture := read_avatar(reader, account.login or "")) is None:
                break
            avatars.update({avatar_file(account.key): picture} if picture else {})
            account.avatar_read = True
            yield Step("avatars", done, len(wanted))

    due = time.monotonic() + _SAVE_AFTER
    try:
        for step in steps():
            show(step)
            if (began := time.monotonic()) > due:
                folder.save(collection.stored(), rules, avatars)
                due = began + max(_SAVE_AFTER, (time.monotonic() - began) / _SAVING_SHARE)
    finally:
        if not collection.position.cursor:
            collection.position.started = None  # Or a run that read nothing would change the file.
        if (after := collection.stored()) != before or avatars:
            folder.save(after, rules, avatars)
    return Outcome(found, before, after)


def _about(reader: Reader, found: ForgeRepository, folder: SyncedFolder, rules: Rules) -> About:
    return About(
        url=folder.imported.url,
        forge=reader.forge,
        private=found.private,
        description=rules.text(found.description, LONGEST_LINE) or None,
        topics=tuple(sorted(filter(None, (rules.text(t, LONGEST_LABEL) for t in found.topics)))),
    )
