import time
from argparse import Namespace
from pathlib import Path

from portfolio_gen.build.pipeline import build
from portfolio_gen.cli import messages
from portfolio_gen.cli.named import templates_of
from portfolio_gen.model import parsing
from portfolio_gen.model.errors import UserError
from portfolio_gen.text.wording import plural


def run(options: Namespace) -> None:
    start, output = time.monotonic(), Path(options.output)
    try:
        base_url = parsing.url(options.base_url) if options.base_url else None
    except ValueError as error:
        raise UserError(f"--base-url: {error}") from None
    outcome = build(
        Path(options.profiles),
        output,
        base_url=base_url,
        templates=templates_of(options),
        strict=options.strict,
    )
    messages.problems(outcome.warnings)
    messages.say(
        f"Built {plural(outcome.pages, 'page')} for {plural(outcome.developers, 'developer')} and "
        f"{plural(outcome.repositories, 'repository')} in {time.monotonic() - start:.1f} s: "
        f"{output / 'index.html'}"
    )
