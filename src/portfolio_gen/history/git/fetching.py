"""Copies of remote repositories, kept in the user's cache."""

import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from portfolio_gen.forge.remotes import is_url, without_credentials
from portfolio_gen.history.git.process import Git, GitError
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import digest
from portfolio_gen.runtime.cache import cache_folder, recall, remember
from portfolio_gen.runtime.lock import locked

EMPTY = "this repository has no commits yet"
_BRANCH = "imported-head"
_PROTOCOLS = ("https", "http", "ssh", "git", "file")  # Others, like ext::, run commands.
_NETWORK_SETTINGS = ("proxy", "sslCAInfo", "sslCAPath", "sslVerify", "sslBackend")
_STALLED = ("-c", "http.lowSpeedLimit=1", "-c", "http.lowSpeedTime=120")


def fetched(url: str, *, afresh: bool = False) -> Path:
    """A bare repository with the remote's branches and tags. It does not store the URL."""
    home = cache_folder("clones", digest(without_credentials(url).rstrip("/")))
    clone, state = home / "repository.git", home / "refs"
    refs = _remote("ls-remote", url, ["HEAD", "refs/heads/*", "refs/tags/*"], "--symref")
    if not (head := re.search(r"^(\w+)\tHEAD$", refs, re.MULTILINE)):
        raise UserError(EMPTY)
    home.mkdir(parents=True, exist_ok=True)
    with locked(home):
        if afresh or not _updated(clone, url, refs, recall(state, str) == refs):
            shutil.rmtree(clone, ignore_errors=True)
            hashes = "sha256" if len(head[1]) == 64 else "sha1"
            options = "--bare", "--template=", f"--object-format={hashes}", "-b", _BRANCH
            Git.of_user().run("init", *options, clone)
            _fetch(clone, url, refs)
        remember(state, refs)
    return clone


def needs_credentials(url: str) -> bool:
    """Asks again as a stranger would: without the user's tokens, helpers, headers and keys."""
    user = Git.of_user()
    address = without_credentials(user.text("ls-remote", "--get-url", "--", url).strip())
    if not address.startswith(("http://", "https://")):
        return is_url(address) and not address.startswith(("file://", "git://"))
    options = [*_STALLED]
    for name in _NETWORK_SETTINGS:
        with suppress(GitError):
            value = user.text("config", "--get-urlmatch", f"http.{name}", address).strip()
            options += "-c", f"http.{name}={os.path.expanduser(value)}"  # noqa: PTH111
    trusted = {k: v for k, v in os.environ.items() if k.startswith(("GIT_SSL_CA", "GIT_SSL_NO"))}
    with TemporaryDirectory(prefix="portfolio-gen-") as scratch:
        git = Git.isolated(Path(scratch), GIT_TERMINAL_PROMPT="0", GIT_ASKPASS="", **trusted)
        try:
            git.run(*options, "ls-remote", "--", address, "HEAD", terminal=False)
        except GitError:
            return True
    return False


def _updated(clone: Path, url: str, refs: str, unchanged: bool) -> bool:
    """False where there is no clone, or a killed run or a bad disk has spoilt it."""
    try:
        Git.of_user().run("--git-dir", clone, "rev-parse", "HEAD")
        if not unchanged:
            _fetch(clone, url, refs)
    except GitError:
        return False
    return not (clone / "shallow").exists()  # The remote may have been deepened since.


def _fetch(clone: Path, url: str, refs: str) -> None:
    """It is laid out as a user's clone is, so that both are read alike."""
    options = "--quiet", "--prune", "--no-tags", "--no-write-fetch-head", "--update-shallow"
    wanted = [
        f"+HEAD:refs/heads/{_BRANCH}",
        "+refs/heads/*:refs/remotes/origin/*",
        "+refs/tags/*:refs/tags/*",
    ]
    _remote("fetch", url, wanted, *options, GIT_DIR=str(clone))
    default = re.search(r"^ref: refs/heads/(\S+)\tHEAD$", refs, re.MULTILINE)
    target = f"refs/remotes/origin/{default[1]}" if default else f"refs/heads/{_BRANCH}"
    Git.of_user().run("--git-dir", clone, "symbolic-ref", "refs/remotes/origin/HEAD", target)


def _remote(command: str, url: str, refs: list[str], *options: str, **env: str) -> str:
    attended = sys.stdin is not None and sys.stdin.isatty() and not os.environ.get("CI")
    if not attended:
        env |= {"GIT_TERMINAL_PROMPT": "0", "GCM_INTERACTIVE": "never"}
        env["SSH_ASKPASS_REQUIRE"] = os.environ.get("SSH_ASKPASS_REQUIRE", "never")
    allowed = os.environ.get("GIT_ALLOW_PROTOCOL", ":".join(_PROTOCOLS)).split(":")
    git = Git.of_user(GIT_ALLOW_PROTOCOL=":".join(p for p in _PROTOCOLS if p in allowed), **env)
    args = *_STALLED, "-c", "gc.autoDetach=false", command, *options, "--", url, *refs
    return git.run(*args, terminal=attended).decode(errors="replace")
