from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.export.resume import resume
from portfolio_gen.model.errors import Problem
from portfolio_gen.records.people import read_person


def run(options: Namespace) -> None:
    warnings: list[Problem] = []
    catalog, person = read_person(Path(options.profiles), options.id, warnings)
    messages.problems(warnings)
    print(resume(person, catalog.settings.base_url), end="")
