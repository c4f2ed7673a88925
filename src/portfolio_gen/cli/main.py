"""The entry point: runs one command and turns its outcome into an exit status."""

import gc
import os
import sys
from importlib import import_module

from portfolio_gen.cli.arguments import parser


def run() -> None:
    sys.exit(main(sys.argv[1:]))


def main(argv: list[str]) -> int:
    options = parser().parse_args(argv or ["--help"])

    from portfolio_gen.cli import messages
    from portfolio_gen.model.errors import UserError

    messages.configure(quiet=options.quiet)
    # Records make millions of objects and almost no cycles, so the collector can wait.
    gc.set_threshold(200_000, 50, 100)
    try:
        status: int | None = import_module(f"portfolio_gen.cli.{options.module}").run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has what it wanted. Python flushes once more at exit, so give it a sink.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (UserError, OSError) as error:
        messages.failure(error)
        return 1
    except KeyboardInterrupt:
        messages.say("Interrupted.")
        return 130
    return status or 0
