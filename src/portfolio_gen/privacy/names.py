"""Takes the names of hidden people out of a text, knowing only their digests."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import accumulate, pairwise
from operator import sub

from portfolio_gen.identity.digests import WORD, word_number

BLANK = "…"
_MOST_WORDS = 10
GAP = re.compile(r"[\s,.'’\"·_-]{0,3}")  # What may stand between the words of one name.
APART = "\n" * 4  # No name reaches across this.
# Where a word is somebody's login even without an @.
_LOGIN = re.compile(r"(?i)(?:\b(?:by|from|thanks|thank you|thx)(?: to)?,? |\.com/)(?=\w)")


class NameFinder:
    def __init__(self, aliases: Iterable[str]) -> None:
        self._names = {int(alias, 16) for alias in aliases}

    def __bool__(self) -> bool:
        return bool(self._names)

    def blank(self, text: str) -> str:
        marked = _LOGIN.sub("\\g<0>@\0", unicodedata.normalize("NFC", text))
        sums = [0, *accumulate(map(word_number, WORD.findall(marked)))]
        lengths = range(min(len(sums) - 1, _MOST_WORDS), 0, -1)
        if all(self._names.isdisjoint(map(sub, sums[length:], sums)) for length in lengths):
            return text
        words = list(WORD.finditer(marked))
        parts: list[str] = []
        done = 0
        for at, word in enumerate(words):
            for length in lengths if word.start() >= done else ():
                end = min(at + length, len(words))
                if sums[end] - sums[at] in self._names and _are_adjacent(words[at:end]):
                    parts += marked[done : word.start()], BLANK
                    done = words[end - 1].end()
                    break
        return "".join([*parts, marked[done:]]).replace("@\0", "")


def _are_adjacent(words: list[re.Match[str]]) -> bool:
    gaps = (a.string[a.end() : b.start()].strip("\0") for a, b in pairwise(words))
    return all(map(GAP.fullmatch, gaps)) and "@" not in [word[0] for word in words[1:]]
