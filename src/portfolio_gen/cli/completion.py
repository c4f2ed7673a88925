from argparse import ArgumentParser, Namespace

import shtab

from portfolio_gen.cli.arguments import parser


def run(options: Namespace) -> None:
    root = parser()
    _offer_folders(root)
    print(shtab.complete(root, options.shell))


def _offer_folders(command: ArgumentParser) -> None:
    """Marked here rather than in the parser, which every run would then load shtab for."""
    for action in command._actions:
        if action.metavar in ("DIR", "PATH", "REPO"):
            vars(action)["complete"] = shtab.DIRECTORY
        elif isinstance(action.choices, dict):
            for subcommand in action.choices.values():
                _offer_folders(subcommand)
