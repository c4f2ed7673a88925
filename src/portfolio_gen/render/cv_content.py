"""What a CV says, as the plain data that its template gets."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, get_args

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.career import Achievement, CvVersion, Education, Entry, Section
from portfolio_gen.model.merged import Contribution, Person, Repository
from portfolio_gen.render.markdown import to_tree
from portfolio_gen.render.markdown_tree import Node
from portfolio_gen.text import career as words
from portfolio_gen.text.wording import span
from portfolio_gen.views.person.career import JobView, WorkInPeriod, name_of, work_in
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.usage import Use

Data = dict[str, Any]
Tree = list[Node | str]
_WORTH_NAMING = 10  # contributions to a repository; fewer for someone who has few in all
_LEAST_SHARE = 3  # percent of the lines, for a language that the owner did not name


class Amount(NamedTuple):
    """How much of what comes from git is shown. The owner's words are always shown."""

    repositories: int
    statements: int  # for each job or repository
    skills: int
    compact: bool = False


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
                entries = [*map(_education, self.career.education)]
            case _:
                entries = [*map(_achievement, getattr(self.career, key))]
        return {"entries": [e for e in entries if self._shows(e["title"], e["subtitle"])]}

    def _jobs(self, key: str) -> list[JobView]:
        jobs: list[JobView] = getattr(self.career, key) if key in self._order() else []
        return [view for view in jobs if self._shows(view.job.title, view.job.organization)]

    def _job(self, view: JobView, amount: Amount) -> Data:
        job = view.job
        evidence = [_evidence(work) for work in view.work if self._shows(work.name)]
        return _written(job, job.title, job.organization) | {"evidence": evidence}

    def _highlights(self) -> Iterator[Data]:
        for highlight, commits in self.person.highlights:
            if self._shows(highlight.repository):
                years = sorted({commit.date[:4] for _, commit in commits})
                yield _entry(highlight.title, highlight.repository, highlight.url) | {
                    "dates": " – ".join(dict.fromkeys(years[:1] + years[-1:])),
                    "body": to_tree(highlight.summary),
                }

    def _open_source(self, amount: Amount) -> list[Data]:
        """The public work that the jobs do not already show whole."""
        under_jobs = [
            w for key in ("experience", "volunteering") for j in self._jobs(key) for w in j.work
        ]
        everything = sum(work_in([own]).size for own in self.person.work)
        found: list[tuple[WorkInPeriod, Contribution]] = []
        for own in self.person.work:
            if own.repository and self._shows(name_of(own)):
                whole = work_in([own])
                rest = whole.size - sum(w.size for w in under_jobs if w.name == whole.name)
                if rest >= min(_WORTH_NAMING, everything / 20) and rest:
                    found.append((whole, own))
        found.sort(key=lambda pair: -pair[0].size)
        return [self._repository(*pair, amount) for pair in found[: amount.repositories]]

    def _repository(self, work: WorkInPeriod, own: Contribution, amount: Amount) -> Data:
        return _entry(work.name, None, _url(own.repository)) | {
            "dates": span(work.first, work.last),
            "evidence": [_evidence(work) | {"name": None}],
        }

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


def _entry(title: str | None, subtitle: str | None, url: str | None) -> Data:
    heading = {"title": title or subtitle, "subtitle": title and subtitle, "url": url}
    return heading | {"location": None, "dates": "", "body": [], "evidence": []}


def _written(entry: Entry, title: str | None, subtitle: str | None, *notes: str) -> Data:
    """The notes are plain text."""
    body: Tree = [*to_tree(entry.summary), *_list([to_tree(point) for point in entry.highlights])]
    body += [_node("p", [note]) for note in notes if note]
    details = {"location": entry.location, "dates": words.dates(entry), "body": body}
    return _entry(title, subtitle, entry.url) | details


def _education(entry: Education) -> Data:
    return _written(entry, words.degree(entry) or None, entry.institution, words.studies(entry))


def _achievement(entry: Achievement) -> Data:
    evidence = [{"name": None, "url": None, "figures": entry.skills}] if entry.skills else []
    return _written(entry, entry.title, entry.venue) | {"evidence": evidence}


def _evidence(work: WorkInPeriod) -> Data:
    return {"name": work.name, "url": _url(work.repository), "figures": words.figures(work)}


def _list(items: Sequence[Tree]) -> Tree:
    return [_node("ul", [_node("li", item) for item in items])] if items else []


def _node(tag: str, children: Tree) -> Node:
    return Node(tag=tag, attributes={}, children=children)


def _url(repository: Repository | None) -> str | None:
    return (remote_of(repository.url, repository.forge).url or None) if repository else None
