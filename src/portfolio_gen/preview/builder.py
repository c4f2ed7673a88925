"""Runs each build in a new process.

A build forks, which the server's threads would make unsafe, and a process keeps the templates
that it has loaded. The next process starts ahead of time, so an edit does not wait for imports.
"""

import os
import pickle
import sys
from pathlib import Path
from subprocess import PIPE, Popen
from typing import NamedTuple

from portfolio_gen.model.errors import Problem


class BuildOptions(NamedTuple):
    profiles: Path
    templates: Path | None
    site: Path
    base_url: str
    quiet: bool


class Report(NamedTuple):
    problems: list[Problem] = []
    failure: str = ""  # One that is not about a record.
    pages: int = 0  # 0 if the build failed.


class Builder:
    def __init__(self, options: BuildOptions, cache: Path) -> None:
        self._options, self._cache = options, cache
        self._worker = self._start()

    def build(self) -> Report:
        answer, _ = self._worker.communicate(pickle.dumps(self._options))
        crashed = self._worker.returncode
        self._worker = self._start()
        if crashed:
            return Report(failure="the build stopped unexpectedly; save a file to try again")
        report: Report = pickle.loads(answer)
        return report

    def close(self) -> None:
        with self._worker:
            self._worker.kill()

    def _start(self) -> "Popen[bytes]":
        return Popen(
            [sys.executable, "-P", "-m", "portfolio_gen.preview.worker"],
            stdin=PIPE,
            stdout=PIPE,
            # What is remembered about a temporary site should go when it goes.
            env=os.environ | {"XDG_CACHE_HOME": str(self._cache)},
            start_new_session=True,  # Only the server gets Ctrl-C.
        )
