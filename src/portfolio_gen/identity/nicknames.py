"""Names of one word. Alone they join nobody, so each rule here needs a second sign."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, pairwise

from portfolio_gen.identity.bots import is_placeholder
from portfolio_gen.identity.domains import organization_of
from portfolio_gen.identity.signatures import (
    Signature,
    could_be_one,
    full_name,
    github_account,
    name_words,
)

_SHORTEST_UNSPACED = 8  # letters
_ALWAYS = 4  # commits
_SHORTEST_MAILBOX = 6  # In a shorter one, a single letter may tell two people apart.
_REGULAR = 10  # commits
_INVENTED = re.compile(r"[a-z_-]{7,}|[A-Za-z_-]{3,}\d\w*|\w+[a-z][A-Z]\w*")  # Like owl7 or owlTern.
_MOST_DOMAINS = 5  # More with one mailbox are a role, such as admin.

Beside = Mapping[tuple[Signature, Signature], int]  # Commits, by their author and another signer.
Pairs = Iterator[tuple[Signature, Signature]]


def pairs(commits: Mapping[Signature, int], beside: Beside) -> Pairs:
    """Those that are one person's."""
    yield from _on_one_commit(beside)
    yield from _always_together(commits, beside)
    yield from _mistyped(commits)
    yield from _without_spaces(commits)
    yield from _across_domains(commits)
    yield from _with_one_mailbox(commits)
    yield from _as_a_login(commits)
    yield from _of_a_regular(commits)


def _on_one_commit(beside: Iterable[tuple[Signature, Signature]]) -> Pairs:
    """The same name twice, or a name and a login that is made of it, like aexample7."""
    for one, other in beside:
        if one.name == other.name or _is_made_of(one, other) or _is_made_of(other, one):
            yield one, other


def _always_together(commits: Mapping[Signature, int], beside: Beside) -> Pairs:
    """A forge's account, and the one other name that is on all of its commits and no others."""
    partners: dict[Signature, Counter[Signature]] = defaultdict(Counter)
    for (one, other), count in beside.items():
        partners[other][one] = count
    authors = {each.name for each, count in commits.items() if count}
    for other, own in partners.items():
        accounts = {github_account(one.address)[0] for one in own}
        is_always = own.total() >= _ALWAYS and all(own[one] == commits.get(one) for one in own)
        if is_always and len(accounts) == 1 and None not in accounts and other.name not in authors:
            nicknamed = (one for one in own if not (full_name(one.name) and full_name(other.name)))
            yield from ((one, other) for one in nicknamed)


def _mistyped(signatures: Iterable[Signature]) -> Pairs:
    """One name, and mailboxes that differ in one character. An employer may number its own."""
    bearers: dict[tuple[str, ...], Signature] = {}
    for each in (s for s in signatures if not (full_name(s.name) or organization_of(s.address))):
        mailbox, _, domain = each.address.lower().partition("@")
        if _SHORTEST_MAILBOX <= len(mailbox) <= 64 and each.name.lower() not in mailbox:
            for at in range(len(mailbox)):
                key = each.name, mailbox[:at], mailbox[at + 1 :], domain
                if (first := bearers.setdefault(key, each)) is not each:
                    yield first, each


def _without_spaces(signatures: Iterable[Signature]) -> Pairs:
    """Ann Example and AnnExample."""
    bearers: dict[str, list[Signature]] = defaultdict(list)
    for signature in signatures:
        if len(letters := "".join(name_words(signature.name))) >= _SHORTEST_UNSPACED:
            bearers[letters].append(signature)
    for own in bearers.values():
        if full := next((each for each in own if full_name(each.name)), None):
            yield from ((full, each) for each in own if not full_name(each.name))


def _across_domains(signatures: Iterable[Signature]) -> Pairs:
    """One mailbox at two domains. A colleague with both shows that they are one employer's."""
    mailboxes: dict[str, dict[str, Signature]] = defaultdict(dict)
    for signature in signatures:
        mailbox, _, domain = signature.address.lower().rpartition("@")
        mailboxes[mailbox].setdefault(domain, signature)
    moves: dict[tuple[str, str], list[tuple[Signature, Signature]]] = defaultdict(list)
    for own in (own for own in mailboxes.values() if 1 < len(own) <= _MOST_DOMAINS):
        at_work = sorted(domain for domain in own if organization_of(own[domain].address))
        for first, second in combinations(at_work, 2):
            moves[first, second].append((own[first], own[second]))
    for moved in moves.values():
        names = {(a, b): (full_name(a.name), full_name(b.name)) for a, b in moved}
        if any(one and one == other for one, other in names.values()):
            nicknamed = (pair for pair in moved if not all(names[pair]))
            yield from ((a, b) for a, b in nicknamed if could_be_one(a.name, b.name))


def _with_one_mailbox(commits: Mapping[Signature, int]) -> Pairs:
    """A nickname and a mailbox of two regular contributors, or of accounts on two forges."""
    bearers: dict[tuple[str, str], list[Signature]] = defaultdict(list)
    for signature, count in commits.items():
        mailbox, _, domain = signature.address.lower().partition("@")
        if (count >= _REGULAR or ".noreply." in domain) and not full_name(signature.name):
            bearers[signature.name, re.sub(r"^\d+\+", "", mailbox)].append(signature)
    for own in bearers.values():
        yield from pairwise(own)


def _as_a_login(commits: Mapping[Signature, int]) -> Pairs:
    """One regular contributor's nickname is another's login, but for a hyphen."""
    regulars = [each for each, count in commits.items() if count >= _REGULAR]
    owners = {
        login.replace("-", "").lower(): s
        for s in regulars
        if (login := github_account(s.address)[1])
    }
    for each in regulars:
        owner = owners.get(nickname := "".join(name_words(each.name)))
        if owner and not full_name(each.name) and each.address.lower().startswith(f"{nickname}@"):
            yield owner, each


def _of_a_regular(commits: Mapping[Signature, int]) -> Pairs:
    """A regular contributor's nickname at another address, unless it may be a given name."""
    given = {word for each in commits if full_name(each.name) for word in name_words(each.name)}
    bearers: dict[str, list[Signature]] = defaultdict(list)
    for each in sorted(commits, key=commits.__getitem__, reverse=True):
        if not (full_name(each.name) or is_placeholder(each.name) or each.name.lower() in given):
            bearers[each.name].append(each)
    for name, (first, *others) in bearers.items():
        for other in others if commits[first] >= _REGULAR else ():
            if _INVENTED.fullmatch(name) or (commits[other] >= _REGULAR and len(name) > 4):
                yield first, other


def _is_made_of(login: Signature, owner: Signature) -> bool:
    if full_name(login.name) or not full_name(owner.name):
        return False
    words = name_words(owner.name)
    ends = (words[0], words[-1]), (words[-1], words[0])
    forms = {form for a, b in ends for form in (a + b, a[0] + b, a + b[0])}
    return "".join(filter(str.isalpha, "".join(name_words(login.name)))) in forms
