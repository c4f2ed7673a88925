import sys
from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.cli.named import path_named
from portfolio_gen.export.wall import contributor_of, wall_svg
from portfolio_gen.model.errors import Problem
from portfolio_gen.records.people import map_people


def run(options: Namespace) -> None:
    warnings: list[Problem] = []
    catalog, everyone = map_people(Path(options.profiles), contributor_of, warnings)
    messages.problems(warnings)
    paths = {path for person in everyone for path in person.last_days}
    path = path_named(options.repository, sorted(paths)) if options.repository else None
    sys.stdout.write(wall_svg(catalog, everyone, path, options.most))
