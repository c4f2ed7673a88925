"""Makes a question and an empty entry of each text that is called for."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from portfolio_gen.model.names import digest
from portfolio_gen.model.narration import CommitGrades, ModelSummary, ModelText, MonthSummary
from portfolio_gen.narrate import prompts
from portfolio_gen.narrate.material import Details, Material
from portfolio_gen.narrate.questions import GradesQuestion, Question, SummaryQuestion
from portfolio_gen.narrate.selection import Authored
from portfolio_gen.narrate.store import StoredFile
from portfolio_gen.narrate.subjects import Summary


class Task(NamedTuple):
    label: str  # For the user. It is never sent.
    file: StoredFile
    blank: ModelText  # The entry, as yet without text.
    question: Question


class Tasks(NamedTuple):
    """A request's digest comes from the records alone. A sha stands for its commit's body, paths
    and diff, so a stored text is not asked for again when a clone comes or goes."""

    model: str
    material: Material

    def blank_summary(self, summary: Summary) -> ModelText:
        shown = tuple(map(self.material.commit, summary.commits))
        question = SummaryQuestion(summary.job, summary.lists, shown)
        sent = question.instructions + question.material
        basis = (*(each.stamp for each in summary.commits), *summary.edits)
        fields = self._common(basis, sent, summary.month or {})
        return MonthSummary(**fields) if summary.month else ModelSummary(**fields)

    def blank_grades(self, each: Authored) -> CommitGrades:
        where = {"repository": each.repository.name, "sha": each.commit.sha}
        return CommitGrades(**self._common((each.stamp,), prompts.grades_instructions(), where))

    def summary(self, summary: Summary, blank: ModelText, details: Mapping[str, Details]) -> Task:
        shown = self.material.detailed(summary.commits, details)
        question = SummaryQuestion(summary.job, summary.lists, shown)
        return Task(summary.label, summary.file, blank, question)

    def grades(self, each: Authored, diff: str) -> Task:
        question = GradesQuestion(self.material.title(each), self.material.diff(each, diff))
        label = f"{each.author}, {each.repository.name}, commit {each.commit.sha[:7]}"
        return Task(label, StoredFile("developers", each.author), self.blank_grades(each), question)

    def _common(self, basis: tuple[str, ...], sent: str, where: dict[str, Any]) -> dict[str, Any]:
        request = digest(ascii((self.model, sent, basis, where)))
        return {"model": self.model, "request": request, "basis": basis, **where}
