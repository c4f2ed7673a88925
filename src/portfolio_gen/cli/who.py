import json
from argparse import Namespace
from functools import partial
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.records.people import map_people
from portfolio_gen.text.who import table
from portfolio_gen.views.site.who import matches_of, with_shares

_FIELDS = ("developer", "name", "repository", "component", "commits", "share", "last")
_MOST_ROWS = 20


def run(options: Namespace) -> None:
    warnings: list[Problem] = []
    word = options.word.strip().strip("/")
    catalog, found = map_people(Path(options.profiles), partial(matches_of, word), warnings)
    messages.problems(warnings)
    rows = with_shares(match for matches in found for match in matches)
    if options.format == "json":
        listed = [{field: getattr(row, field) for field in _FIELDS} for row in rows]
        print(json.dumps(listed, indent=2, ensure_ascii=False))
    elif rows:
        print(table(rows[:_MOST_ROWS]))
        if more := len(rows[_MOST_ROWS:]):
            messages.say(f"And {more:,} more, which --format json lists too.")
    if not rows:
        public = (each for each in catalog.repositories.values() if each.visibility == "public")
        names = sorted({name for each in public for name in each.components})
        messages.say(f"No component matches {word!r}{suggestion(word, names) or '.'}")
