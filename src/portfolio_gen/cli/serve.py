import signal
import time
import webbrowser
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from threading import Thread

from portfolio_gen.cli import messages
from portfolio_gen.cli.named import templates_of
from portfolio_gen.model.errors import InvalidRecords
from portfolio_gen.preview.builder import Report
from portfolio_gen.preview.session import preview
from portfolio_gen.preview.watching import edits
from portfolio_gen.records.files import folder
from portfolio_gen.text.wording import plural


def run(options: Namespace) -> None:
    profiles = Path(options.profiles)
    folder.require(profiles)
    templates = templates_of(options)
    # A kill or a closed terminal cleans up as Ctrl-C does.
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        if signal.getsignal(signal.Signals[name]) == signal.SIG_DFL:
            signal.signal(signal.Signals[name], signal.default_int_handler)

    with suppress(KeyboardInterrupt), preview(profiles, templates, options.port) as (url, rebuild):
        messages.say(f"Serving {url} (Ctrl-C stops)")
        if options.open:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()  # Some never return.
        try:
            for _ in edits(profiles, templates):
                start = time.monotonic()
                _tell(rebuild(), time.monotonic() - start)
        except KeyboardInterrupt:
            messages.say("Removing the temporary site.")  # A large one takes a while.


def _tell(report: Report, seconds: float) -> None:
    if report.pages:
        messages.problems(report.problems)
        messages.say(f"Built {plural(report.pages, 'page')} in {seconds:.1f} s")
    elif report.failure:
        messages.error(report.failure)
    else:
        messages.failure(InvalidRecords(report.problems))
