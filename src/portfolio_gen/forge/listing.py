"""Lists an owner's or a user's repositories. An incomplete list is an error."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from portfolio_gen.forge.api.hosts import Hosts
from portfolio_gen.identity.signatures import is_personal
from portfolio_gen.model.repository import Forge


class Listing(NamedTuple):
    urls: list[str]
    forge: Forge
    addresses: tuple[str, ...] = ()  # Those that the forge links to the user.


def owned_by(hosts: Hosts, url: str, forge: Forge | None, exclude: Sequence[str]) -> Listing:
    """An owner's public repositories, without forks."""
    reader, owner = hosts.account(url, forge)
    names = {name for name in reader.owned_by(owner) if not _is_excluded(name, exclude)}
    return Listing([f"{reader.home}/{name}" for name in sorted(names)], reader.forge)


def contributed_to(hosts: Hosts, url: str) -> Listing:
    """The public repositories that have merged a user's pull requests."""
    reader, login = hosts.account(url, None)
    found = reader.merged_by(login)
    addresses = {
        commit.address.lower()
        for commits in found.values()
        for commit in commits
        if commit.user and commit.user.login.lower() == login.lower()
    }
    urls = [f"{reader.home}/{name}" for name in sorted(found)]
    return Listing(urls, reader.forge, tuple(sorted(filter(is_personal, addresses))))


def _is_excluded(name: str, patterns: Sequence[str]) -> bool:
    forms = name.lower(), name.lower().partition("/")[2]
    return any(fnmatchcase(form, pattern.lower()) for form in forms for pattern in patterns)
