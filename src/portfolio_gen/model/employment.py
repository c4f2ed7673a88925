"""Where a person says that they worked, and when."""

from msgspec import Struct


def is_between(day: str, start: str | None, end: str | None) -> bool:
    """Each may be a year, a month or a day. Both ends are inside."""
    return (not start or start[: len(day)] <= day) and (not end or day[: len(end)] <= end)


class Position(Struct, frozen=True):
    organization: str
    start: str | None = None
    end: str | None = None
    repositories: tuple[str, ...] = ()  # Paths, or the labels of private work in lower case.


class Employment(Struct, frozen=True):
    """Names are those that the site shows."""

    stated: str | None = None
    positions: tuple[Position, ...] = ()  # The latest to start comes first.

    def on(self, day: str, repository: str) -> str | None:
        """Of two jobs at once, one that lists the repository wins, and else the later one."""
        held = [each for each in self.positions if is_between(day, each.start, each.end)]
        if held:
            return next((p for p in held if repository in p.repositories), held[0]).organization
        # The stated organization is today's, so it did not come before a job.
        later = any(each.start and day < each.start for each in self.positions)
        return None if later else self.stated

    @property
    def present(self) -> str | None:
        return self.stated or next((p.organization for p in self.positions if not p.end), None)
