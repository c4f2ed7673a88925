"""What becomes of every commit, and who is credited with those that count."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.messages import Request
from portfolio_gen.history.commits.reading import History
from portfolio_gen.history.commits.reverts import reverted_keys
from portfolio_gen.history.people.joining import Distinctions, Join, join
from portfolio_gen.history.people.person import Alias, Person
from portfolio_gen.identity.bots import is_agent, is_app, is_listed, looks_like_bot
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.signatures import Signature
from portfolio_gen.model.person import Role
from portfolio_gen.model.settings import Settings


class Credit(Struct, array_like=True, gc=False):
    """One person's part in one commit."""

    change: Change
    role: Role
    request: Request | None
    shared: bool = False


class Counted(NamedTuple):
    changes: list[Change]
    others: Counter[str]  # By the fields of a Tally.
    credits: dict[Person, list[Credit]]
    joins: list[Join]


def account(history: History, settings: Settings, said: Distinctions) -> Counted:
    requests = history.graph.requests()
    reverted = reverted_keys(history.graph, requests)
    humans = _humans(history, settings, said)
    others: Counter[str] = Counter()
    counted: list[tuple[Change, list[tuple[Alias, Role]]]] = []
    for change, signers in _counted(history, humans, settings, others):
        change = change.without_lines() if change.sha in history.sweeps else change
        change.reverted = change.key in reverted
        counted.append((change, signers))
        signers[0][0].authored += 1
        for alias, _ in signers:
            alias.last = max(alias.last, change.date)

    aliases = list(dict.fromkeys(alias for _, signers in counted for alias, _ in signers))
    people, joins = join(aliases, history.graph.root, said)
    person_of = {alias: person for person in people for alias in person.aliases}
    credits: dict[Person, list[Credit]] = defaultdict(list)
    for change, signers in counted:
        roles: dict[Person, Role] = {}
        for alias, role in signers:
            roles.setdefault(person_of[alias], role)  # Each person once, in their largest role.
        for person, role in roles.items():
            shared = role == "author" and len(roles) > 1
            credits[person].append(Credit(change, role, requests.get(change.sha), shared))
    return Counted([change for change, _ in counted], others, dict(credits), joins)


def _humans(history: History, settings: Settings, said: Distinctions) -> dict[Signature, Alias]:
    def is_machine(signature: Signature) -> bool:
        if is_agent(signature) or is_app(signature.address):
            return True
        if is_listed(signature, settings.bots):
            return True
        # Whoever has a hand-written record is a person, whatever their name looks like.
        return looks_like_bot(signature) and address_digest(signature.address) not in said.claimed

    return {
        written: Alias(written, proper)
        for written, proper in history.mailmap.items()
        if not any(map(is_machine, {written, proper}))
    }


def _counted(
    history: History, humans: dict[Signature, Alias], settings: Settings, others: Counter[str]
) -> Iterator[tuple[Change, list[tuple[Alias, Role]]]]:
    """The commits that count, each with its signers, the author first. `others` gets the rest."""
    keys = set()
    ordered = history.graph.ordered
    day = next((change.date for change in ordered if change.date), "1970-01-01")
    for change in ordered:
        day = change.date = change.date or day  # With no date of its own: its neighbour's.
        if change.is_merge:
            others["merges"] += 1
        elif not (signers := _signers(change, humans)):
            others["bots"] += 1
        elif change.key in keys:
            others["duplicates"] += 1
        elif not (settings.since or day) <= day <= (settings.until or day):
            others["left_out"] += 1
        else:
            keys.add(change.key)
            yield change, signers


def _signers(change: Change, humans: dict[Signature, Alias]) -> list[tuple[Alias, Role]]:
    author = humans.get(change.author)
    if not author and is_agent(change.author):
        author = next(filter(None, map(humans.get, change.coauthors)), None)
    if not author:
        return []
    signers: list[tuple[Alias, Role]] = [(author, "author")]
    if change.coauthors or change.reviewers:
        signers += [(humans[each], "coauthor") for each in change.coauthors if each in humans]
        signers += [(humans[each], "reviewer") for each in change.reviewers if each in humans]
    return signers
