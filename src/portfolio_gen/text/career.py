"""The dates and figures of a career, in words."""

from collections.abc import Sequence

from portfolio_gen.model.career import Achievement, Education, Entry, Job
from portfolio_gen.text.statements import evidence, years
from portfolio_gen.text.wording import noun, plural, short_month
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.career_work import WorkInPeriod

_FEWEST_FOR_A_SHARE = 20  # commits


def dates(entry: Entry) -> str:
    """Mar 2022 – present"""
    if isinstance(entry, Achievement) and entry.date:
        return date_of(entry.date)
    start, end = date_of(entry.start), date_of(entry.end)
    return f"{start} – {end or 'present'}" if start and start != end else end


def position(job: Job) -> str:
    """Staff engineer, Acme"""
    return ", ".join(filter(None, (job.title, job.organization)))


def degree(education: Education) -> str:
    """MSc in Physics"""
    return " in ".join(filter(None, (education.degree, education.field)))


def studies(education: Education) -> str:
    """The grade and the courses."""
    courses = f"Courses: {', '.join(education.courses)}" * bool(education.courses)
    grade = education.grade
    return " · ".join(
        filter(None, (f"Grade: {grade}" if grade and grade[0].isdigit() else grade, courses))
    )


def detail(statement: Statement) -> str:
    """The little that a CV adds to a statement."""
    if statement.also or statement.own_text or statement.path or statement.kind == "started":
        return ""
    if statement.change:
        return ", ".join(filter(None, (statement.last[:4], statement.change.commits[0].work)))
    if statement.kind in ("created", "leads") and statement.total >= _FEWEST_FOR_A_SHARE:
        return evidence(statement).replace(" · ", ", ")
    return "" if statement.stretch else years(statement)


def figures(work: WorkInPeriod, beside: Sequence[Statement] = ()) -> list[str]:
    """Those that are not zero, and that the statements beside them do not speak of."""
    said = [statement for statement in beside if not statement.own_text]
    counted = (
        (work.counts.commits, "commit", ""),
        (work.counts.features, "feature", ""),
        (work.counts.bugs, "fix", ""),
        (work.coauthored, "co-authored commit", ""),
        (work.reviewed * (not any(s.reviewed for s in said)), "change", " reviewed"),
        (work.merged * (not any(s.merged for s in said)), "contribution", " merged"),
        (work.releases * (not any(s.releases for s in said)), "release", ""),
    )
    return [plural(count, word) + after for count, word, after in counted if count]


def labelled(**counts: int) -> list[tuple[str, str]]:
    """The numbers that are not zero, each with its noun."""
    return [(f"{count:,}", noun(count, word)) for word, count in counts.items() if count]


def date_of(when: str | None) -> str:
    """A day is shown as its month: nobody reads a career more exactly."""
    return short_month(when[:7]) if when and len(when) > 4 else when or ""
