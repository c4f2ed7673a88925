"""One build, as a program of its own. It loads, waits for its options, builds, and reports."""

import gc
import os
import pickle
import sys
from importlib import import_module

from portfolio_gen.build.pipeline import build
from portfolio_gen.model.errors import InvalidRecords, UserError
from portfolio_gen.preview.builder import BuildOptions, Report
from portfolio_gen.records.files.lines import with_lines
from portfolio_gen.runtime import progress


def _attempt(options: BuildOptions) -> Report:
    progress.quiet = options.quiet
    try:
        outcome = build(
            options.profiles, options.site, base_url=options.base_url, templates=options.templates
        )
    except InvalidRecords as error:
        return Report(with_lines(error.problems))
    except (UserError, OSError) as error:
        return Report(failure=str(error))
    return Report(outcome.warnings, pages=outcome.pages)


if __name__ == "__main__":
    gc.set_threshold(1_000_000, 50, 100)  # Records make many objects and almost no cycles.
    import_module("portfolio_gen.render.environment")  # A build would load it only once needed.
    if received := sys.stdin.buffer.read():
        pickle.dump(_attempt(pickle.loads(received)), sys.stdout.buffer)
        sys.stdout.flush()
        os._exit(0)  # The browser is waiting, and freeing a large site's objects takes time.
