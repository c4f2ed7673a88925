"""One task for each text that the records call for."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import digest
from portfolio_gen.model.narration import CommitGrades, ModelSummary, ModelText, MonthSummary
from portfolio_gen.model.rubric import RUBRIC
from portfolio_gen.model.strings import clip
from portfolio_gen.narrate import prompts
from portfolio_gen.narrate.anonymity import Anonymizer
from portfolio_gen.narrate.questions import GradesQuestion, Question, ShownCommit, SummaryQuestion
from portfolio_gen.narrate.selection import Authored, most_important, showable
from portfolio_gen.narrate.store import StoredFile

_REQUEST_NUMBER = re.compile(r" ?(\(#\d+\)|#\d+)")  # It would pass for a figure.
_LONGEST_TITLE = 160
_LONGEST_TOPIC = 30
_MOST_TOPICS = 5


class Scope(NamedTuple):
    developers: Sequence[str] = ()
    since: str | None = None
    until: str | None = None

    def has(self, month: str) -> bool:
        return (self.since or month) <= month <= (self.until or month)


class Task(NamedTuple):
    label: str  # For the user. It is never sent.
    file: StoredFile
    blank: ModelText  # The entry, as yet without text.
    question: Question


class Tasks(NamedTuple):
    model: str
    scope: Scope
    anonymizer: Anonymizer

    def summaries(self, people: Sequence[Person]) -> Iterator[Task]:
        """A text about the whole would need commits from outside a limited scope."""
        all_time = not (self.scope.since or self.scope.until)
        for person in people:
            yield from self._months(person)
            if all_time:
                yield from self._developer(person)
        if all_time and not self.scope.developers:
            yield from self._repositories(people)

    def gradable(self, people: Sequence[Person]) -> Iterator[Authored]:
        """The commits that have a dimension which nobody has scored."""
        for person in people:
            for each in (each for own in person.work for each in showable(person, own)):
                stated = person.record.quality, each.commit.quality
                unscored = (all(getattr(q, name, None) is None for q in stated) for name in RUBRIC)
                if self.scope.has(each.commit.date[:7]) and any(unscored):
                    yield each

    def blank_grades(self, each: Authored) -> CommitGrades:
        """The sha stands for the diff, so stored grades need no clone."""
        where = {"repository": each.repository.name, "sha": each.commit.sha}
        return CommitGrades(**self._heading([each], prompts.grades_instructions(), **where))

    def grades(self, each: Authored, diff: str) -> Task:
        question = GradesQuestion(self._title(each), self.anonymizer.text(diff, each.author))
        label = f"{each.author}, {each.repository.name}, commit {each.commit.sha[:7]}"
        return Task(label, StoredFile("developers", each.author), self.blank_grades(each), question)

    def _months(self, person: Person) -> Iterator[Task]:
        for own in person.work:
            months: dict[str, list[Authored]] = {}
            for each in showable(person, own):
                months.setdefault(each.commit.date[:7], []).append(each)
            for month, commits in sorted(months.items()):
                period, name = own.months.get(month), commits[0].repository.name
                if period and not period.summary and self.scope.has(month):
                    lists = ("statements", "pieces") if len(commits) > 2 else ("statements",)
                    where = {"repository": name, "month": month, "commits": period.counts.commits}
                    question, fields = self._summary(prompts.MONTH, lists, commits, **where)
                    label, file = (
                        f"{person.id}, {name}, {month}",
                        StoredFile("developers", person.id),
                    )
                    yield Task(label, file, MonthSummary(**fields), question)

    def _developer(self, person: Person) -> Iterator[Task]:
        by_hand = {"statements": person.record.summary, "skills": person.record.skills}
        lists = tuple(name for name, text in by_hand.items() if not text)
        commits = [each for own in person.work for each in showable(person, own)]
        if lists and commits:
            question, fields = self._summary(prompts.DEVELOPER, lists, commits)
            yield Task(
                person.id, StoredFile("developers", person.id), ModelSummary(**fields), question
            )

    def _repositories(self, people: Sequence[Person]) -> Iterator[Task]:
        found: dict[str, list[Authored]] = {}
        for each in (each for p in people for own in p.work for each in showable(p, own)):
            if not each.repository.description:
                found.setdefault(each.repository.path, []).append(each)
        for path, commits in sorted(found.items()):
            question, fields = self._summary(prompts.REPOSITORY, ("statements",), commits)
            yield Task(path, StoredFile("repositories", path), ModelSummary(**fields), question)

    def _summary(
        self, job: str, lists: tuple[str, ...], commits: list[Authored], /, **where: object
    ) -> tuple[SummaryQuestion, dict[str, Any]]:
        shown = most_important(commits)
        question = SummaryQuestion(job, lists, tuple(map(self._shown, shown)))
        return question, self._heading(shown, question.instructions + question.material, **where)

    def _heading(self, shown: list[Authored], sent: str, **where: object) -> dict[str, Any]:
        basis = tuple(each.stamp for each in shown)
        request = digest(ascii((self.model, sent, basis, where)))
        return {"model": self.model, "request": request, "basis": basis, **where}

    def _shown(self, each: Authored) -> ShownCommit:
        commit = each.commit
        labels = [*commit.languages[:2], *commit.skills[:2], *commit.areas][:_MOST_TOPICS]
        topics = (clip(self.anonymizer.text(t, each.author), _LONGEST_TOPIC) for t in labels)
        return ShownCommit(commit.sha, commit.kind, self._title(each), tuple(topics))

    def _title(self, each: Authored) -> str:
        title = self.anonymizer.title(_REQUEST_NUMBER.sub("", each.commit.title), each.author)
        return clip(title, _LONGEST_TITLE)
