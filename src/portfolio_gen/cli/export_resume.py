from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.export.resume import resume
from portfolio_gen.model.errors import Problem
from portfolio_gen.records.people import read_person, written_record


def run(options: Namespace) -> None:
    profiles, warnings = Path(options.profiles), list[Problem]()
    catalog, person = read_person(profiles, options.id, warnings)
    messages.problems(warnings)
    written = written_record(profiles, person.id)
    print(resume(person, catalog.settings.base_url, written.cv_email if written else None), end="")
