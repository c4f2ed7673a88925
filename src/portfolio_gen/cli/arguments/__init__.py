"""The command line. This package imports nothing heavy, which keeps --help instant."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter

from portfolio_gen import __version__
from portfolio_gen.cli.arguments import (
    building,
    exporting,
    importing,
    narrating,
    starting,
    syncing,
    tools,
)
from portfolio_gen.cli.arguments.common import add_common, commands_of

_EXAMPLES = """\
examples:
  portfolio-gen init                  start in an empty folder
  portfolio-gen import ~/code/engine  read a repository's history
  portfolio-gen serve                 look at the site while you edit
  portfolio-gen build                 write it to site/
"""


def parser() -> ArgumentParser:
    """Each command names, as `module`, the module in `cli` whose `run` does it."""
    root = ArgumentParser(
        prog="portfolio-gen",
        description="Make portfolio sites, CVs and reviews from git history.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    root.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    add_common(root)
    root.set_defaults(profiles="profiles", quiet=False)
    command = commands_of(root)
    for group in (starting, importing, syncing, building, exporting, narrating, tools):
        group.add(command)
    return root
