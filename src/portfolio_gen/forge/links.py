"""Where commits and pull requests are on each forge."""

import re
from functools import lru_cache
from urllib.parse import urlsplit

from msgspec import Struct

from portfolio_gen.model.repository import Forge

_ROUTES: dict[Forge, tuple[str, str]] = {
    "github": ("commit", "pull"),
    "gitlab": ("-/commit", "-/merge_requests"),
    "bitbucket": ("commits", "pull-requests"),
    "gitea": ("commit", "pulls"),
}
_HOSTS: dict[str, Forge] = {
    "github": "github",
    "gitlab": "gitlab",
    "salsa.debian.org": "gitlab",
    "invent.kde.org": "gitlab",
    "framagit.org": "gitlab",
    "bitbucket": "bitbucket",
    "gitea": "gitea",
    "forgejo": "gitea",
    "codeberg.org": "gitea",
}
_REQUEST = re.compile(r"[#!](\d+)")


class Remote(Struct, frozen=True, gc=False):
    """A repository on its forge. Everything is empty where its address is not known."""

    url: str = ""
    host: str = ""
    commits: str = ""  # A commit's link is this and its sha.
    requests: str = ""

    def commit(self, sha: str) -> str:
        return self.commits and self.commits + sha

    def request(self, work: str | None) -> str:
        number = _REQUEST.fullmatch(work) if work and self.requests else None
        return self.requests + number[1] if number else ""


def forge_of_host(url: str | None) -> Forge | None:
    host = urlsplit(url or "").hostname or ""
    return next((forge for sign, forge in _HOSTS.items() if sign in host), None)


@lru_cache(maxsize=4096)
def remote_of(url: str | None, forge: Forge | None) -> Remote:
    if not url:
        return Remote()
    parts = urlsplit(url)
    host = parts.hostname or ""
    commits, requests = _ROUTES[forge or forge_of_host(url) or "github"]
    home = f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('.git')}"
    return Remote(home, host, f"{home}/{commits}/", f"{home}/{requests}/")
