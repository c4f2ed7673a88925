"""profiles/synced/<folder>/activity.yaml: what sync has read, and where it goes on from.

Only sync reads it. A private repository's is in the cache instead.
"""

from typing import Literal

from pydantic import AwareDatetime, ConfigDict, Field
from pydantic.dataclasses import dataclass

from portfolio_gen.model.fields import STRICT, Count, Day, Digest, Flag, Label, Line, Record, Sha
from portfolio_gen.model.synced import About


@dataclass(slots=True, config=STRICT)
class Account:
    """A user of the forge. Without a login, they only opened issues, or are left out."""

    key: Digest  # Stands for the host and the account's number.
    digests: tuple[Digest, ...] = ()  # Stand for the addresses that the forge links to it.
    login: Label | None = None
    name: Label | None = None
    avatar_read: Flag = False
    left_out: Literal["hidden", "bot"] | None = None
    aliases: tuple[Digest, ...] = ()  # Stand for a hidden person's name and login.


@dataclass(slots=True, config=STRICT)
class MergedRequest:
    """People are named by the keys of their accounts. Days are in UTC."""

    number: Count
    date: Day
    title: Line | None = None
    author: Digest | None = None
    merger: Digest | None = None
    merged_by_other: Flag = False  # Also where the two people are not stored.
    labels: tuple[Label, ...] = ()
    merge: Sha | None = None  # The merge, the squash, or the last of the rebased commits.
    commits: tuple[Sha, ...] = ()
    reviews: dict[Digest, Day] = Field(default_factory=dict)  # Each person's first.


@dataclass(slots=True, config=STRICT)
class OpenedIssue:
    number: Count
    date: Day
    author: Digest | None = None


class Position(Record):
    """How far the forge has been read. A cursor is set only while a list is half read."""

    model_config = ConfigDict(frozen=False)

    repository: Digest | None = Field(None, description="Stands for its host and its number.")
    rules: Digest | None = Field(None, description="If they change, all is read again.")
    complete: Flag = Field(False, description="Everything has been read at least once.")

    addresses: Digest | None = Field(None, description="Stands for all imported addresses.")
    head: Sha | None = Field(None, description="The history is known up to this commit.")
    next_head: Sha | None = None
    history_cursor: Line | None = None

    since: AwareDatetime | None = Field(None, description="Changes are known up to this time.")
    started: AwareDatetime | None = None
    latest: AwareDatetime | None = None
    cursor: Line | None = None
    done: Count = 0


class Activity(Record):
    about: About = About()
    position: Position = Field(default_factory=Position)
    accounts: tuple[Account, ...] = ()
    pull_requests: tuple[MergedRequest, ...] = ()
    issues: tuple[OpenedIssue, ...] = ()
