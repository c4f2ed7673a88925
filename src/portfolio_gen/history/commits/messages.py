"""What a commit's message says: its title, its helpers, its pull request and what it undoes."""

import re

from msgspec import Struct

from portfolio_gen.identity.signatures import Signature, without_addresses
from portfolio_gen.model.strings import clip, printable
from portfolio_gen.privacy.secrets import without_secrets

LONGEST_TITLE = 200

# Anywhere in the body: a squashed message has trailers in the middle, often indented.
_CREDIT = re.compile(
    r"^[ \t*-]*(?:(co-?authored|co-developed)|reviewed)[- ]by[ \t]*:"
    r"(?:([^<>\n]{0,200})<([^<>\s@]+@[^<>\s@]+)>|[ \t]*([^<>\s@]+@[^<>\s@]+)[ \t\r]*$)",
    re.IGNORECASE | re.MULTILINE,
)
_OWN_NUMBER = re.compile(r" ?\(#(\d{1,9})\)\.?(?: \[[^\]]*\])?$")
_REQUEST_TITLES = re.compile(
    r"Merge pull request '(?P<title>.*)' \(#(?P<number>\d{1,9})\)"  # Gitea
    r"|(?:Merged PR |Pull request #)(?P<number_>\d{1,9}): (?P<title_>.*)"  # Azure, Bitbucket Server
)
_MERGE_NUMBER = re.compile(
    r"(?:Merge(?: pull request| PR)?|(?:Auto|Rollup) merge of) #(\d{1,9})\b"  # GitHub, bors
    r"|Merged in .* \(pull request #(\d{1,9})\)"  # Bitbucket
)
_GITLAB = re.compile(r"^See merge request \S*!(\d{1,9})\s*$", re.MULTILINE)
_UNDOES_COMMIT = re.compile(
    r"^[ \t]*(?:This )?reverts\s+(?:commit\s+)?([0-9a-f]{7,64})\b(?!.{0,3}(?:partial|in part))",
    re.IGNORECASE | re.MULTILINE,
)
_UNDOES_REQUEST = re.compile(r"^Reverts [\w./-]*(#\d{1,9})\b", re.MULTILINE)
_UNDOES_TITLE = re.compile(r"revert(?:\(.*?\))?:? +\"?(.+?)\"?", re.IGNORECASE)
_PARTLY = re.compile(r"partial(ly)? revert|revert(s|ed)? (part|some|most)\b", re.IGNORECASE)


class Request(Struct, frozen=True, array_like=True, gc=False):
    work: str
    title: str | None = None


class Undoing(Struct, array_like=True, gc=False):
    """The ways in which a revert names its target, the surest first."""

    shas: list[str]
    work: str | None
    title: str | None


def split(message: str) -> tuple[str, str]:
    """The title, fit to publish, and the body."""
    title, _, body = message.lstrip().partition("\n")
    # A sentence that was wrapped goes on in lower case.
    while body[:1].islower() and len(title) < LONGEST_TITLE and not title.endswith("."):
        line, _, rest = body.partition("\n")
        if ":" in line:
            break
        title, body = f"{title} {line}", rest
    return " ".join(printable(" ".join(title[:2000].split())).split()), body


def publishable(title: str) -> str:
    return clip(without_addresses(without_secrets(title)), LONGEST_TITLE) or "(no title)"


def without_number(title: str) -> str:
    return _OWN_NUMBER.sub("", title) if "(#" in title else title


def credited(body: str) -> tuple[list[Signature], list[Signature]]:
    """The co-authors and the reviewers."""
    coauthors: list[Signature] = []
    reviewers: list[Signature] = []
    for wrote, name, address, bare in _CREDIT.findall(body) if "@" in body else ():
        (coauthors if wrote else reviewers).append(Signature.of(name, address or bare))
    return coauthors, reviewers


def request_of(title: str, body: str, *, merge: bool) -> Request | None:
    """The pull request that a commit was squashed from, or that a merge brought in."""
    if found := _REQUEST_TITLES.match(title):
        number, named = found["number"] or found["number_"], found["title"] or found["title_"]
    elif merge and (found := _MERGE_NUMBER.match(title)):
        number, named = found[1] or found[2], split(body)[0]
    elif found := _OWN_NUMBER.search(title):
        number, named = found[1], without_number(title)
    elif "See merge request" in body and (found := _GITLAB.search(body)):
        number = found[1]
        named = split(body[: found.start()])[0] if title.startswith("Merge branch") else title
    else:
        return None
    return Request(f"#{number}", publishable(named) if merge and named else None)


def undoing(title: str, body: str) -> Undoing | None:
    if "evert" not in (title + body).lower() or _PARTLY.search(title):
        return None
    shas = [sha.lower() for sha in _UNDOES_COMMIT.findall(body)]
    named = _UNDOES_TITLE.fullmatch(without_number(title))
    request = _UNDOES_REQUEST.search(body) if named else None
    if not (shas or named):
        return None
    return Undoing(shas, request and request[1], named and publishable(without_number(named[1])))
