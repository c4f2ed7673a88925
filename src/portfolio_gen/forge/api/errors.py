"""How a request to a forge fails."""

import math
from datetime import UTC, datetime

from portfolio_gen.model.errors import UserError


class ForgeError(UserError):
    """Its message holds no token."""


class NotFound(ForgeError):
    def __init__(self, host: str) -> None:
        super().__init__(
            f"{host} does not show this: it was deleted, is misspelt, "
            "or is private and needs a token that may read it"
        )


class Unsupported(ForgeError):
    """The host is neither GitHub nor Gitea."""


class HostError(ForgeError):
    """Every other request to this host would fail in the same way, so none is made."""


class TryAgain(ForgeError):
    """A fault that may pass."""


class Unreachable(TryAgain, HostError):
    """If it does not pass, the host's other repositories need not wait for it as well."""


class RateLimited(HostError):
    def __init__(self, host: str, now: datetime, seconds: float) -> None:
        self.seconds = seconds
        end = datetime.fromtimestamp(math.ceil((now.timestamp() + seconds) / 60) * 60, UTC)
        super().__init__(
            f"the rate limit of {host} is used up; run this again after {end:%H:%M} UTC "
            f"(in {max(1, math.ceil(seconds / 60))} min)"
        )
