"""Where pages are in the site."""

from functools import lru_cache
from urllib.parse import quote

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import label_slug


class Ref(Struct, frozen=True, gc=False):
    """A name and its page. Every `href` is a URL path from the root of the site."""

    name: str
    href: str


@lru_cache(maxsize=1 << 16)
def folder_href(section: str, name: str) -> str:
    return f"{section}/{quote(name)}/"


def repository_ref(place: Repository) -> Ref:
    return Ref(place.name, folder_href("repositories", place.path) + "index.html")


@lru_cache(maxsize=1 << 16)
def label_ref(section: str, name: str) -> Ref:
    return Ref(name, folder_href(section, label_slug(name)) + "index.html")
