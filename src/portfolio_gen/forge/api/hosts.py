"""From a web address to the reader for its host."""

import re
from collections.abc import Callable
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import httpx

from portfolio_gen.forge.api.client import Client
from portfolio_gen.forge.api.errors import ForgeError, HostError, TryAgain, Unsupported
from portfolio_gen.forge.api.gitea import Gitea
from portfolio_gen.forge.api.github import GitHub
from portfolio_gen.forge.api.reader import Reader
from portfolio_gen.forge.api.tokens import GitCredentials, find_token
from portfolio_gen.forge.links import forge_of_host
from portfolio_gen.model.repository import Forge

_NAME = re.compile(r"(?!\.+$)[\w.-]+", re.ASCII)
# GitHub's own services have their API on another host. A company's server has it below /api.
_HOSTED = re.compile(r"github\.com|[\w-]+\.ghe\.com")
_SIGNS: dict[Forge, tuple[str, bytes]] = {
    "gitea": ("/v1/settings/api", b'"max_response_items"'),
    "github": ("/v3/meta", b'"installed_version"'),
}


class Hosts(ExitStack):
    """Keeps one reader for each host, so that a rate limit or a wrong token is met only once."""

    def __init__(self, credentials: GitCredentials, say: Callable[[str], None]) -> None:
        super().__init__()
        self._credentials, self._say = credentials, say
        self._readers: dict[tuple[str, Forge], Reader] = {}
        self._detected: dict[str, Forge | None] = {}
        self._anonymous: dict[str, Client] = {}

    def repository(self, url: str, forge: Forge | None) -> tuple[Reader, str]:
        """With the repository's owner/name."""
        return self._open(url, forge, 2, "https://github.com/acme/engine")

    def account(self, url: str, forge: Forge | None) -> tuple[Reader, str]:
        """With the user's or organization's login."""
        return self._open(url, forge, 1, "https://github.com/acme")

    def _open(self, url: str, forge: Forge | None, depth: int, example: str) -> tuple[Reader, str]:
        parts = urlsplit(url)
        host = parts.netloc.lower().replace("www.github.com", "github.com")
        steps = [step for step in parts.path.removesuffix(".git").split("/") if step]
        scheme = "https" if _HOSTED.fullmatch(host) else parts.scheme
        home = "/".join((f"{scheme}://{host}", *steps[:-depth]))  # Gitea can be in a folder.
        forge = forge or forge_of_host(url) or self._detect(home)
        if forge not in ("github", "gitea"):
            raise Unsupported(
                f"only GitHub, Gitea and Forgejo can be read, and {host} does not look like one; "
                "if it is, set `forge: github` or `forge: gitea` for this source"
            )
        named = len(steps) >= depth and all(map(_NAME.fullmatch, steps[-depth:]))
        if not named or (forge == "github" and len(steps) > depth):
            raise ForgeError(f"write this address like {example}")
        if (home, forge) not in self._readers:
            self._readers[home, forge] = self._connect(home, host, github=forge == "github")
        return self._readers[home, forge], "/".join(steps[-depth:])

    def _connect(self, home: str, host: str, *, github: bool) -> Reader:
        api = f"{home}/api/v3" if github else f"{home}/api/v1"
        if github and _HOSTED.fullmatch(host):
            api = f"https://api.{host}"
        token = find_token(f"{home}/", self._credentials, github=github)
        client = self.enter_context(closing(Client(api, token, self._say)))
        return GitHub(home, client) if github else Gitea(home, client)

    def _detect(self, home: str) -> Forge | None:
        if home not in self._detected:
            # It has no token: which one to send depends on the answer.
            client = self._anonymous.get(home) or Client(f"{home}/api", None, self._say)
            self._anonymous[home] = self.enter_context(closing(client))
            self._detected[home] = next((each for each in _SIGNS if _is(each, client)), None)
        return self._detected[home]


def _is(forge: Forge, client: Client) -> bool:
    path, sign = _SIGNS[forge]
    try:
        return sign in client.retry(lambda: client.send(httpx.URL(f"{client.url}{path}"))).content
    except (TryAgain, HostError):
        raise
    except ForgeError:
        return False
