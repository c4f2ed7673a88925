from argparse import Namespace
from functools import partial
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.export.review import review
from portfolio_gen.export.review_team import member_of, team_review
from portfolio_gen.model.errors import Problem
from portfolio_gen.records.people import map_people, read_person
from portfolio_gen.records.teams import team_named
from portfolio_gen.views.person.view import person_view


def run(options: Namespace) -> None:
    profiles, period = Path(options.profiles), (options.since, options.until)
    warnings: list[Problem] = []
    if options.team is None:
        _, person = read_person(profiles, options.id, warnings)
        text = review(person_view(person), *period)
    else:
        catalog, found = map_people(profiles, partial(member_of, options.team), warnings)
        name, members = team_named(options.team, catalog.settings), list(filter(None, found))
        repositories = {each.path: each for _, own in members for each in own}
        text = team_review(name, [work for work, _ in members], repositories, *period)
    messages.problems(warnings)
    print(text, end="")
