"""What a CV says, as the plain data that its template gets."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from msgspec import structs

from portfolio_gen.model.career import CvVersion, Section
from portfolio_gen.model.merged import Person
from portfolio_gen.render.cv_entries import (
    Data,
    achievement_entry,
    education_entry,
    evidence_of,
    plain_entry,
    repository_entry,
    written_entry,
)
from portfolio_gen.render.markdown import to_tree
from portfolio_gen.text.statements import claim
from portfolio_gen.views.known_for.statement import ALWAYS
from portfolio_gen.views.person.career import JobView
from portfolio_gen.views.person.career_work import WorkInPeriod, name_of, work_in
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.usage import Use

_WORTH_NAMING = 10  # contributions to a repository; fewer for someone who has few in all
_LEAST_SHARE = 3  # percent of the lines, for a language that the owner did not name


class Amount(NamedTuple):
    """How much of what comes from git is shown. The owner's words are always shown."""

    repositories: int
    statements: int  # for each repository
    skills: int
    spacing: Literal["wide", "normal", "compact"] = "normal"

    @property
    def at_a_job(self) -> int:
        """There the owner's words should outweigh them."""
        return min(self.statements, 3)


class CvContent:
    def __init__(self, person: Person, view: PersonView, version: CvVersion) -> None:
        self.person, self.version = person, version
        self.view, self.career = view, view.career
        self.left_out = {name.casefold() for name in version.leave_out}

    def sections(self, amount: Amount) -> list[Data]:
        found: Iterator[Data] = (
            {"key": key, "body": [], "entries": [], "rows": []} | self._section(key, amount)
            for key in self._order()
        )
        return [part for part in found if part["body"] or part["entries"] or part["rows"]]

    def _order(self) -> Sequence[Section]:
        usual = list(get_args(Section))
        if not self.career.experience:  # A graduate's degree comes first.
            usual.insert(1, usual.pop(usual.index("education")))
        return [*dict.fromkeys(self.version.sections)] or usual

    def _shows(self, *names: str | None) -> bool:
        return not any(name and name.casefold() in self.left_out for name in names)

    def _section(self, key: Section, amount: Amount) -> Data:
        match key:
            case "summary":
                return {"body": to_tree(self.version.summary or self.person.record.summary)}
            case "skills":
                return {"rows": self._skills(amount)}
            case "experience" | "volunteering":
                entries = [self._job(job, amount) for job in self._jobs(key)]
            case "open_source":
                entries = self._open_source(amount)
            case "highlights":
                entries = list(self._highlights())
            case "education":
                entries = [*map(education_entry, self.career.education)]
            case _:
                entries = [*map(achievement_entry, getattr(self.career, key))]
        return {"entries": [e for e in entries if self._shows(e["title"], e["subtitle"])]}

    def _jobs(self, key: str) -> list[JobView]:
        jobs: list[JobView] = getattr(self.career, key) if key in self._order() else []
        return [view for view in jobs if self._shows(view.job.title, view.job.organization)]

    def _job(self, view: JobView, amount: Amount) -> Data:
        job = view.job
        evidence = [
            evidence_of(self._without_highlights(work), amount.at_a_job)
            for work in view.work
            if self._shows(work.name)
        ]
        return written_entry(job, job.title, job.organization) | {"evidence": evidence}

    def _without_highlights(self, work: WorkInPeriod) -> WorkInPeriod:
        """What the owner has described need not be named again."""
        highlights = self.person.highlights if "highlights" in self._order() else []
        cited = {commit.sha for _, commits in highlights for _, commit in commits}
        rest = [
            s
            for s in work.known_for
            if s.own_text or not (s.change and any(c.sha in cited for c in s.change.commits))
        ]
        return structs.replace(work, known_for=rest)

    def _highlights(self) -> Iterator[Data]:
        for highlight, commits in self.person.highlights:
            if self._shows(highlight.repository):
                years = sorted({commit.date[:4] for _, commit in commits})
                yield plain_entry(highlight.title, highlight.repository, highlight.url) | {
                    "dates": " – ".join(dict.fromkeys(years[:1] + years[-1:])),
                    "body": to_tree(highlight.summary),
                }

    def _open_source(self, amount: Amount) -> list[Data]:
        """The public work that no single job already shows whole."""
        jobs = [*self._jobs("experience"), *self._jobs("volunteering")]
        under_jobs = [self._without_highlights(work) for job in jobs for work in job.work]
        said = {claim(s, where=True) for w in under_jobs for s in w.strongest(amount.at_a_job)}
        least = max(1, min(_WORTH_NAMING, self.view.totals.contributions / 20))
        entries: list[Data] = []
        for whole in self._public_work:
            rest = whole.size - max((w.size for w in under_jobs if w.name == whole.name), default=0)
            fresh = [s for s in whole.known_for if claim(s, where=True) not in said]
            work = self._without_highlights(structs.replace(whole, known_for=fresh))
            if work.strongest(0) or (rest >= least and len(entries) < amount.repositories):
                entries.append(repository_entry(work, amount.statements))
        return entries

    @cached_property
    def _public_work(self) -> list[WorkInPeriod]:
        shown = (own for own in self.person.work if own.repository and self._shows(name_of(own)))
        work = (work_in([own], ALWAYS, self.person.record.known_for) for own in shown)
        return sorted(work, key=lambda each: -each.size)

    def _skills(self, amount: Amount) -> list[Data]:
        record = self.person.record

        def chosen(stated: Sequence[str], used: Sequence[Use]) -> list[str]:
            known = {name.casefold() for name in (*record.languages, *record.skills)}
            more = [use.name for use in used if use.name.casefold() not in known]
            return [*stated, *[name for name in more if self._shows(name)][: amount.skills]]

        languages = [use for use in self.view.languages if not 0 < use.share < _LEAST_SHARE]
        rows = {
            "languages": chosen(record.languages, languages),
            "skills": chosen(record.skills, self.view.skills),
            "roles": record.roles,
            "spoken_languages": record.spoken_languages,
            "interests": record.interests,
        }
        shown = {key: [name for name in names if self._shows(name)] for key, names in rows.items()}
        return [{"key": key, "items": names} for key, names in shown.items() if names]
