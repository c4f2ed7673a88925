from argparse import Namespace
from functools import partial
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.cli.named import is_named, path_named
from portfolio_gen.export.thanks import thanks
from portfolio_gen.model.errors import Problem, UserError
from portfolio_gen.model.merged import Person, Repository
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.records.people import map_people
from portfolio_gen.views.person.link import PersonLink, person_link
from portfolio_gen.views.site.releases import (
    ReleasedWork,
    latest_version,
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
    tag = _tag(options.release, repository)
    release = next(view for view in release_views(repository, people) if view.tag == tag)
    print(thanks(repository.name, release), end="")


def _released_in(wanted: str, person: Person) -> tuple[PersonLink, dict[str, ReleasedWork]]:
    work = released_work(person).items()
    return person_link(person), {path: own for path, own in work if is_named(path, wanted)}


def _tag(wanted: str | None, repository: Repository) -> str:
    if not repository.versions:
        raise UserError(
            f"{repository.name} has no releases: the import found no version tag, like v1.2.0; "
            "tag one or run `git fetch --tags`, and import again"
        )
    latest = latest_version(repository.versions).tag
    tags = {version.tag.lower(): version.tag for version in repository.versions}
    asked = (wanted or latest).lower()
    if found := tags.get(asked) or tags.get(f"v{asked}") or tags.get(asked.removeprefix("v")):
        return found
    advice = suggestion(asked, tags.values()) or f"; the latest is {latest}"
    raise UserError(f"{repository.name} has no release {wanted!r}{advice}")
