"""What a model is shown of a commit. All of it passes the anonymizer here."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from portfolio_gen.model.strings import clip
from portfolio_gen.narrate import bodies
from portfolio_gen.narrate.anonymity import Anonymizer
from portfolio_gen.narrate.selection import Authored

_REQUEST_NUMBER = re.compile(r" ?(\(#\d+\)|(?<!\w)#\d+\b)")  # It would pass for a figure.
_NUMBER_IN_PATH = re.compile(r"(?<![^\W_])\d+(?![^\W_])")
_LONGEST_TITLE = 160
_LONGEST_TOPIC = 30
_MOST_TOPICS = 5
_LONGEST_BODY = 400
_LONGEST_PATH = 70
_MOST_PATHS = 4
MOST_DETAILED = 12  # Commits of one request. More would not fit a local model's usual context.


class Details(NamedTuple):
    """Of a commit, as a clone has them."""

    body: str
    paths: list[str]  # Of the files whose lines count: code first, then the most changed.


class ShownCommit(NamedTuple):
    sha: str  # It is not sent, because it leads to the author.
    kind: str
    title: str
    topics: tuple[str, ...]
    changelog: str = ""
    known_for: tuple[str, ...] = ()
    body: str = ""
    paths: tuple[str, ...] = ()

    @property
    def row(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value and name != "sha"}

    @property
    def evidence(self) -> str:
        """The words that a text may use. A folder called 15_gemm does not bear out "15"."""
        names = (
            _NUMBER_IN_PATH.sub("", name) for name in (*self.topics, *self.known_for, *self.paths)
        )
        return "\n".join((self.title, self.changelog, self.body, *names))


class Material(NamedTuple):
    anonymizer: Anonymizer

    def commit(self, each: Authored) -> ShownCommit:
        """From the records alone."""
        commit = each.commit
        labels = [*commit.languages[:2], *commit.skills[:2], *commit.components][:_MOST_TOPICS]
        topics = (clip(self.anonymizer.text(t, each.author), _LONGEST_TOPIC) for t in labels)
        note = self._prose(commit.note or "", each.author, _LONGEST_TITLE)
        facts = tuple(self.anonymizer.text(fact, each.author) for fact in each.facts)
        return ShownCommit(commit.sha, commit.kind, self.title(each), tuple(topics), note, facts)

    def detailed(
        self, commits: Sequence[Authored], details: Mapping[str, Details]
    ) -> tuple[ShownCommit, ...]:
        shown = list(map(self.commit, commits))
        for at, each in enumerate(commits[:MOST_DETAILED]):
            if found := details.get(each.stamp):
                body = self._prose(found.body, each.author, _LONGEST_BODY)
                paths = (self._path(path, each.author) for path in found.paths[:_MOST_PATHS])
                shown[at] = shown[at]._replace(body=body, paths=tuple(paths))
        return tuple(shown)

    def title(self, each: Authored) -> str:
        title = self.anonymizer.title(_REQUEST_NUMBER.sub("", each.commit.title), each.author)
        return clip(title, _LONGEST_TITLE)

    def diff(self, each: Authored, diff: str) -> str:
        return self.anonymizer.text(diff, each.author)

    def _path(self, path: str, author: str) -> str:
        path = self.anonymizer.text(path, author)
        return path if len(path) <= _LONGEST_PATH else f"…{path[-_LONGEST_PATH:]}"

    def _prose(self, text: str, author: str, length: int) -> str:
        explanation = _REQUEST_NUMBER.sub("", bodies.explanation(text))
        return text and clip(
            self.anonymizer.prose(explanation, author, bodies.people_in(text)), length
        )
