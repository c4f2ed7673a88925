"""Failures that the user can fix, as opposed to bugs."""

from collections.abc import Iterable
from typing import NamedTuple

FieldPath = tuple[str | int, ...]


class UserError(Exception):
    """Shown as a message, with exit status 1."""


class Problem(NamedTuple):
    """Something wrong in a record. `line` stays 0 until the problem is about to be shown."""

    file: str
    path: FieldPath
    message: str
    warning: bool = False
    line: int = 0

    @property
    def detail(self) -> str:
        field = ".".join(map(str, self.path))
        return f"{field}: {self.message}" if field else self.message

    def __str__(self) -> str:
        return f"{self.file}:{self.line or 1}: {self.detail}{' (warning)' * self.warning}"


class InvalidRecords(UserError):
    """Every problem that one run found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))  # Two steps may have read one file.
        super().__init__(self.problems)


def refuse(problems: list[Problem], *, strict: bool = False) -> None:
    """Stop at errors, and when strict at warnings too."""
    if any(strict or not problem.warning for problem in problems):
        raise InvalidRecords(problems)
