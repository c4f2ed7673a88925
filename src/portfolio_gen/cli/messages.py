"""Everything that is said to the user. It goes to stderr, which leaves stdout to data."""

import io
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress

from portfolio_gen.model.errors import InvalidRecords, Problem
from portfolio_gen.runtime import progress

_RED, _YELLOW = 31, 33
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class WrongUsage(Exception):
    """Options that the parser accepts, but that make no sense together. The exit status is 2."""


def configure(*, quiet: bool) -> None:
    progress.quiet = quiet
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")


def say(text: str) -> None:
    """A result or a note, which --quiet drops."""
    if not progress.quiet:
        _print(text)


def warn(text: str) -> None:
    _print(f"warning: {text}", _YELLOW)


def error(text: str) -> None:
    _print(f"error: {text}", _RED)


def problems(found: Iterable[Problem]) -> None:
    from portfolio_gen.records.files.lines import with_lines

    for problem in with_lines(found):
        _print(str(problem).replace("\n", " "), _YELLOW if problem.warning else _RED)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            _print(_annotation(problem))


def failure(cause: Exception) -> None:
    if isinstance(cause, InvalidRecords):
        problems(cause.problems)
        error(f"{len(cause.problems):,} problem{'s' * (len(cause.problems) != 1)} in the records")
    elif isinstance(cause, OSError) and cause.strerror:
        error(f"{cause.filename}: {cause.strerror}" if cause.filename else cause.strerror)
    else:
        error(str(cause))


def _annotation(problem: Problem) -> str:
    """GitHub shows these on their lines in a pull request."""

    def escaped(text: str, special: str = "") -> str:
        return re.sub(f"[%\r\n{special}]", lambda found: f"%{ord(found[0]):02X}", text)

    level = "warning" if problem.warning else "error"
    place = f"file={escaped(problem.file, ':,')},line={problem.line}"
    return f"::{level} {place}::{escaped(problem.detail)}"


def _print(text: str, colour: int = 0) -> None:
    text = _CONTROLS.sub("", text)  # Names and titles must not send escape codes.
    if colour and sys.stderr.isatty() and not os.environ.get("NO_COLOR"):
        text = f"\x1b[{colour}m{text}\x1b[0m"
    with suppress(BrokenPipeError):  # Nobody listens, but the work and its status still matter.
        print(text, file=sys.stderr)
