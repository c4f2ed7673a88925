"""The entry point: runs one command and turns its outcome into an exit status."""

import gc
import os
import sys
from importlib import import_module

from portfolio_gen.cli.arguments import parser


def run() -> None:
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # People's ids become file names, in any script and whatever the locale.
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONUTF8": "1"})
    try:
        sys.exit(main(sys.argv[1:]))
    finally:
        gc.freeze()  # Or Python would search every object for cycles on its way out.
        # If a pipe's reader has gone, Python's own last flush would complain of it.
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def main(argv: list[str]) -> int:
    options = parser().parse_args(argv or ["--help"])

    from portfolio_gen.cli import messages
    from portfolio_gen.model.errors import UserError

    messages.configure(quiet=options.quiet)
    # Records make millions of objects and almost no cycles, so the collector can wait.
    gc.set_threshold(1_000_000, 50, 100)
    try:
        since, until = (getattr(options, name, None) for name in ("since", "until"))
        if since and until and since > until:
            raise messages.WrongUsage(f"--since {since} is after --until {until}; swap them")
        status: int | None = import_module(f"portfolio_gen.cli.{options.module}").run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        return 0  # The reader has what it wanted.
    except messages.WrongUsage as error:
        messages.error(str(error))
        return 2
    except (UserError, OSError) as error:
        messages.failure(error)
        return 1
    except KeyboardInterrupt:
        messages.say("Interrupted.")
        return 130
    return status or 0
