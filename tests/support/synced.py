"""What the tests of sync ask of a project."""

import yaml

from portfolio_gen.records.people import map_people


def configure(project, *sources, **settings):
    project.record("site.yaml", yaml.safe_dump({"sources": list(sources), **settings}))


def people(project):
    """Everyone by id, as the pages get them. This is quicker than a build."""
    problems = []
    _, found = map_people(project.profiles, lambda person: person, problems)
    assert problems == []
    return {person.id: person for person in found}


def reviews(project):
    """The pull requests that each person reviewed."""
    return {
        id: reviewed
        for id, person in people(project).items()
        if (
            reviewed := [c.work for own in person.work for c in own.assists if c.role == "reviewer"]
        )
    }


def pieces(person):
    """The titles of their commits, by pull request."""
    return {p[0].work: sorted(c.title for c in p) for own in person.work for p in own.pieces}
