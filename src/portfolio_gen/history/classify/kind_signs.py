"""The points that a commit's title, body and size give to each kind."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from portfolio_gen.history.classify import kind_table
from portfolio_gen.history.classify.foreign_words import foreign_words
from portfolio_gen.history.classify.paths import Purpose
from portfolio_gen.history.classify.words import Phrases, inflections, listed, names, words
from portfolio_gen.model.fields import Kind

_LONGEST_BODY = 600
_EXCEPTION = re.compile(r"\b[A-Z][a-z][A-Za-z]{1,40}(Exception|Error)\b")
_JOINING_WORDS = names("and with also plus including")


class Sign(NamedTuple):
    points: int
    kind: Kind
    reason: str


class _Vocabulary:
    def __init__(self, table: kind_table.Table, place: str) -> None:
        self._table, self._place = table, place

    @cached_property
    def _lookup(self) -> tuple[dict[str, str], Phrases[tuple[int, Kind]]]:
        entries = {
            phrase: (points, kind)
            for kind, levels in self._table.items()
            for points, phrases in levels.items()
            for phrase in listed(phrases)
        }
        known = sorted({word for phrase in entries for word in phrase.split()})
        plain = {form: word for word in known for form in inflections(word)}
        return plain | {word: word for word in known}, Phrases(entries)

    def find(self, said: Sequence[str]) -> Iterator[tuple[int, Sign]]:
        """Each entry once, with its position. The reason quotes it as it was written."""
        plain, phrases = self._lookup
        seen = set()
        for at, phrase, (points, kind) in phrases.find([plain.get(word, "") for word in said]):
            if phrase not in seen:
                seen.add(phrase)
                written = " ".join(said[at : at + 1 + phrase.count(" ")])
                yield at, Sign(points, kind, f'"{written}" in the {self._place}')


_FIRST_WORD = _Vocabulary(kind_table.FIRST_WORD, "title")
_IN_TITLE = _Vocabulary(kind_table.IN_TITLE, "title")
_IN_BODY = _Vocabulary(kind_table.IN_BODY, "message")


def in_title(subject: str) -> Iterator[Sign]:
    said = words(subject)
    yield from (sign for at, sign in _FIRST_WORD.find(said[:3]) if at == 0)
    # In "Add a parser and fix a typo", the main thing comes first.
    aside = next((at for at, word in enumerate(said) if word in _JOINING_WORDS), len(said))
    for at, sign in _IN_TITLE.find(said):
        yield sign if at < aside else sign._replace(points=(sign.points + 1) // 2)
    for points, kind, word in foreign_words(subject):
        yield Sign(points, kind, f'"{word}" in the title')
    if _EXCEPTION.search(subject):
        yield Sign(3, "fix", "an exception in the title")


def in_body(body: str) -> Iterator[Sign]:
    """One sign for each kind at most, or long messages would outvote their titles."""
    strongest: dict[Kind, Sign] = {}
    for _, sign in _IN_BODY.find(words(body[:_LONGEST_BODY])):
        if sign.points > strongest.setdefault(sign.kind, sign).points:
            strongest[sign.kind] = sign
    yield from strongest.values()


def in_change(purposes: Sequence[Purpose], added: int, removed: int) -> Iterator[Sign]:
    sources, tests = purposes.count("code"), purposes.count("test")
    if not sources:
        return
    focused = sources <= 2
    # A fix often brings a test that is far longer than itself.
    narrow = tests > 0 and focused and removed <= added < 120
    if added >= 120 and added >= 8 * removed:
        yield Sign(3, "feature", "mostly new code")
    elif added >= 20 and added >= 2 * removed and not (narrow and sources == 1):
        yield Sign(2, "feature", "mostly new code")
    if "docs" in purposes and added >= 10 and added >= 2 * removed:
        yield Sign(2, "feature", "new code with documentation")
    if narrow:
        yield Sign(2, "fix", "a narrow change with a test")
    if focused and 0 < added + removed <= 15 and added >= removed:
        yield Sign(2 if removed else 1, "fix", "a small change to code")
    if removed >= 10 and removed > added:
        yield Sign(2, "refactor", "more lines removed than added")
