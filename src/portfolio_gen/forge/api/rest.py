"""Lists in the REST style, which GitHub and Gitea have in common."""

from itertools import count
from typing import Any, TypeVar

from msgspec import Struct

from portfolio_gen.forge.api.client import Client

Item = TypeVar("Item")


class Owner(Struct):
    visibility: str = "public"


class Repository(Struct):
    id: int
    full_name: str
    private: bool
    owner: Owner
    fork: bool = False
    empty: bool = False
    internal: bool = False
    visibility: str = "public"
    default_branch: str = ""
    description: str | None = None
    topics: list[str] | None = None
    has_issues: bool = True
    has_pull_requests: bool = True

    @property
    def is_public(self) -> bool:
        """What only members or signed-in users see is not public."""
        levels = {self.visibility, self.owner.visibility}
        return not (self.private or self.internal) and levels == {"public"}


def one_page(
    client: Client, path: str, item: type[Item], number: int, **query: Any
) -> tuple[list[Item], bool, int | None]:
    """The items, whether a link names a next page, and the total. The link itself is not
    followed: behind a proxy it can name another host."""
    shape: Any = list[item] | None  # type: ignore[valid-type]
    items, headers = client.get(path, shape, page=number, **query)
    total = headers.get("x-total-count", "")
    more = 'rel="next"' in headers.get("link", "")
    return items or [], more, int(total) if total.isdecimal() else None


def all_pages(
    client: Client, path: str, item: type[Item], *, exact: bool = False, **query: Any
) -> list[Item]:
    """With `exact`, fewer items than the stated total are an error. Some totals count drafts."""
    found: list[Item] = []
    totals = set()
    for number in count(1):
        items, more, total = one_page(client, path, item, number, **query)
        found += items
        totals.add(total)
        # Some of Gitea's lists have a total and no links.
        if not (more or (items and len(found) < (total or 0))):
            break
    # If the total has changed, items have moved between pages, and one may have been missed.
    if len(totals) > 1 or (exact and len(found) < (total or 0)):
        raise client.partial_list()
    return found


def public_repositories(client: Client, owner: str, **query: Any) -> list[str]:
    found = all_pages(client, f"/users/{owner}/repos", Repository, exact=True, **query)
    return [each.full_name for each in found if each.is_public and not (each.fork or each.empty)]
