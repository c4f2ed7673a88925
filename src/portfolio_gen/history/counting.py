"""What becomes of every commit, and who is credited with those that count."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.messages import Request
from portfolio_gen.history.commits.reading import History
from portfolio_gen.history.commits.reverts import reverted_keys
from portfolio_gen.identity.authors import Author, Join, authors_of
from portfolio_gen.identity.bots import (
    bots_by_titles,
    is_agent,
    is_app,
    is_listed,
    is_nobody,
    looks_like_bot,
)
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.rules import Rules
from portfolio_gen.identity.signatures import Signature, is_personal
from portfolio_gen.model.contribution import Role
from portfolio_gen.model.settings import Settings

Signers = list[tuple[Signature, Role]]


class Credit(Struct, array_like=True, gc=False):
    """One person's part in one commit."""

    change: Change
    role: Role
    address: str
    request: Request | None
    shared: bool = False  # Others co-authored, reviewed or applied it.
    together: bool = False  # Others co-authored it, or began the work.
    lasting: int = 0
    built_on: int = 0
    mentions: int = 0
    series: int = 0
    moved: bool = False
    deleted: bool = False
    release: str | None = None  # The tag that first contained it.

    @property
    def work(self) -> str | None:
        return self.request.work if self.request else None


class Counted(Struct):
    authored: dict[str, tuple[Author, Credit]]  # By sha, in the order of the history.
    others: Counter[str]  # The rest of the commits, by the fields of a Tally.
    credits: dict[Author, list[Credit]]  # It has everyone, also those who only merged or tagged.
    authors: dict[Signature, Author]
    joins: list[Join]
    humans: set[Signature]


def count(
    history: History, taggers: Iterable[Signature], settings: Settings, rules: Rules
) -> Counted:
    reverted = reverted_keys(history.graph, history.requests)
    bots = bots_by_titles((change.author, change.title) for change in history.graph.ordered)
    humans = {
        s for s, proper in history.mailmap.items() if _is_human(s, proper, bots, settings, rules)
    }
    others: Counter[str] = Counter()
    changes: list[tuple[Change, Signers]] = []
    authored: Counter[Signature] = Counter()
    last_used: dict[Signature, str] = {}
    for change, signers in _counted(history, humans, settings, others):
        change = change.without_lines() if change.sha in history.blame_ignored else change
        change.reverted = change.key in reverted
        changes.append((change, signers))
        authored[signers[0][0]] += 1
        for signature, _ in signers:
            last_used[signature] = max(last_used.get(signature, ""), change.date)
    # A forge commits under an address that is nobody's.
    mergers = (c.author if c.is_merge else c.committer for c in history.graph.ordered)
    for signature in dict.fromkeys((*mergers, *taggers)):
        if signature in humans and is_personal(history.mailmap[signature].address):
            last_used.setdefault(signature, "")
    released = (each for change in history.elsewhere for each, _ in backporters(change, humans))
    for signature in (*released, *filter(humans.__contains__, history.roles)):
        last_used.setdefault(signature, "")

    both = Counter(pair for change in history.graph.ordered for pair in _beside(change))
    root = history.graph.root
    people, joins = authors_of(last_used, authored, both, history.mailmap, root, rules)
    authors = {signature: author for author in people for signature in author.signatures}
    counted = Counted({}, others, {author: [] for author in people}, authors, joins, humans)
    for change, signers in changes:
        parts: dict[Author, Credit] = {}
        for signature, role in signers:  # Each person once, in their largest role.
            credit = Credit(change, role, signature.address, history.requests.get(change.sha))
            parts.setdefault(authors[signature], credit)
        for author, credit in parts.items():
            counted.credits[author].append(credit)
        counted.authored[change.sha] = first = next(iter(parts.items()))
        first[1].shared = len(parts) > 1
        first[1].together = change.based_on or any(c.role == "coauthor" for c in parts.values())
    return counted


def _beside(change: Change) -> Iterator[tuple[Signature, Signature]]:
    """Who may be its author again: a squash lists their other addresses as co-authors."""
    for other in (change.committer, *(change.coauthors if change.request else ())):
        if other != change.author:
            yield change.author, other


def is_in_period(day: str, settings: Settings) -> bool:
    return (settings.since or day) <= day <= (settings.until or day)


def _is_human(
    written: Signature, proper: Signature, bots: set[Signature], settings: Settings, rules: Rules
) -> bool:
    def is_machine(signature: Signature) -> bool:
        if is_agent(signature) or is_app(signature.address) or is_listed(signature, settings.bots):
            return True
        # Whoever has a hand-written record is a person, whatever their name looks like.
        seems_one = signature in bots or looks_like_bot(signature)
        return seems_one and address_digest(signature.address) not in rules.claimed

    if is_nobody(proper) and address_digest(proper.address) not in rules.claimed:
        return False
    return not any(map(is_machine, {written, proper}))


def _counted(
    history: History, humans: set[Signature], settings: Settings, others: Counter[str]
) -> Iterator[tuple[Change, Signers]]:
    """The commits that count, each with its signers, the author first. `others` gets the rest."""
    keys = set()
    ordered = history.graph.ordered
    day = next((change.date for change in ordered if change.date), "1970-01-01")
    for change in ordered:
        day = change.date = change.date or day  # With no date of its own: its neighbour's.
        if change.is_merge:
            others["merges"] += 1
        elif not (signers := signers_of(change, humans)):
            others["bots"] += 1
        elif change.key in keys:
            others["duplicates"] += 1
        elif not is_in_period(day, settings):
            others["left_out"] += 1
        else:
            keys.add(change.key)
            yield change, signers


def signers_of(change: Change, humans: set[Signature]) -> Signers:
    candidates = change.coauthors if is_agent(change.author) else (change.author,)
    if not (author := next(filter(humans.__contains__, candidates), None)):
        return []
    signers: Signers = [(author, "author")]
    if change.coauthors or change.reviewers:
        signers += [(each, "coauthor") for each in change.coauthors if each in humans]
        signers += [(each, "reviewer") for each in change.reviewers if each in humans]
    return signers


def backporters(change: Change, humans: set[Signature]) -> Signers:
    """A bot that makes backports names the real author as a co-author."""
    return signers_of(change, humans) or [(c, "coauthor") for c in change.coauthors if c in humans]
