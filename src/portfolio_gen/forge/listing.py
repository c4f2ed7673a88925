"""The repositories that one line stands for. A list is whole, or it is an error."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from portfolio_gen.forge.api.hosts import Hosts
from portfolio_gen.forge.api.reader import Reader
from portfolio_gen.model.repository import Forge


def owned_by(
    hosts: Hosts, url: str, forge: Forge | None, exclude: Sequence[str] = ()
) -> tuple[list[str], Forge]:
    """The addresses of an owner's public repositories without forks, and their forge."""
    reader, owner = hosts.account(url, forge)
    return _addresses(reader, reader.owned_by(owner), exclude), reader.forge


def contributed_to(
    hosts: Hosts, url: str, forge: Forge | None, exclude: Sequence[str] = ()
) -> tuple[list[str], Forge]:
    """The addresses of the public repositories that merged a user's requests, and their forge."""
    reader, login = hosts.account(url, forge)
    return _addresses(reader, reader.merged_by(login), exclude), reader.forge


def _addresses(reader: Reader, names: list[str], exclude: Sequence[str]) -> list[str]:
    def excluded(name: str) -> bool:
        forms = name.lower(), name.lower().partition("/")[2]
        return any(fnmatchcase(form, pattern.lower()) for form in forms for pattern in exclude)

    return [f"{reader.home}/{name}" for name in sorted(set(names)) if not excluded(name)]
