"""The outcome of the latest build, passed from the main thread to those that serve browsers."""

from secrets import token_hex
from threading import Condition

from msgspec import Struct

from portfolio_gen.preview.builder import Report

_MOST_SHOWN = 100


class Status(Struct, frozen=True):
    version: str = ""  # Of the last good site. Empty until there is one.
    errors: tuple[str, ...] = ()


class LatestStatus:
    def __init__(self) -> None:
        self._status = Status()
        self._changed = Condition()

    def update(self, report: Report) -> None:
        errors = [report.failure] if report.failure else list(map(str, report.problems))
        if len(errors) > _MOST_SHOWN:
            errors[_MOST_SHOWN:] = [f"The terminal lists {len(errors) - _MOST_SHOWN:,} more."]
        with self._changed:
            if report.pages:
                self._status = Status(token_hex(8))
            else:
                self._status = Status(self._status.version, tuple(errors))
            self._changed.notify_all()

    def after(self, known: Status | None = None, timeout: float | None = None) -> Status:
        """The status, once it is not `known`. Every caller waits for the first build."""
        with self._changed:
            self._changed.wait_for(lambda: self._status not in (known, Status()), timeout)
            return self._status
