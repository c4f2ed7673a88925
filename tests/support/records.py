"""Records for tests. All people in them are fictional."""

import json
import random
import re
from html import unescape

ANN = """\
name: Ann Example
skills: [Testing]
contributions:
  - repository: acme/engine
    months:
      - month: 2025-09
        commits:
          - sha: 0123456
            date: 2025-09-03
            title: Add the café parser
            kind: feature
            added: 1500
            removed: 47
"""


def commit(number, date="2025-09-03", **fields):
    return {"sha": f"{number:07x}", "date": date, "title": f"Change {number}"} | fields


def contribution(repository, commits, **fields):
    months = {}
    for entry in commits:
        months.setdefault(entry["date"][:7], []).append(entry)
    listed = [{"month": month, "commits": found} for month, found in months.items()]
    return {"repository": repository, "months": listed} | fields


def developer(name, *contributions, **fields):
    """As JSON, which is YAML too."""
    record = {"name": name, "contributions": contributions} | fields
    return json.dumps(record, ensure_ascii=False, indent=1)


def crowd(project, people, commits=3):
    """Enough people for a build to start worker processes, from 101 up."""
    for number in range(people):
        dates = (f"2025-{1 + (number + n) % 12:02}-11" for n in range(commits))
        work = [commit(1000 * number + n, date, added=n) for n, date in enumerate(dates)]
        project.developer(
            f"dev-{number}",
            developer(
                f"Person {number}",
                contribution(f"acme/r{number % 3}", work),
                organization=f"org{number % 2}.example",
            ),
        )


def noisy_commits(count, date_of, **fields):
    """Commits with hashes and titles that hardly compress."""
    chance = random.Random(count)
    return [
        commit(
            0,
            date_of(n),
            sha=chance.randbytes(20).hex(),
            title=chance.randbytes(30).hex(),
            **fields,
        )
        for n in range(count)
    ]


def words(page):
    """What a reader sees."""
    body = re.sub(r"(?s)<(head|svg)\b.*?</\1>", "", page)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", body)).split())
