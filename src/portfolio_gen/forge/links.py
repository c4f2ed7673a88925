"""Where commits and pull requests are on each forge."""

import re
from functools import lru_cache
from urllib.parse import quote, urlsplit

from msgspec import Struct

from portfolio_gen.model.repository import Forge

_ROUTES: dict[Forge | None, tuple[str, str]] = {
    "github": ("commit", "pull"),
    "gitlab": ("-/commit", "-/merge_requests"),
    "bitbucket": ("commits", "pull-requests"),
    "bitbucket-server": ("commits", "pull-requests"),
    "gitea": ("commit", "pulls"),
    "azure": ("commit", "pullrequest"),
    "gitiles": ("+", ""),
    # GitHub, GitLab and Gitea agree on this much. For requests, no link is better than a wrong one.
    None: ("commit", ""),
}
_FILES: dict[Forge | None, str] = {"github": "blob/HEAD", "gitlab": "-/blob/HEAD"}
# Over the host and the path. The first that matches wins.
_SIGNS: dict[Forge, str] = {
    "bitbucket": r"(www\.)?bitbucket\.org/",
    "github": r"([^/]*[.-])?(github|ghe)[.-]",
    "gitlab": r"[^/]*gitlab|(salsa\.debian|invent\.kde|framagit)\.org/",
    "gitea": r"[^/]*(gitea|forgejo)|codeberg\.org/",
    "azure": r"dev\.azure\.com/|[^/]*\.visualstudio\.com/|.*/_git/",
    "gitiles": r"[^/]*\.googlesource\.com/|.*/plugins/gitiles/",
    "bitbucket-server": r"[^/]*bitbucket|.*/(projects|users)/[^/]+/repos/|[^/]*/scm(/[^/]+){2}/$",
}
_SERVER_PATH = re.compile(r"(.*?)(?:/scm)?/(~?)([^/]+)/([^/]+)")
_REQUEST = re.compile(r"[#!](\d+)")


class Remote(Struct, frozen=True, gc=False):
    """A repository on its forge. Everything is empty where its address is not known."""

    url: str = ""
    host: str = ""
    commits: str = ""  # A commit's link is this and its sha.
    requests: str = ""
    files: str = ""  # On the default branch.

    def commit(self, sha: str) -> str:
        return self.commits and self.commits + sha

    def file(self, path: str) -> str:
        return self.files + quote(path) if self.files else self.url

    def issue(self, number: int) -> str:
        """GitHub and Gitea agree on it, and only they are synced."""
        return self.url and f"{self.url}/issues/{number}"

    def request(self, work: str | None) -> str:
        """Only for a bare number: "Bitbucket #12" is a request somewhere else."""
        number = _REQUEST.fullmatch(work) if work and self.requests else None
        return self.requests + number[1] if number else ""


def forge_of_host(url: str | None) -> Forge | None:
    parts = urlsplit(url or "")
    address = f"{parts.hostname}{parts.path.rstrip('/')}/"
    return next((forge for forge, sign in _SIGNS.items() if re.match(sign, address)), None)


@lru_cache(maxsize=4096)
def remote_of(url: str | None, forge: Forge | None) -> Remote:
    if not url:
        return Remote()
    parts, forge = urlsplit(url), forge or forge_of_host(url)
    path = parts.path.rstrip("/").removesuffix(".git")
    if forge == "bitbucket-server":
        path = _browsed_at(path)
    home = f"{parts.scheme}://{parts.netloc}{path}"
    routes = *_ROUTES[forge], _FILES.get(forge, "")
    return Remote(home, parts.hostname or "", *(route and f"{home}/{route}/" for route in routes))


def _browsed_at(path: str) -> str:
    """Bitbucket Server shows a repository at another path than it is cloned from."""
    if "/repos/" in path:
        return path.removesuffix("/browse")
    if not (found := _SERVER_PATH.fullmatch(path)):
        return path
    before, personal, owner, name = found.groups()
    return f"{before}/{f'users/{owner}' if personal else f'projects/{owner.upper()}'}/repos/{name}"
