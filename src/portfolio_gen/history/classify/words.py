"""Titles and paths as words, so that a rule is a look-up and "prefix" is never a "fix"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # English words stand right beside these.
_WORD = re.compile(rf"[{_UNSPACED}]+|[^\W_{_UNSPACED}]+(?:'t\b|\+\+|#(?!\w))?")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_UNINFLECTED = frozenset({"not", "new", "can", "bad", "doc"})  # "notes" is no "not".


def words(text: str) -> list[str]:
    """In lower case. "can't", "c++" and "c#" stay whole."""
    return _WORD.findall(text.lower().replace("’", "'"))


def name_words(name: str) -> list[str]:
    """The words of a file's name, where camelCase also separates them."""
    return words(_HUMP.sub(" ", name))


def listed(text: str) -> list[str]:
    """The entries of a table written as "one, two words, three"."""
    return [" ".join(entry.split()) for entry in text.split(",") if entry.strip()]


def names(text: str) -> frozenset[str]:
    """The entries of a table written as "one two three"."""
    return frozenset(text.split())


class Phrases(Generic[Meaning]):
    """Finds whole words and phrases, at a cost that does not grow with their number."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str, Meaning]]] = {}
        for phrase in sorted(meanings, key=len, reverse=True):
            if parts := words(phrase):
                entry = parts, phrase, meanings[phrase]
                self._by_first_word.setdefault(parts[0], []).append(entry)

    def find(self, text: Sequence[str]) -> Iterator[tuple[int, str, Meaning]]:
        """Each phrase with its position. The longest wins, and uses up its words."""
        free = 0
        for at, word in enumerate(text):
            if word in self._by_first_word and at >= free:
                for parts, phrase, meaning in self._by_first_word[word]:
                    if len(parts) == 1 or list(text[at : at + len(parts)]) == parts:
                        free = at + len(parts)
                        yield at, phrase, meaning
                        break


def inflections(phrase: str) -> set[str]:
    """With -s, -ed and -ing on its last word. Most forms are not English, and harm nothing."""
    if len(phrase) < 3 or phrase in _UNINFLECTED:
        return {phrase}
    stems = {phrase.removesuffix("e"), phrase + phrase[-1]}
    forms = {phrase, phrase + "s", phrase + "es"}
    forms |= {stem + ending for stem in stems for ending in ("ed", "ing")}
    if phrase.endswith("y"):
        forms |= {phrase[:-1] + "ies", phrase[:-1] + "ied"}
    return forms
