"""All that one commit shows by itself. This is what the cache keeps."""

from collections.abc import Sequence

from msgspec import Struct, structs

from portfolio_gen.history.classify.kinds import kind_of
from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.skills import Signs
from portfolio_gen.history.classify.unwritten import is_copied, is_data
from portfolio_gen.history.commits import messages
from portfolio_gen.history.commits.dates import day_of
from portfolio_gen.history.commits.messages import Request, Undoing
from portfolio_gen.history.commits.notes import Note
from portfolio_gen.history.git.log import FileChange, LogEntry
from portfolio_gen.identity.bots import declares_ai, is_agent, without_aider
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.signatures import Signature
from portfolio_gen.model.fields import Kind
from portfolio_gen.model.names import digest


class Change(Struct, array_like=True, gc=False):
    sha: str
    parents: tuple[str, ...]
    date: str
    author: Signature
    request: Request | None
    title: str
    committer: Signature
    committed: str  # The committer's day.
    # A merge has no more than the above.
    key: str = ""
    kind: Kind = "other"
    why: str | None = None
    coauthors: tuple[Signature, ...] = ()
    reviewers: tuple[Signature, ...] = ()
    ai: bool = False
    undoes: Undoing | None = None
    added: int = 0
    removed: int = 0
    files: dict[str, int] = {}
    removed_by_file: dict[str, int] = {}  # For those of `files` that lost lines.
    languages: dict[str, str] = {}  # For those of `files` whose language is stated.
    assets: tuple[str, ...] = ()  # The project's own data, drawings and translations.
    created: tuple[str, ...] = ()  # Also files without lines, but none that was renamed.
    deleted: tuple[str, ...] = ()
    moved: dict[str, str] = {}  # The old path by the new one.
    note: str | None = None  # The changelog entry that it added for its author's work.
    lone_note: Note | None = None  # An entry that came with no work. Its request may hold the work.
    tests: bool | None = None
    # This and the next take the whole history, and are never cached.
    components: tuple[str, ...] = ()
    reverted: bool = False
    copied: bool = False  # Its message says that its new files came from somewhere else.
    anothers: bool = False  # Its message says that it is someone else's patch.
    based_on: bool = False  # Its message says that it builds on someone else's work.
    ios: bool = False  # It changed the code of an iOS app.

    @property
    def is_merge(self) -> bool:
        return len(self.parents) > 1

    def paths(self) -> set[str]:
        """All that it is known to have changed."""
        return {*self.files, *self.assets, *self.created, *self.deleted, *self.moved}

    def signs(self) -> Signs:
        return Signs(self.title, [*self.files, *self.assets], self.ios)

    def without_lines(self) -> "Change":
        """It wrote and created nothing, but files are still followed through it."""
        return structs.replace(
            self,
            added=0,
            removed=0,
            files={},
            removed_by_file={},
            created=(),
            assets=(),
            ios=False,
            tests=None,
        )


def change_of(
    entry: LogEntry,
    written: Sequence[FileChange],
    note: Note | None = None,
    *,
    outlined: bool = False,
) -> Change:
    """`written` are the files whose lines count. An outline has no kind and no changelog entry."""
    first_line, body = messages.split(entry.message)
    title = messages.title_of(first_line, body)
    name, day = without_aider(entry.name), day_of(entry.authored, entry.committed)
    change = Change(
        entry.sha,
        tuple(entry.parents),
        day,
        Signature.of(name, entry.address),
        messages.request_of(first_line, body, merge=len(entry.parents) > 1),
        messages.publishable(title),
        Signature.of(without_aider(entry.committer_name), entry.committer_address),
        day
        if entry.committed == entry.authored
        else day_of(entry.committed, entry.committed) or day,
    )
    if change.is_merge:
        return change
    change.key = _key(entry, first_line)
    change.coauthors, change.reviewers = map(tuple, messages.credited(body))
    signers = change.author, *change.coauthors
    change.ai = name != entry.name or any(map(is_agent, signers)) or declares_ai(body)
    change.undoes = messages.undoing(title, body)
    change.deleted = tuple([file.path for file in entry.files if file.status == "D"])
    change.moved = {file.path: file.old_path for file in entry.files if file.old_path}
    if not (title.startswith("Squashed '") and "git-subtree-dir:" in body):  # Another project.
        _measure(change, entry, written)
    change.copied = bool(change.created and messages.says_copied(body, change.created))
    if outlined:
        return change
    change.based_on = messages.says_based_on(entry.message)
    change.anothers = not change.based_on and messages.says_anothers(entry.message)
    paths = [file.path for file in entry.files]
    if note and note.alone:
        change.lone_note, note = note, None
    change.note, stated = (note.text, note.kind) if note else (None, None)
    change.kind, change.why = kind_of(
        change.title, body, paths, change.added, change.removed, stated
    )
    if change.undoes and change.kind != "revert" and body.lstrip().startswith("This reverts"):
        change.kind, change.why = "revert", '"This reverts commit" in the message'
    if change.kind == "revert":  # It brings an old entry back.
        change.note = change.lone_note = None
    return change


def _key(entry: LogEntry, title: str) -> str:
    """Survives a cherry-pick and a move. Every line counts here: what is vendored may differ."""
    added, removed = sum([f.added for f in entry.files]), sum([f.removed for f in entry.files])
    second = entry.authored.partition(" ")[0]
    return digest(f"{address_digest(entry.address)} {second} {added} {removed} {title}")


def _measure(change: Change, entry: LogEntry, written: Sequence[FileChange]) -> None:
    change.created = tuple([file.path for file in entry.files if file.status == "A"])
    change.assets = tuple(
        [f.path for f in entry.files if is_data(f.path) and not is_copied(f.path)]
    )
    for file in written:
        if lines := file.added + file.removed:
            if file.language:
                change.languages[file.path] = file.language
            change.added += file.added
            change.removed += file.removed
            change.files[file.path] = change.files.get(file.path, 0) + lines
            if file.removed:
                change.removed_by_file[file.path] = file.removed
    purposes = set(map(purpose, change.files))
    change.tests = "test" in purposes if "code" in purposes else None
