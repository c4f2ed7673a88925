"""What a remote's address says: a name and a web page, and never a credential."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from portfolio_gen.model import parsing
from portfolio_gen.model.fields import LONGEST_LABEL
from portfolio_gen.model.strings import printable

_URL = re.compile(r"([a-z][a-z+]*)://(?:[^/]*@)?([^/?#]*)([^?#]*)", re.IGNORECASE)
# user@host:path. A single letter before the colon is a Windows drive.
_SCP = re.compile(r"(?:[^/]*@)?([\w.-]{2,}):(?!:)(.*)")
# Also as an ssh alias, like github.com-work.
_KNOWN_HOST = re.compile(r"(?:www\.|(?:alt)?ssh\.)?(github\.com|gitlab\.com|bitbucket\.org)(-\w+)?")
_AZURE_SSH = re.compile(r"(ssh\.dev\.azure\.com|vs-ssh\.visualstudio\.com)(:22)?")
_BITBUCKET_SERVER_PORT = ":7999"
_SECRETS = re.compile(r"(?<=://)\S*@|(?<![^\s'\"])[^\s/@:]+:[^\s/@]+@|(?<=\w)\?[^\s'\"]+")


class Origin(NamedTuple):
    name: str | None = None
    url: str | None = None


def is_url(location: str) -> bool:
    return bool(_URL.match(location) or _SCP.match(location))


def without_credentials(text: str) -> str:
    return _SECRETS.sub("", text)


def parse_remote(address: str) -> Origin:
    """A folder on this machine gives nothing: its path must not be published."""
    address = without_credentials(printable(address).strip())
    if found := _URL.match(address):
        scheme, host, path = found[1].lower(), found[2].lower(), found[3]
    elif found := _SCP.match(address):
        scheme, host, path = "ssh", found[1].lower(), found[2]
    else:
        return Origin()
    parts = [p for p in path.rstrip("/").removesuffix(".git").split("/") if p.strip(".~")]
    if scheme == "file" or not parts or len(host + path) > LONGEST_LABEL:
        return Origin()
    if _AZURE_SSH.fullmatch(host) and len(parts) == 4 and parts[0] == "v3":
        host, parts = "dev.azure.com", [*parts[1:3], "_git", parts[3]]
    elif host.endswith(".googlesource.com") and parts[0] == "a" and parts[1:]:
        parts = parts[1:]  # The same repository, for someone who has signed in.
    name = "/".join(unquote(part) for part in parts if part != "_git")  # Azure DevOps
    if scheme not in ("http", "https"):
        if host.endswith(_BITBUCKET_SERVER_PORT):
            parts.insert(0, "scm")
        scheme, host = "https", host.partition(":")[0]
        if "." not in host:
            return Origin(name)
    if known := _KNOWN_HOST.fullmatch(host):
        scheme, host = "https", known[1]
    try:
        return Origin(name, parsing.url(f"{scheme}://{host}/{'/'.join(parts)}"))
    except ValueError:
        return Origin(name)
