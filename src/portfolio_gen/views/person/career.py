"""A career in the order that it is read, each job with the work of its own dates."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import TypeVar

from msgspec import Struct, structs

from portfolio_gen.model.career import Achievement, Education, Entry, Job
from portfolio_gen.model.merged import Person
from portfolio_gen.views.known_for.statement import ALWAYS, Days
from portfolio_gen.views.person.career_work import WorkInPeriod, last_day, name_of, work_in

AnyEntry = TypeVar("AnyEntry", bound=Entry)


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


def _ordered(entries: Sequence[AnyEntry]) -> list[AnyEntry]:
    """As written, unless all have dates."""

    def dates(entry: Entry) -> tuple[str, str]:
        single = entry.date if isinstance(entry, Achievement) else None
        last = single or entry.end
        return last_day(last) if last else ALWAYS[1] * bool(entry.start), entry.start or ""

    dated = len(entries) > 1 and all(dates(entry)[0] for entry in entries)
    return sorted(entries, key=dates, reverse=True) if dated else list(entries)


def _job(job: Job, others: Sequence[Job], person: Person) -> JobView:
    work = []
    for name in dict.fromkeys(map(str.casefold, job.repositories)):
        if parts := [own for own in person.work if name_of(own).casefold() == name]:
            same = [other for other in others if name in map(str.casefold, other.repositories)]
            work.append(work_in(parts, _days_of(job, same), person.record.known_for))
    return JobView(job, work)


def _days_of(job: Job, others: Sequence[Job]) -> Days:
    """Where a job ends in the year or month in which the next starts, work counts in the next."""
    first, last = _first_day(job), last_day(job.end) if job.end else ALWAYS[1]
    for other in others:
        if job.end and first < (start := _first_day(other)) <= last and start.startswith(job.end):
            last = (date.fromisoformat(start) - timedelta(days=1)).isoformat()
    return first, last


def _first_day(job: Job) -> str:
    return f"{job.start}-01-01"[:10] if job.start else ALWAYS[0]
