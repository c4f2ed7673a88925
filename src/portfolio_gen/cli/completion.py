from argparse import Namespace

import shtab

from portfolio_gen.cli.arguments import parser


def run(options: Namespace) -> None:
    print(shtab.complete(parser(), options.shell))
