from argparse import Namespace

from portfolio_gen.model.schema import json_schema


def run(options: Namespace) -> None:
    print(json_schema(options.record), end="")
