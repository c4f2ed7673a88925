"""The dates and figures of a career, in words."""

from portfolio_gen.model.career import Achievement, Education, Entry, Job
from portfolio_gen.text.wording import noun, plural, short_month
from portfolio_gen.views.person.career import WorkInPeriod


def dates(entry: Entry) -> str:
    """Mar 2022 – present"""
    if isinstance(entry, Achievement) and entry.date:
        return _date(entry.date)
    start, end = _date(entry.start), _date(entry.end)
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


def figures(work: WorkInPeriod) -> list[str]:
    """Those that are not zero."""
    counted = (
        (work.counts.commits, "commit", ""),
        (work.counts.features, "feature", ""),
        (work.counts.bugs, "fix", ""),
        (work.coauthored, "co-authored commit", ""),
        (work.reviewed, "commit", " reviewed"),
        (work.merged, "contribution", " merged"),
        (work.releases, "release", ""),
    )
    return [plural(count, word) + after for count, word, after in counted if count]


def labelled(**counts: int) -> list[tuple[str, str]]:
    """The numbers that are not zero, each with its noun."""
    return [(f"{count:,}", noun(count, word)) for word, count in counts.items() if count]


def _date(when: str | None) -> str:
    """A day is shown as its month: nobody reads a career more exactly."""
    return short_month(when[:7]) if when and len(when) > 4 else when or ""
