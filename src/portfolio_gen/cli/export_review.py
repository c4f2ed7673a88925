from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.export.review import review
from portfolio_gen.model.errors import Problem
from portfolio_gen.records.people import read_person
from portfolio_gen.views.person.view import person_view

_WRONG_USAGE = 2


def run(options: Namespace) -> int | None:
    since, until = options.since, options.until
    if since and until and since > until:
        messages.error(f"--since {since} is after --until {until}; swap them")
        return _WRONG_USAGE
    warnings: list[Problem] = []
    _, person = read_person(Path(options.profiles), options.id, warnings)
    messages.problems(warnings)
    print(review(person_view(person), since, until), end="")
    return None
