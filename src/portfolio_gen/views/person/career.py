"""A career in the order that it is read, each job with the work of its own dates."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import TypeVar

from msgspec import Struct, structs

from portfolio_gen.model.career import Achievement, Education, Entry, Job
from portfolio_gen.model.merged import Contribution, Person, Repository
from portfolio_gen.model.work import Counts, kind_of_piece
from portfolio_gen.views.addresses import repository_ref

AnyEntry = TypeVar("AnyEntry", bound=Entry)
_ALWAYS = ("0000-01-01", "9999-12-31")


class WorkInPeriod(Struct):
    """Figures of one repository, or of the private work with one label."""

    name: str
    repository: Repository | None
    href: str  # The repository's page, if it is public.
    counts: Counts
    coauthored: int
    reviewed: int
    merged: int
    releases: int
    stated: bool
    first: str  # The first and the last month of any of it.
    last: str

    @property
    def size(self) -> int:
        return self.counts.commits + self.coauthored + self.reviewed + self.merged + self.releases


class JobView(Struct):
    job: Job
    work: list[WorkInPeriod]


class CareerView(Struct):
    """Each list has the newest first."""

    experience: list[JobView]
    volunteering: list[JobView]
    education: list[Education]
    projects: list[Achievement]
    talks: list[Achievement]
    publications: list[Achievement]
    awards: list[Achievement]
    certificates: list[Achievement]

    def __bool__(self) -> bool:
        return any(structs.astuple(self))


def career_of(person: Person) -> CareerView:
    record = person.record
    return CareerView(
        experience=[_job(job, record.experience, person) for job in _ordered(record.experience)],
        volunteering=[_job(job, (), person) for job in _ordered(record.volunteering)],
        education=_ordered(record.education),
        projects=_ordered(record.projects),
        talks=_ordered(record.talks),
        publications=_ordered(record.publications),
        awards=_ordered(record.awards),
        certificates=_ordered(record.certificates),
    )


def name_of(own: Contribution) -> str:
    return own.repository.name if own.repository else own.label or ""


def work_in(parts: Sequence[Contribution], days: tuple[str, str] = _ALWAYS) -> WorkInPeriod:
    """From the first to the last of these days."""

    months = {key for own in parts for key in own.months if days[0][:7] <= key <= days[1][:7]}

    def count(dates: Iterable[str]) -> int:
        inside = [day[:7] for day in dates if days[0] <= day <= days[1]]
        months.update(inside)
        return len(inside)

    assists = [commit for own in parts for commit in own.assists]
    return WorkInPeriod(
        name=name_of(parts[0]),
        repository=parts[0].repository,
        href=repository_ref(parts[0].repository).href if parts[0].repository else "",
        counts=Counts.sum(part for own in parts for part in _counts_in(own, days)),
        coauthored=count(commit.date for commit in assists if commit.role == "coauthor"),
        reviewed=count(commit.date for commit in assists if commit.role == "reviewer"),
        merged=count(merge.date for own in parts for merge in own.merges),
        releases=count(release.date for own in parts for release in own.releases),
        stated=any(own.stated for own in parts),
        first=min(months, default=""),
        last=max(months, default=""),
    )


def _ordered(entries: Sequence[AnyEntry]) -> list[AnyEntry]:
    """As written, unless all have dates."""

    def dates(entry: Entry) -> tuple[str, str]:
        single = entry.date if isinstance(entry, Achievement) else None
        last = single or entry.end
        return _last_day(last) if last else _ALWAYS[1] * bool(entry.start), entry.start or ""

    dated = all(dates(entry)[0] for entry in entries)
    return sorted(entries, key=dates, reverse=True) if dated else list(entries)


def _job(job: Job, others: Sequence[Job], person: Person) -> JobView:
    work = []
    for name in dict.fromkeys(map(str.casefold, job.repositories)):
        if parts := [own for own in person.work if name_of(own).casefold() == name]:
            same = [other for other in others if name in map(str.casefold, other.repositories)]
            work.append(work_in(parts, _days_of(job, same)))
    return JobView(job, work)


def _days_of(job: Job, others: Sequence[Job]) -> tuple[str, str]:
    """Where a job ends in the year or month in which the next starts, work counts in the next."""
    first, last = _first_day(job), _last_day(job.end) if job.end else _ALWAYS[1]
    for other in others:
        if job.end and first < (start := _first_day(other)) <= last and start.startswith(job.end):
            last = (date.fromisoformat(start) - timedelta(days=1)).isoformat()
    return first, last


def _first_day(job: Job) -> str:
    return f"{job.start}-01-01"[:10] if job.start else _ALWAYS[0]


def _last_day(when: str) -> str:
    year, month = int(when[:4]), int(when[5:7] or 12)
    after = date(year + month // 12, month % 12 + 1, 1)
    return when if len(when) == 10 else (after - timedelta(days=1)).isoformat()


def _counts_in(own: Contribution, days: tuple[str, str]) -> list[Counts]:
    """Whole months give their figures. A part of a month gives only the commits that it lists."""
    first, last = days
    if days == _ALWAYS:
        return [own.counts]
    whole = {key for key in own.months if first <= f"{key}-01" and _last_day(key) <= last}
    found = [own.months[key].counts for key in whole]
    for piece in own.pieces:
        for commit in piece:
            if first <= commit.date <= last and commit.date[:7] not in whole:
                kind = kind_of_piece(piece) if commit is piece[-1] else None
                lines = commit.added + commit.removed
                found.append(Counts(1, int(kind == "feature"), int(kind == "fix"), lines))
    return found
