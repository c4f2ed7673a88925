"""What a commit's message says: its title, its helpers, its pull request and what it undoes."""

import re
from collections.abc import Collection, Iterator

from msgspec import Struct

from portfolio_gen.identity.signatures import Signature, without_addresses
from portfolio_gen.model.repository import Forge
from portfolio_gen.model.strings import clip, printable
from portfolio_gen.privacy.secrets import without_secrets

LONGEST_TITLE = 200

# Anywhere in the body: a squashed message has trailers in the middle, often indented.
_CREDIT = re.compile(
    r"^[ \t*-]*(?:(co-?authored|co-developed)|reviewed)[- ]by[ \t]*:"
    r"(?:([^<>\n]{0,200})<([^<>\s@]+@[^<>\s@]+)>|[ \t]*([^<>\s@]+@[^<>\s@]+)[ \t\r]*$)",
    re.IGNORECASE | re.MULTILINE,
)
_OWN_NUMBER = re.compile(r" ?\(#(?P<number>\d{1,9})\)\.?(?: \[[^\]]*\])?$")
_NUMBER, _TITLE = r"(?P<number>\d{1,9})", r"(?P<title>.*)"
_AZURE = re.compile(rf"Merged PR {_NUMBER}: {_TITLE}")
_GITEE = re.compile(rf"!{_NUMBER} {_TITLE}")
_BITBUCKET = re.compile(rf"Merged in .* \(pull request #{_NUMBER}\)")
_COPIED = re.compile(
    r"(?i)\b(?:(?:copied|taken|pulled|lifted|borrow(?:ed|s)|imported|vendored|forked)"
    r"\s+(?:\w+\s+){0,2}from|originally\s+written\s+by"
    r"|re-?implement\w*\s+it\s+in|port\s+of|upstreams\s+\w+'s"
    r"|(?:verbatim|stripped.down|modified)\s+(?:copy|version)\s+of)\b"
)
_LINKED_FILE = re.compile(r"/([\w.-]{1,100})(?:/-)?/blob/[\w./-]{1,300}/([\w.-]{1,100}\.\w+)")
_BY_ANOTHER = re.compile(
    r"(?i)\b(?:original(?:.patch|.work|.code|ly.authored)(?: \w+){0,2}.by"
    r"|(?:(?:implemented|contributed|written|submitted|patch) (?:by|from):?|(?<=\w), by) "
    r"(?-i:@\w|[A-Z]\w+ (?:and )?[A-Z][a-z])"
    r"|(?:rebased?|supersedes|resubmi\w+|continuation)(?: of| from)?:? (?:pr )?#\d)"
)
# The pattern is slow.
_HINTS = "original", "#", "ted by", "written by", "patch by", "patch from", ", by "
_BASED_ON = re.compile(
    r"(?:based.on|started.from).(?:an?.|the.)?(?:\w+.)?(?:patch|work|code|pr)(?:es)?"
    r".(?:done.)?(?:by|from)|(?:code|patch|work) (?:is|was) based on"
)
# Each forge's own words. Where they have no title, the body starts with it.
_REQUEST_TITLES: list[tuple[Forge | None, re.Pattern[str]]] = [
    ("azure", _AZURE),
    ("bitbucket", _BITBUCKET),
    ("bitbucket-server", re.compile(rf"Pull request #{_NUMBER}: {_TITLE}")),
    ("bitbucket-server", re.compile(rf"Merge pull request #{_NUMBER} in \S+ from ")),
    ("gitea", re.compile(rf"Merge pull request '{_TITLE}' \(#{_NUMBER}\)")),
    ("github", re.compile(rf"Merge pull request #?{_NUMBER} from [^\s/]+/\S+$")),
]
_OTHER_MERGE = re.compile(rf"(?:Merge(?: pull request| PR)?|(?:Auto|Rollup) merge of) #{_NUMBER}\b")
_REQUEST_LINES: dict[Forge, re.Pattern[str]] = {
    "gitlab": re.compile(rf"^See merge request (?P<repository>\S*)!{_NUMBER}\s*$", re.MULTILINE),
    "gitea": re.compile(
        rf"^Reviewed-on: \S*?(?P<repository>[^\s/]+/[^\s/]+)/pulls/{_NUMBER}\s*$", re.MULTILINE
    ),
}
# What the tools that convert a history add to each message. It names the old server.
_CONVERTED = re.compile(r"(?:git-(?:svn|tfs)-id: \S+:/|\[git-p4: depot-path).*")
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
    forge: Forge | None = None  # Whose words the message has, if they are only one forge's.
    repository: str = ""  # Where the message names it.

    @property
    def number(self) -> int:
        return int(self.work.partition("#")[2].partition(" ")[0])


class Undoing(Struct, array_like=True, gc=False):
    """The ways in which a revert names its target, the surest first."""

    shas: list[str]
    work: str | None
    title: str | None


def split(message: str) -> tuple[str, str]:
    """The first line, with its continuation, and the body."""
    title, _, body = message.lstrip().partition("\n")
    # A sentence that was wrapped goes on in lower case.
    while body[:1].islower() and len(title) < LONGEST_TITLE and not title.endswith("."):
        line, _, rest = body.partition("\n")
        if ":" in line:
            break
        title, body = f"{title} {line}", rest
    return " ".join(printable(" ".join(title[:2000].split())).split()), body


def title_of(first_line: str, body: str) -> str:
    """The author's own words, without what a forge or a converter put in their place."""
    if first_line.startswith("Merged "):
        if found := _AZURE.match(first_line):
            return found["title"]
        if _BITBUCKET.match(first_line) and not body.lstrip().startswith(("*", "Approved-by:")):
            return split(body)[0] or first_line
    return first_line


def publishable(title: str) -> str:
    return (
        clip(without_addresses(without_secrets(_CONVERTED.sub("", title).strip())), LONGEST_TITLE)
        or "(no title)"
    )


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
    if gitee := _GITEE.match(title):  # It is no forge that can be linked to.
        return Request(f"Gitee #{int(gitee['number'])}", publishable(gitee["title"]))
    if not (stated := _find_request(title, body, merge=merge)):
        return None
    forge, found = stated
    parts = found.groupdict()
    if found.re is _OWN_NUMBER or found.string is body:
        plain = title.startswith("Merge branch") and found.string is body
        named = split(body[: found.start()])[0] if plain else without_number(title)
        if forge == "gitea" and (own := _find_request(title, "", merge=merge)):
            named = own[1].groupdict().get("title") or named
    else:
        named = parts.get("title") or split(body)[0]
    shown = publishable(named) if merge and named else None
    return Request(f"#{int(parts['number'])}", shown, forge, parts.get("repository", "")[:200])


def _find_request(
    title: str, body: str, *, merge: bool
) -> tuple[Forge | None, re.Match[str]] | None:
    """The body first: on GitLab, a number in the title is an issue's."""
    if "See merge request" in body or "Reviewed-on" in body:
        for forge, line in _REQUEST_LINES.items():
            if found := line.search(body):
                return forge, found
    if title.startswith(("Merge", "Pull")):
        for style, words in _REQUEST_TITLES:
            if (found := words.match(title)) and (merge or style != "github"):
                return style, found
    found = (merge and _OTHER_MERGE.match(title)) or _OWN_NUMBER.search(title)
    return (None, found) if found else None


def undoing(title: str, body: str) -> Undoing | None:
    if "evert" not in (title + body).lower() or _PARTLY.search(title):
        return None
    shas = [sha.lower() for sha in _UNDOES_COMMIT.findall(body)]
    named = _UNDOES_TITLE.fullmatch(without_number(title))
    request = _UNDOES_REQUEST.search(body) if named else None
    if not (shas or named):
        return None
    return Undoing(shas, request and request[1], named and publishable(without_number(named[1])))


def says_copied(body: str, created: Collection[str]) -> bool:
    return bool(_COPIED.search(body[:4000])) or any(links_to_a_namesake(body[:8000], created))


def links_to_a_namesake(text: str, paths: Collection[str]) -> Iterator[str]:
    """The repositories in which the text links to a file with the name of one of these."""
    for repository, name in _LINKED_FILE.findall(text) if "/blob/" in text else ():
        if any(f"/{path}".endswith(f"/{name}") for path in paths):
            yield repository


def says_anothers(message: str) -> bool:
    """Its author sent in someone else's work."""
    text = message[:20_000]
    hinted = any(map(text.lower().__contains__, _HINTS))
    return hinted and bool(_BY_ANOTHER.search(text))


def says_based_on(message: str) -> bool:
    """Its author finished what someone else began."""
    text = message[:20_000].lower()
    return ("based" in text or "started" in text) and bool(_BASED_ON.search(text))
