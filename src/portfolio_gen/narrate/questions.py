"""What is put to a model, and how its reply becomes the fields of a record."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from portfolio_gen.model.narration import Rating, Statement
from portfolio_gen.model.rubric import RUBRIC
from portfolio_gen.narrate import checks, prompts, replies
from portfolio_gen.narrate.checks import Refused
from portfolio_gen.narrate.material import ShownCommit

_LONGEST_NAME = 60
_MOST_WORDS_IN_A_SKILL = 4
_SHORTEST_DIFF = 500
_CUT = "\n[The rest of the diff is left out.]"


class SummaryQuestion(NamedTuple):
    job: str
    lists: tuple[str, ...]
    commits: tuple[ShownCommit, ...]  # The most important first.

    @property
    def instructions(self) -> str:
        return prompts.summary_instructions(self.job, self.lists)

    @property
    def material(self) -> str:
        """As JSON, so that no title can pass for another commit or for the end of the data."""
        rows = ({"id": id, **each.row} for id, each in self._by_id.items())
        return "\n".join(json.dumps(row, ensure_ascii=False) for row in rows)

    @property
    def schema(self) -> replies.Schema:
        return replies.summary_schema(self.lists, list(self._by_id))

    def halved(self) -> "SummaryQuestion | None":
        half = self.commits[: len(self.commits) // 2]
        return self._replace(commits=half) if half else None

    def accept(self, reply: str) -> dict[str, object]:
        summary = replies.parse(reply, replies.Summary)
        if "statements" in self.lists and not summary.statements:
            raise Refused("it has no statement")
        fields: dict[str, object] = {}
        for name in self.lists:
            kept = {s.text.lower(): s for s in self._checked(name, getattr(summary, name))}
            fields[name] = tuple(kept.values())[: prompts.LISTS[name][1]]
        return fields

    @property
    def _by_id(self) -> dict[str, ShownCommit]:
        return {f"c{number}": commit for number, commit in enumerate(self.commits, 1)}

    def _checked(self, name: str, claims: list[replies.Claim]) -> Iterator[Statement]:
        by_id = self._by_id
        for claim in claims:
            if not claim.commits:
                raise Refused("a text cites no commit")
            if not by_id.keys() >= set(claim.commits):
                raise Refused("a text cites a commit that is not in the data")
            cited = [by_id[id] for id in dict.fromkeys(claim.commits)]
            evidence = "\n".join(commit.evidence for commit in cited)
            shas, text = tuple(commit.sha for commit in cited), claim.text
            if name == "statements":
                checks.check_statement(text, evidence)
                yield Statement(text=_sentence(text), commits=shas)
                continue
            checks.check_text(text, evidence)
            # Names are extras: a poor one is left out, and costs no second request.
            text = text.rstrip(". ")
            fits = _is_skill(text, cited) if name == "skills" else len(cited) > 1
            if fits and 0 < len(text) <= _LONGEST_NAME and checks.is_about(text, evidence):
                yield Statement(text=text, commits=shas)


class GradesQuestion(NamedTuple):
    title: str
    diff: str
    limit: int = 8_000  # characters

    @property
    def instructions(self) -> str:
        return prompts.grades_instructions()

    @property
    def material(self) -> str:
        cut = _CUT if len(self.diff) > self.limit else ""
        title = json.dumps(self.title, ensure_ascii=False)
        return f"Title: {title}\n\n{self.diff[: self.limit]}{cut}"

    @property
    def schema(self) -> replies.Schema:
        return replies.grades_schema()

    def halved(self) -> "GradesQuestion | None":
        half = min(len(self.diff), self.limit) // 2
        return self._replace(limit=half) if half >= _SHORTEST_DIFF else None

    def accept(self, reply: str) -> dict[str, object]:
        fields: dict[str, object] = {}
        for name, given in replies.parse(reply, replies.Grades):
            if given is None:
                continue
            reason = _sentence(given.reason)
            if any(reason in words for words in RUBRIC.values()):
                raise Refused("a reason copies the rubric")
            checks.check_reason(reason, f"{self.title}\n{self.diff[: self.limit]}")
            fields[name] = Rating(grade=given.grade, reason=reason)
        return fields


Question = SummaryQuestion | GradesQuestion


def _is_skill(text: str, cited: list[ShownCommit]) -> bool:
    """Small models give a commit's title, or a sentence, for one."""
    copied = any(text.lower() == commit.title.lower() for commit in cited)
    return not copied and len(text.split()) <= _MOST_WORDS_IN_A_SKILL


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "." * (text[-1] not in ".!?")
