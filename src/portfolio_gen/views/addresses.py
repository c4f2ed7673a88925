"""Where pages are in the site."""

from functools import lru_cache
from urllib.parse import quote

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import label_slug


class Ref(Struct, frozen=True, gc=False):
    """A name and its page."""

    name: str
    href: str


@lru_cache(maxsize=1 << 16)
def url(section: str, name: str = "", file: str = "index.html") -> str:
    """An `href`: a URL path from the top of the site. Without a name, the section's directory."""
    return quote(f"{section}/{name}/{file}" if name else f"{section}/{file}")


def site_address(base_url: str | None) -> str:
    """What an `href` is added to. It ends in a slash, or is empty."""
    base = (base_url or "").partition("#")[0].partition("?")[0]
    return base and f"{base.rstrip('/')}/"


def repository_ref(repository: Repository) -> Ref:
    return Ref(repository.name, url("repositories", repository.path))


@lru_cache(maxsize=1 << 16)
def label_ref(section: str, name: str) -> Ref:
    return Ref(name, url(section, label_slug(name)))
