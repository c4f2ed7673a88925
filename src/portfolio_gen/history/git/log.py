"""Commits with their messages and line counts, as git prints them."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from portfolio_gen.history.git.process import Git
from portfolio_gen.model.errors import UserError
from portfolio_gen.runtime.workers import cores

_FIELDS = ("%H", "%P", "%an", "%ae", "%ad", "%cd", "%cn", "%ce", "%B")
_LOG = "log", "--stdin", "-z", "--date=raw", "--no-use-mailmap", f"--format={'%x00'.join(_FIELDS)}"
_COMMAND = *_LOG, "--no-walk=unsorted"
_DIFFS = ("--root", "--raw", "--no-abbrev", "--find-renames", "-l3000")
# Their lines never count, and they are the largest diffs in many histories.
_LOCK_FILES = ("*.lock", "package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "go.sum")
_SHA = re.compile(r"[0-9a-f]{40}([0-9a-f]{24})?")
_LARGEST_BATCH = 1200
_SMALLEST_BATCH = 200


class FileChange(Struct, gc=False):
    """Binaries, lock files, links and submodules have no lines."""

    path: str
    added: int
    removed: int
    blob: str  # Its new content, or what was deleted.
    status: str = "M"  # Added, Deleted, Modified, Renamed, or of another Type.
    old_path: str = ""  # Of a renamed file.
    old_blob: str = ""  # Of a file that was there before and still is.
    language: str = ""  # Where a notebook or .gitattributes states it.


class LogEntry(Struct, gc=False):
    sha: str
    parents: list[str]
    name: str
    address: str
    authored: str
    committed: str
    message: str
    files: list[FileChange]
    committer_name: str = ""
    committer_address: str = ""


def read_log(git: Git, shas: Sequence[str], *, lines: bool = True) -> Iterator[list[LogEntry]]:
    """In batches: the diffs are most of an import's time, so every core takes some.

    Without `lines` it is ten times as quick, and each changed file counts as one line.
    """
    assert git.cwd, "the scratch repository of Clone.reader"
    (attributes := git.cwd / "lock-files").write_text(" -diff\n".join((*_LOCK_FILES, "")))
    counts = ("--numstat", "--no-indent-heuristic") if lines else ()
    command = "-c", f"core.attributesFile={attributes}", *_COMMAND, *_DIFFS, *counts
    return (parse_log(output, lines) for output in git.run_each(command, _batches(shas)))


def read_messages(git: Git, shas: Sequence[str]) -> list[LogEntry]:
    """Without their files, which costs next to nothing."""
    return parse_log(git.run(*_COMMAND, stdin="\n".join((*shas, "")).encode())) if shas else []


def read_branches(git: Git, tips: Sequence[str], head: str) -> list[LogEntry]:
    """The ancestors of `tips` that `head` lacks, without their files. Parents come first."""
    asked = "\n".join((*tips, f"^{head}", "")).encode()
    return parse_log(git.run(*_LOG, "--topo-order", "--reverse", stdin=asked)) if tips else []


def lines_of_files(git: Git, head: str) -> dict[str, int]:
    nothing = git.text("hash-object", "-t", "tree", "--stdin").strip()
    rows = git.text("diff-tree", "-r", "-z", "--numstat", nothing, head).split("\0")[:-1]
    return {path: int(n) for n, _, path in (row.split("\t", 2) for row in rows) if n != "-"}


def authors_since(git: Git, head: str, known: Sequence[str]) -> dict[str, str]:
    """The author's address by sha, for the commits that are no ancestors of the known ones."""
    stops = (f"^{sha}" for sha in known)
    lines = git.text("rev-list", "--format= %ae", head, "--ignore-missing", *stops).split("\n")
    return {
        sha.removeprefix("commit "): to[1:] for sha, to in zip(*[iter(lines)] * 2, strict=False)
    }


def _batches(shas: Sequence[str]) -> Iterator[str]:
    """Large, since each process unpacks its files anew; then smaller, so that all end together."""
    start = 0
    while start < len(shas):
        share = (len(shas) - start) // (4 * cores())
        end = start + max(_SMALLEST_BATCH, min(_LARGEST_BATCH, share))
        yield "\n".join(shas[start:end]) + "\n"
        start = end


def parse_log(output: bytes, lines: bool = True) -> list[LogEntry]:
    """Only NUL separates: a name, a message or a path may hold any other byte."""
    fields = output.decode(errors="replace").split("\0")
    entries, at = [], 0
    try:
        while at < len(fields) - 1:
            sha, parents, name, address, authored, committed = fields[at : at + 6]
            committer, committer_address, message = fields[at + 6 : at + 9]
            if not _SHA.fullmatch(sha):
                raise ValueError(sha)
            files, at = _files(fields, at + 9, lines)
            written = name, address, authored, committed, message, files
            entries.append(LogEntry(sha, parents.split(), *written, committer, committer_address))
    except (ValueError, IndexError):
        raise UserError("git printed a log that cannot be read; run `git fsck`") from None
    return entries


def _files(fields: list[str], at: int, lines: bool) -> tuple[list[FileChange], int]:
    """First `:mode mode blob blob status` for every file, then `added removed` for every file."""
    listed = []
    while fields[at].startswith((":", "\n:")):
        old_mode, new_mode, old, new, status = fields[at].lstrip("\n:").split(" ")
        old_path = fields[at + 1] if status[0] == "R" else ""
        at += 3 if old_path else 2
        mode, blob = (old_mode, old) if status == "D" else (new_mode, new)
        old_blob = "" if status in ("A", "D") else old
        listed.append((mode, FileChange(fields[at - 1], 0, 0, blob, status[0], old_path, old_blob)))
    for mode, file in listed:
        if lines:
            added, removed, _ = fields[at].split("\t", 2)
            at += 3 if file.old_path else 1
        else:
            added, removed = "0" if file.blob == file.old_blob else "1", "0"
        if mode.startswith("100") and added != "-":
            file.added, file.removed = int(added), int(removed)
    return [file for _, file in listed], at
