"""Credit without commits: the roles that a repository's .all-contributorsrc gives to people."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import TypeVar

import msgspec

from portfolio_gen.identity.digests import alias_digests
from portfolio_gen.identity.signatures import Signature, full_name, github_account
from portfolio_gen.model.names import fold
from portfolio_gen.model.strings import clip, printable

Shape = TypeVar("Shape")
_LOGIN = re.compile(r"[\w.-]{1,60}", re.ASCII)
_MOST_ROLES = 40
# The keys that do not read as they are. Commits already show code.
_NAMES = {
    **{"code": "", "a11y": "accessibility", "blog": "blog posts", "bug": "bug reports"},
    **{"business": "business development", "doc": "documentation", "example": "examples"},
    **{"financial": "financial support", "infra": "infrastructure", "platform": "packaging"},
    **{"plugin": "plugins", "question": "answering questions", "review": "reviews"},
    **{"talk": "talks", "test": "tests", "tool": "tools", "tutorial": "tutorials"},
    "video": "videos",
}


class _Contributor(msgspec.Struct):
    login: str | None = None
    name: str | None = None
    contributions: list[str | dict[str, object]] = []


class _File(msgspec.Struct, rename="camel"):
    contributors: list[msgspec.Raw] = []
    repo_type: str = "github"


def roles_of(
    content: bytes, known: Collection[Signature], hidden: set[str]
) -> dict[Signature, tuple[str, ...]]:
    """By a signature of the history, or else by a new one. `hidden` are digests of names.

    The file is somebody else's, so what cannot be read in it is passed over.
    """
    if not (file := _decode(content.removeprefix(b"\xef\xbb\xbf"), _File)):
        return {}
    host = "github.com" if file.repo_type == "github" else "gitlab.com"
    by_login = _by_login(known)
    found: dict[Signature, tuple[str, ...]] = {}
    for entry in filter(None, (_decode(raw, _Contributor) for raw in file.contributors)):
        login = entry.login if _LOGIN.fullmatch(entry.login or "") else None
        name = entry.name or login
        roles = [*filter(None, map(_role, entry.contributions[:_MOST_ROLES]))]
        if roles and name and not hidden & alias_digests([name], filter(None, [login])):
            new = Signature.of(name, f"{login}@users.noreply.{host}" if login else "")
            signature = by_login.get(fold(login or ""), new)
            found[signature] = tuple(dict.fromkeys((*found.get(signature, ()), *roles)))
    return found


def _decode(content: bytes | msgspec.Raw, shape: type[Shape]) -> Shape | None:
    try:
        return msgspec.json.decode(content, type=shape)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None


def _by_login(known: Collection[Signature]) -> dict[str, Signature]:
    """Many people sign with their login as their name. Full names are joined as any others are."""
    named = defaultdict(list)
    for signature in sorted(known):
        if not full_name(signature.name) and not github_account(signature.address)[1]:
            named[fold(signature.name)].append(signature)
    return {name: own[0] for name, own in named.items() if name}


def _role(contribution: str | dict[str, object]) -> str:
    key = contribution.get("type") if isinstance(contribution, dict) else contribution
    if not isinstance(key, str):
        return ""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", printable(key[:200])).lower().strip()
    return _NAMES.get(key, clip(words, 40) if re.fullmatch(r"[\w -]+", words) else "")
