import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.export.commits import Choice, csv_rows, csv_table, json_rows, json_table
from portfolio_gen.model.errors import Problem
from portfolio_gen.records.people import map_people
from portfolio_gen.records.teams import team_named


def run(options: Namespace) -> None:
    rows, table = (csv_rows, csv_table) if options.format == "csv" else (json_rows, json_table)
    choice = Choice(options.since, options.until, options.team)
    warnings: list[Problem] = []
    catalog, parts = map_people(Path(options.profiles), partial(rows, choice=choice), warnings)
    if options.team is not None:
        team_named(options.team, catalog.settings)
    messages.problems(warnings)
    sys.stdout.writelines(table(parts))
