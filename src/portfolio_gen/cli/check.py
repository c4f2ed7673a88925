from argparse import Namespace
from operator import attrgetter
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.model.errors import Problem, refuse
from portfolio_gen.records.people import map_people
from portfolio_gen.text.wording import plural


def run(options: Namespace) -> None:
    problems: list[Problem] = []
    _, ids = map_people(Path(options.profiles), attrgetter("id"), problems)
    refuse(problems, strict=options.strict)
    messages.problems(problems)
    warnings = f", {plural(len(problems), 'warning')}" if problems else ""
    messages.say(f"The records are valid: {plural(len(ids), 'developer')}{warnings}.")
