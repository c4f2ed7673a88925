"""Gives a published person their teams, and each of their commits the organization of its day."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from operator import attrgetter

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.employment import Employment, Position
from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import repository_path, slug
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.settings import Settings

# An address tells where someone works today only if it was used lately. Both are in days.
_BEFORE_THEIR_LAST = 365
_BEFORE_THE_REPOSITORY_S_LAST = 730

# People write @acme.example, or an address. Folding@home is a name.
_BEFORE_A_DOMAIN = re.compile(r"^@(?=.)|^.*@(?=[\w-]+\.\w)")


def add_affiliations(
    person: Person, written: PersonRecord | None, names: Mapping[str, str], settings: Settings
) -> None:
    """`names` are those of `organization_names`. No other domain is left on the person."""
    person.employment = employment = _employment(person.record, written, names)
    if not (written and written.organization):
        _read_format_1(person)
    says = employment.stated or employment.positions
    for own in person.work:
        path = own.repository.path if own.repository else ""
        for commit in (*own.commits, *own.assists):
            stated = employment.on(commit.date, path) if says else None
            commit.organization = stated or _of_commit(commit, names)
    person.organization = employment.present or _of_latest_address(person)
    person.record = person.record.model_copy(update={"organization": person.organization})
    for name, team in settings.teams.items():
        if own_times := [member for member in team.members if slug(member.id) == person.id]:
            person.teams[name] = own_times


def _employment(
    record: PersonRecord, written: PersonRecord | None, names: Mapping[str, str]
) -> Employment:
    def named(stated: str) -> str:
        stated = _BEFORE_A_DOMAIN.sub("", stated)
        return names.get(stated.lower(), stated)

    positions = [
        Position(named(job.organization), job.start, job.end, _keys(job.repositories))
        for job in record.experience
        if job.organization
    ]
    positions.sort(key=lambda position: position.start or "", reverse=True)
    stated = written and written.organization and record.organization
    return Employment(named(stated) if stated else None, tuple(positions))


def _keys(repositories: Sequence[str]) -> tuple[str, ...]:
    return (*map(repository_path, repositories), *map(str.lower, repositories))


def _read_format_1(person: Person) -> None:
    """It has only the domain that a person used last, which says nothing of earlier commits."""
    if domain := person.record.organization:
        commits = [c for own in person.work for c in (*own.commits, *own.assists)]
        if commits and not any(commit.organization for commit in commits):
            max(commits, key=attrgetter("date")).organization = domain


def _of_commit(commit: Commit, names: Mapping[str, str]) -> str | None:
    if not (value := commit.organization):
        return None
    is_domain = "." in value and " " not in value and value == value.lower()
    return names.get(value.lower(), None if is_domain else value)


def _of_latest_address(person: Person) -> str | None:
    dated = [(c, own) for own in person.work for c in own.commits or own.assists]
    known = [pair for pair in dated if pair[0].organization]
    if not known:
        return None
    latest = max(known, key=lambda pair: pair[0].date)[0]
    their_last = max(commit.date for commit, _ in dated)
    last = max(own.repository.last or "" for own in person.work if own.repository) or their_last
    has_left = any(p.organization == latest.organization for p in person.employment.positions)
    is_old = (
        _days(latest.date, their_last) > _BEFORE_THEIR_LAST
        or _days(latest.date, last) > _BEFORE_THE_REPOSITORY_S_LAST
    )
    return None if has_left or is_old else latest.organization


def _days(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days
