"""--since and --until."""

from argparse import Namespace

from portfolio_gen.cli import messages

WRONG_USAGE = 2


def is_backward(options: Namespace) -> bool:
    """If so, it also says so."""
    since, until = options.since, options.until
    if backward := bool(since and until and since > until):
        messages.error(f"--since {since} is after --until {until}; swap them")
    return backward
