import sys
from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.export.commits import csv_rows, csv_table, json_rows, json_table
from portfolio_gen.model.errors import Problem
from portfolio_gen.records.people import map_people


def run(options: Namespace) -> None:
    rows, table = (csv_rows, csv_table) if options.format == "csv" else (json_rows, json_table)
    warnings: list[Problem] = []
    _, parts = map_people(Path(options.profiles), rows, warnings)
    messages.problems(warnings)
    sys.stdout.writelines(table(parts))
