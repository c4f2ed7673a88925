"""Which mail domains stand for organizations."""

import re
from collections import defaultdict
from itertools import combinations

from portfolio_gen.identity.signatures import could_be_one, full_name, name_words
from portfolio_gen.model.names import fold
from portfolio_gen.records.index import Index

# People without an address make one up from their login. Only site.yaml can name these.
_FORGES = ("github.com", "gitlab.com", "gitee.com", "bitbucket.org", "codeberg.org")


def organization_names(index: Index) -> dict[str, str]:
    """The name to show, for each domain that is an organization and for each name in site.yaml.

    Keys are in lower case. Hidden people and private repositories have no say.
    """
    users: dict[str, dict[str, str]] = defaultdict(dict)  # By domain: each person's name.
    for id, entries in index.people.items():
        owner = index.owners.by_person.get(id)
        for _, secrecy, person in () if owner and owner.hidden else entries:
            for domain in () if secrecy else person.domains:
                users[domain].setdefault(owner.id if owner else id, person.name)
    names = {d: d for d, own in sorted(users.items()) if _is_shared(d, set(own.values()))}
    for name, domains in index.settings.organizations.items():
        names |= {key.lower().rpartition("@")[2]: name for key in domains} | {name.lower(): name}
    return names


def _is_shared(domain: str, names: set[str]) -> bool:
    """One person may have two entries, as Ann Example and as ann, and a domain of their name."""
    if domain in _FORGES:
        return False
    if len(names) > 3:
        return True
    label, letters = _letters(domain.partition(".")[0]), set(map(_letters, names))
    # A short one must be the whole name: Ford is no domain of Clifford's.
    if label in letters or (len(label) > 5 and any(label in name for name in letters)):
        return False
    pairs = [pair for pair in combinations(names, 2) if not could_be_one(*pair)]
    return len(pairs) == 3 or any(_are_two(*pair) for pair in pairs)


def _are_two(one: str, other: str) -> bool:
    """A nickname, a name in another script or Bob beside Robert may be the same person's."""
    if not (full_name(one) and full_name(other)):
        return False
    a, b = name_words(one)[-1], name_words(other)[-1]
    return a != b and a[0].isascii() == b[0].isascii()


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))
