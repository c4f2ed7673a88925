from argparse import Namespace
from functools import partial
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.cli.named import is_named, path_named
from portfolio_gen.export.thanks import tag_named, thanks
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Person
from portfolio_gen.records.people import map_people
from portfolio_gen.views.person.link import PersonLink, person_link
from portfolio_gen.views.site.releases import (
    ReleasedWork,
    release_views,
    released_work,
)


def run(options: Namespace) -> None:
    warnings: list[Problem] = []
    use = partial(_released_in, options.repository)
    catalog, everyone = map_people(Path(options.profiles), use, warnings)
    messages.problems(warnings)
    imported = [path for path in catalog.tallies if catalog.repository(path).visibility == "public"]
    repository = catalog.repositories[path_named(options.repository, imported)]
    people = [(face, own[repository.path]) for face, own in everyone if repository.path in own]
    tag = tag_named(options.release, repository)
    release = next(view for view in release_views(repository, people) if view.tag == tag)
    print(thanks(repository.name, release), end="")


def _released_in(wanted: str, person: Person) -> tuple[PersonLink, dict[str, ReleasedWork]]:
    work = released_work(person).items()
    return person_link(person), {path: own for path, own in work if is_named(path, wanted)}
