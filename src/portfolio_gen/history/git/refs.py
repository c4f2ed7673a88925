"""A clone's branches and tags, and which branch an import reads."""

from collections.abc import Mapping
from typing import NamedTuple

from portfolio_gen.history.git.process import Git
from portfolio_gen.identity.signatures import Signature
from portfolio_gen.model.names import digest

_OF_A_COMMIT = "objectname", "authorname", "authoremail", "subject", "committerdate:raw"
_FIELDS = (
    *("refname", "symref", "HEAD", "taggername", "taggeremail", "taggerdate:raw"),
    *(f"{through_tag}{field}" for through_tag in ("", "*") for field in _OF_A_COMMIT),
)
LOCAL, REMOTE, TAG = "refs/heads/", "refs/remotes/", "refs/tags/"
MAIN_BRANCHES = "main", "master", "trunk"


class Ref(NamedTuple):
    name: str  # In full. For origin/HEAD, that of the branch which it points to.
    checked_out: bool
    sha: str
    title: str
    author: Signature
    committed: str  # As git prints a time.
    tagger: Signature | None  # Only an annotated tag has one, and a time of its own.
    tagged: str

    @property
    def short_name(self) -> str:
        return self.name.split("/", 2)[2]

    @property
    def commit_time(self) -> int:
        return _seconds(self.committed)

    @property
    def time(self) -> int:
        """When it was tagged, or else committed."""
        return _seconds(self.tagged or self.committed)


def _seconds(printed: str) -> int:
    seconds = printed.partition(" ")[0]
    return int(seconds) if seconds.isdecimal() else 0


def read_refs(git: Git, *location: str) -> dict[str, Ref]:
    """By full name. Tags of anything but a commit are left out."""
    layout = "--format=" + "".join(f"%({field})%00" for field in _FIELDS)
    listing = git.text(
        *location, "--no-replace-objects", "for-each-ref", layout, LOCAL, REMOTE, TAG
    )
    refs = {}
    for row in listing.split("\0\n")[:-1]:
        name, target, head, tagger, address, tagged, *commits = row.split("\0")
        sha, author, mail, title, committed = commits[5:] if commits[5] else commits[:5]
        if committed:
            signed = Signature.of(tagger, address) if tagged else None
            about = sha, title, Signature.of(author, mail), committed
            refs[name] = Ref(target or name, head == "*", *about, signed, tagged)
    return refs


def default_branch(refs: Mapping[str, Ref]) -> Ref | None:
    """The remote's, where the clone knows it: the checkout may hold work that was never pushed."""
    names = [f"{REMOTE}origin/{name}" for name in ("HEAD", *MAIN_BRANCHES)]
    names += [name for name in refs if name.startswith(REMOTE) and name.endswith("/HEAD")]
    return next((refs[name] for name in names if name in refs), None)


def named_branch(refs: Mapping[str, Ref], wanted: str) -> Ref | None:
    """`wanted` may also be a name's digest, which is all that a private import stores."""
    for prefix in (LOCAL, f"{REMOTE}origin/", REMOTE, TAG, ""):
        for full, ref in refs.items():
            name = full.removeprefix(prefix)
            if full.startswith(prefix) and wanted in (name, branch_digest(name)):
                return ref
    return None


def branch_digest(name: str) -> str:
    return digest(f"branch {name}")
