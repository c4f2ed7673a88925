"""Copies of remote repositories, kept in the user's cache."""

import os
import shutil
import sys
from pathlib import Path

from portfolio_gen.forge.remotes import without_secrets
from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import digest
from portfolio_gen.runtime.cache import cache_folder
from portfolio_gen.runtime.lock import locked

EMPTY = "this repository has no commits yet"
_BRANCH = "imported"
_PROTOCOLS = ("https", "http", "ssh", "git", "file")  # Others, like ext::, run commands.
_STALLED = ("-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=120")


def clone_of(url: str, *, afresh: bool = False) -> Path:
    """A bare repository whose HEAD is the remote's. It does not store the URL."""
    home = cache_folder("clones", digest(without_secrets(url).rstrip("/")))
    clone = home / "repository.git"
    head = _remote("ls-remote", url, "HEAD").partition("\t")[0]
    if not head:
        raise UserError(EMPTY)
    home.mkdir(parents=True, exist_ok=True)
    with locked(home):
        if afresh or not _updated(clone, url, head):
            shutil.rmtree(clone, ignore_errors=True)
            hashes = "sha256" if len(head) == 64 else "sha1"
            options = "--bare", "--template=", f"--object-format={hashes}", "-b", _BRANCH
            Git.of_user().run("init", *options, clone)
            _fetch(clone, url)
    return clone


def _updated(clone: Path, url: str, head: str) -> bool:
    """False where there is no clone, or a killed run or a bad disk has spoilt it."""
    try:
        if Git.of_user().text("--git-dir", clone, "rev-parse", "HEAD").strip() != head:
            _fetch(clone, url)
    except GitError:
        return False
    return not (clone / "shallow").exists()  # The remote may have been deepened since.


def _fetch(clone: Path, url: str) -> None:
    options = "--quiet", "--no-tags", "--no-write-fetch-head", "--update-shallow"
    _remote("fetch", url, f"+HEAD:refs/heads/{_BRANCH}", *options, GIT_DIR=str(clone))


def _remote(command: str, url: str, ref: str, *options: str, **env: str) -> str:
    attended = sys.stdin is not None and sys.stdin.isatty() and not os.environ.get("CI")
    if not attended:
        env |= {"GIT_TERMINAL_PROMPT": "0", "GCM_INTERACTIVE": "never"}
        env["SSH_ASKPASS_REQUIRE"] = os.environ.get("SSH_ASKPASS_REQUIRE", "never")
    allowed = os.environ.get("GIT_ALLOW_PROTOCOL", ":".join(_PROTOCOLS)).split(":")
    git = Git.of_user(GIT_ALLOW_PROTOCOL=":".join(p for p in _PROTOCOLS if p in allowed), **env)
    args = *_STALLED, "-c", "gc.autoDetach=false", command, *options, "--", url, ref
    return git.run(*args, terminal=attended).decode(errors="replace")
