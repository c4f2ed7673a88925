"""Adds a person's own record to their imported work. What they wrote wins."""

from bisect import bisect_left
from functools import reduce
from itertools import pairwise
from operator import attrgetter, getitem
from typing import Any

from portfolio_gen.model.contribution import Commit, MonthRecord, Totals
from portfolio_gen.model.errors import FieldPath, Problem
from portfolio_gen.model.merged import Contribution, Month
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.work import Counts
from portfolio_gen.records.files.reading import UNKNOWN_MONTH
from portfolio_gen.records.merging.collecting import Work, apply_pull_requests, path_of

_sha = attrgetter("sha")
Stated = dict[str, tuple[Totals, FieldPath]]  # By month; "" is the whole repository.


class Handwritten:
    def __init__(self, work: Work, file: str, problems: list[Problem]) -> None:
        self._work, self.file, self._problems = work, file, problems
        self._imported = {path: sorted(own.commits, key=_sha) for path, own in work.by_path.items()}
        self._typed: Any = None
        self._listed: dict[str, list[tuple[FieldPath, Commit]]] = {}
        self._corrections: dict[str, dict[str, Any]] = {}  # By key, so that all copies get them.
        self.stated: dict[str, Stated] = {}  # For each repository that the record names.

    def add(self, record: PersonRecord, typed: Any) -> None:
        """`typed` is the raw YAML, which tells which fields a correction gives."""
        self._typed = typed
        for number, contribution in enumerate(record.contributions):
            own = self._work.open(contribution)
            self.stated.setdefault(path_of(own), {})
            at: FieldPath = ("contributions", number)
            authored = sum(
                self._add_month(own, month, (*at, "months", index))
                for index, month in enumerate(contribution.months)
            )
            apply_pull_requests(contribution.pull_requests, own.commits)
            if contribution.totals:
                self._state(own, "", contribution.totals, at, authored)
        for listed in self._listed.values():
            self._refuse_repeats(listed)
        for commits in self._imported.values() if self._corrections else ():
            self._apply_corrections(commits)

    def report(self, at: FieldPath, message: str, *, warning: bool = False) -> None:
        self._problems.append(Problem(self.file, at, message, warning))

    def _add_month(self, own: Contribution, month: MonthRecord, at: FieldPath) -> int:
        """Returns how many authored commits the month lists, corrections aside."""
        key, authored = month.month, 0
        imported = bool(own.repository and own.repository.tally)
        private = bool(own.repository and own.repository.visibility != "public")
        if month.summary:
            known = own.months.setdefault(key, Month(Counts(), month.summary))
            if known.summary != month.summary:
                self.report((*at, "summary"), f"{key} already has a summary here; keep one")
        listed = self._listed.setdefault(path_of(own), [])
        for index, commit in enumerate(month.commits):
            date, where = commit.date, (*at, "commits", index)
            listed.append((where, commit))
            if date and not date.startswith(key) and key != UNKNOWN_MONTH:
                message = f"{date} is outside {key}; fix the date, or move the commit to its month"
                self.report((*where, "date"), message)
            if imported and self._read_correction(own, commit, where):
                continue
            authored += commit.role == "author"
            if date and commit.title:
                own.commits.append(commit)
            elif private and not (imported or date or commit.title):
                message = "this repository is private, so it has no commit to correct; remove this"
                self.report((*where, "sha"), message, warning=True)
            elif not imported:
                self._report_incomplete(path_of(own), commit, where)
        if month.totals:
            self._state(own, key, month.totals, at, authored)
        return authored

    def _report_incomplete(self, path: str, commit: Commit, at: FieldPath) -> None:
        """It may be a correction under a misspelt repository."""
        holders = [each for each in self._imported if self._matching(each, commit.sha)]
        advice = f"; did you mean {holders[0]}?" if holders else suggestion(path, self._imported)
        if advice:
            self.report(
                (*at[:2], "repository"), f"{path} has no imported commit to correct{advice}"
            )
            return
        for field in ("date", "title"):
            if not getattr(commit, field):
                self.report((*at, field), "this field is required; add it")

    def _refuse_repeats(self, listed: list[tuple[FieldPath, Commit]]) -> None:
        shas = sorted([commit.sha for _, commit in listed])
        repeats = {second: first for first, second in pairwise(shas) if second.startswith(first)}
        met = set()
        for at, commit in listed if repeats else ():
            if (sha := repeats.get(commit.sha, commit.sha)) in met:
                self.report((*at, "sha"), "this commit is listed twice; keep one")
            met.add(sha)

    def _matching(self, path: str, sha: str) -> list[Commit]:
        commits = self._imported.get(path, [])
        start = bisect_left(commits, sha, key=_sha)
        return [commit for commit in commits[start : start + 2] if commit.sha.startswith(sha)]

    def _read_correction(self, own: Contribution, commit: Commit, at: FieldPath) -> bool:
        if not (found := self._matching(path_of(own), commit.sha)):
            message = f"none of this person's imported commits in {path_of(own)} has this sha"
            self.report((*at, "sha"), f"{message}; check it, or import again", warning=True)
        elif found[0].sha != found[-1].sha:
            self.report((*at, "sha"), "two imported commits start like this; give more digits")
        else:
            fields = reduce(getitem, at, self._typed).keys() - {"sha", "key"}
            fields |= {"components"} if "areas" in fields else set()
            change = {
                name: getattr(commit, name) for name in fields & commit.__dataclass_fields__.keys()
            }
            # What import derived from a corrected field no longer holds.
            if "kind" in fields:
                change = {"why": None, "work_kind": None} | change
            if fields & {"title", "work_title"}:
                change.setdefault("note", None)
            if fields & {"languages", "added", "removed"}:
                change.setdefault("language_lines", None)
            self._corrections[found[0].key or found[0].sha] = change
        return bool(found)

    def _apply_corrections(self, commits: list[Commit]) -> None:
        """What a correction says of a piece of work goes to all of that piece."""
        changes = [self._corrections.get(commit.key or commit.sha, {}) for commit in commits]
        whole: dict[str | None, dict[str, Any]] = {}
        for commit, change in zip(commits, changes, strict=True):
            if work := change.get("work", commit.work):
                shared = change.keys() & {"work_title", "work_kind", "helped", "note"}
                whole.setdefault(work, {}).update({name: change[name] for name in shared})
        for commit, change in zip(commits, changes, strict=True):
            for name, value in (whole.get(commit.work, {}) | change).items():
                setattr(commit, name, value)

    def _state(
        self, own: Contribution, key: str, totals: Totals, at: FieldPath, listed: int
    ) -> None:
        at = (*at, "totals")
        if (
            self.stated[path_of(own)].setdefault(key, (totals, at))[1] != at
            and key != UNKNOWN_MONTH
        ):
            self.report(at, "these totals are stated twice; keep one")
        if totals.commits is not None and totals.commits < listed:
            message = f"{totals.commits} is fewer than the {listed} listed; raise it, or remove it"
            self.report((*at, "commits"), message)
