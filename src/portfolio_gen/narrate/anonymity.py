"""Takes people and secrets out of the text that a model is shown."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from portfolio_gen.identity.digests import UNSPACED
from portfolio_gen.identity.signatures import without_addresses
from portfolio_gen.model.names import fold
from portfolio_gen.model.strings import printable
from portfolio_gen.privacy.names import GAP
from portfolio_gen.privacy.policy import Policy
from portfolio_gen.privacy.secrets import without_secrets

NAME = "[name]"
_LETTER = rf"(?:[^\W\d_{UNSPACED}]|[\u0900-\u0dff])"  # Indic vowel signs are not \w.
# Also the words inside snake_case and camelCase.
_WORD = re.compile(rf"\d+|[{UNSPACED}]|{_LETTER}(?:(?!(?<=[a-z])[A-Z]){_LETTER})*")
_LINK = re.compile(r"\b(?:[a-z]{2,8}://|www\.|(?:github|gitlab)\.com[/:])[^\s\"'<>)]+", re.I)
_MENTION = re.compile(r"(?<![\w@])@[\w-]+|(?<=request from )[\w.-]+(?=/)")
# These name people whom no record knows.
_CREDIT = re.compile(
    r"(\bcopyright\b(?= *(?:\(c\)|©|\d|(?-i:[A-Z])))|©|@author\b|\b__author__\b|\bthanks\b"
    r"|^[^\w\n]*(?:authors?|maintainers?) *[:=]"
    r"|\b(?:authored|signed[- ]off|reviewed|reported|written|suggested|noticed|spotted)[- ]by\b).*",
    re.IGNORECASE | re.MULTILINE,
)
_PATH = re.compile(r"[\w-]+(?:[./][\w-]+)*")
_TODO = re.compile(r"\b(TODO|FIXME|XXX|NOTE|HACK)\([^)\n]{1,60}\)")


class _Names:
    """Finds names whatever their case, accents and separators: Ann Example, ann_example."""

    def __init__(self, names: Iterable[str]) -> None:
        self._whole = set(map(_squashed, names))
        self._starts = {name[:end] for name in self._whole for end in range(1, len(name) + 1)}

    def removed_from(self, text: str, *, capitalized_from: int | None = None) -> str:
        """With `capitalized_from`, only capitalized names go, from the word of that number on."""
        words = list(_WORD.finditer(text))
        parts, done = [], 0
        for at, word in enumerate(words):
            passed = capitalized_from is not None and not (
                at >= capitalized_from and word[0].istitle()
            )
            if word.start() >= done and not passed and (end := self._end(words, at)):
                parts += [text[done : word.start()], NAME]
                done = end
        return "".join([*parts, text[done:]])

    def _end(self, words: list[re.Match[str]], start: int) -> int:
        """Where the longest name that starts with this word ends, or 0."""
        joined, end = "", 0
        for at in range(start, len(words)):
            word = words[at]
            if joined and not GAP.fullmatch(word.string, words[at - 1].end(), word.start()):
                break
            joined += fold(word[0])
            if joined not in self._starts:
                break
            if joined in self._whole:
                end = word.end()
        return end


class Anonymizer:
    """The author and hidden people go word by word, at any cost to the text. Of anyone else,
    whole names go everywhere and parts of names in titles, unless they are ordinary words."""

    def __init__(
        self,
        aliases: Mapping[str, Collection[str]],
        hidden: Iterable[str],
        owners: Iterable[str],
        ordinary: Collection[str],
        policy: Policy,
    ) -> None:
        def telling(names: Iterable[str]) -> list[str]:
            return [name for name in names if fold(name) not in ordinary]

        names = [name for known in aliases.values() for name in known]
        turned = (" ".join(reversed(name.split())) for name in names)
        withheld = (part for id in hidden for part in _parts(aliases[id]))
        self._aliases, self._policy = aliases, policy
        self._everyone = _Names(_long([*telling([*names, *turned]), *owners, *withheld]))
        self._parts = _Names(part for part in telling(_parts(names)) if len(part) > 1)
        self._authors: dict[str, _Names] = {}

    def text(self, text: str, author: str) -> str:
        if author not in self._authors:
            self._authors[author] = _Names(_long(_parts(self._aliases.get(author, ()))))
        text = without_secrets(unicodedata.normalize("NFC", printable(text)))
        text = self._by_policy(without_addresses(_LINK.sub("[link]", text)))
        text = _CREDIT.sub(rf"\1 {NAME}", text)
        text = _TODO.sub(rf"\1({NAME})", text)
        return self._authors[author].removed_from(self._everyone.removed_from(text))

    def title(self, title: str, author: str) -> str:
        """In code, @ and capitals mean other things. A first word has a capital whatever it is."""
        title = _MENTION.sub(NAME, self.text(title, author))
        return self._parts.removed_from(title, capitalized_from=1)

    def prose(self, text: str, author: str, credited: Iterable[str]) -> str:
        """Unlike a title, a body may well start with a name."""
        text = _MENTION.sub(NAME, self.text(text, author))
        text = _Names(_long(_parts(credited))).removed_from(text)
        return self._parts.removed_from(text, capitalized_from=0)

    def _by_policy(self, text: str) -> str:
        """The records know some private repositories and hidden people only by digests."""
        policy = self._policy
        text = _PATH.sub(lambda path: NAME if policy.is_named_in(path[0]) else path[0], text)
        return policy.blank(text) if policy.blank else text


def _squashed(name: str) -> str:
    return "".join(map(fold, _WORD.findall(unicodedata.normalize("NFC", name))))


def _parts(names: Iterable[str]) -> list[str]:
    return [part for name in names for part in re.split(r"[\s,._-]+", name) if not part.isdigit()]


def _long(names: Iterable[str]) -> list[str]:
    """Two Latin letters, like An or Do, are in every text."""
    return [name for name in names if len(_squashed(name).encode()) > 2]
