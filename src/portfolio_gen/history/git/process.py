"""Running git."""

import os
import subprocess
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from portfolio_gen.forge.remotes import without_credentials
from portfolio_gen.model.errors import UserError
from portfolio_gen.runtime.workers import cores

# A hook or an alias sets these, and they would point every command at its own repository.
_LOCATING = (
    *("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"),
    *("GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_NAMESPACE", "GIT_SHALLOW_FILE", "GIT_CONFIG"),
)
# Else glibc hands memory back after every diff and asks for it again: a sixth of git's time.
_KEEP_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(128 << 20), "MALLOC_MMAP_THRESHOLD_": str(32 << 20)}


class GitError(UserError):
    """git failed. The message is its own, on one line and without credentials."""

    def __init__(self, stderr: bytes) -> None:
        lines = without_credentials(stderr.decode(errors="replace")).splitlines()
        said = [line.removeprefix("fatal:").removeprefix("error:").strip() for line in lines]
        super().__init__(" ".join(filter(None, said))[-600:] or "git was stopped; run again")


class Git:
    def __init__(self, env: Mapping[str, str], cwd: Path | None = None) -> None:
        self.env, self.cwd = {**env, "LC_ALL": "C"}, cwd

    @classmethod
    def of_user(cls, **more: str) -> "Git":
        """With the user's configuration: credentials, proxies and safe.directory."""
        return cls({k: v for k, v in os.environ.items() if k not in _LOCATING} | more)

    @classmethod
    def isolated(cls, directory: Path, **more: str) -> "Git":
        """With no configuration but that of `directory`, so that results are the same anywhere."""
        env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
        env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        env |= {"GIT_ATTR_NOSYSTEM": "1", "GIT_DIR": str(directory)}
        env |= {"HOME": str(directory), "XDG_CONFIG_HOME": str(directory)}  # No git/attributes.
        return cls(env | _KEEP_MEMORY | more, directory)

    def run(self, *args: str | Path, stdin: bytes = b"", terminal: bool = True) -> bytes:
        """Without `terminal`, neither git nor ssh can open one to ask a question."""
        done = subprocess.run(
            ["git", *args],
            input=stdin,
            capture_output=True,
            env=self.env,
            cwd=self.cwd,
            start_new_session=not terminal,
        )
        if done.returncode:
            raise GitError(done.stderr)
        return done.stdout

    def text(self, *args: str | Path, stdin: str = "") -> str:
        return self.run(*args, stdin=stdin.encode()).decode(errors="replace")

    def run_each(self, args: Sequence[str], inputs: Iterable[str]) -> Iterator[bytes]:
        """One process for each input, on every core. Outputs come in order."""
        running: deque[_Process] = deque()
        try:
            for text in inputs:
                running.append(_Process(self, args, text))
                # More than one a core, so that none is idle while the caller works on a result.
                if len(running) > min(cores(), 12) + 1:
                    yield running[0].output()
                    running.popleft().close()
            while running:
                yield running[0].output()
                running.popleft().close()
        finally:
            for process in running:
                process.close()


class _Process(ExitStack):
    """Writes to files: a pipe would fill, and stop git, whenever its reader is busy."""

    def __init__(self, git: Git, args: Sequence[str], text: str) -> None:
        super().__init__()
        given, self._out, self._err = (self._file() for _ in range(3))
        given.write(text.encode())
        given.seek(0)
        self._git = subprocess.Popen(
            ["git", *args],
            stdin=given,
            stdout=self._out,
            stderr=self._err,
            env=git.env,
            cwd=git.cwd,
        )
        self.callback(self._git.wait)
        self.callback(self._git.kill)

    def _file(self) -> IO[bytes]:
        return self.enter_context(TemporaryFile())

    def output(self) -> bytes:
        failed = self._git.wait()
        self._out.seek(0)
        self._err.seek(0)
        if failed:
            raise GitError(self._err.read())
        return self._out.read()
