"""Which token belongs to which host."""

import os
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from portfolio_gen.forge.api.errors import HostError

# From a URL to the user name and password that git has for it.
GitCredentials = Callable[[str], tuple[str, str] | None]

# Each variable, with the variables that can name its host. Without them, the host is github.com.
_VARIABLES = {
    "GH_TOKEN": ("GH_HOST", "GITHUB_SERVER_URL"),
    "GITHUB_TOKEN": ("GITHUB_SERVER_URL", "GH_HOST"),
}


@dataclass(frozen=True)
class Token:
    source: str  # Where it came from, for messages.
    header: str = field(repr=False)


def find_token(url: str, credentials: GitCredentials, *, github: bool) -> Token | None:
    for variable, hosts in _VARIABLES.items() if github else ():
        host = next(filter(None, map(os.environ.get, hosts)), "github.com")
        if (secret := os.environ.get(variable, "").strip()) and _origin(host) == _origin(url):
            return _bearer(variable, secret)
    if not (found := credentials(url)):
        return None
    source = "your git credentials"
    if github:
        return _bearer(source, found[1])
    # Gitea takes both a password and a token in this form.
    return Token(source, f"Basic {b64encode(':'.join(found).encode()).decode()}")


def _bearer(source: str, secret: str) -> Token:
    if not (secret.isascii() and secret.isprintable()):  # The HTTP library's error would quote it.
        raise HostError(f"the token from {source} has characters that no token has; set it again")
    return Token(source, f"Bearer {secret}")


def _origin(address: str) -> tuple[str, str]:
    parts = urlsplit(address.strip().lower() if "://" in address else f"https://{address.lower()}")
    return parts.scheme, parts.netloc
