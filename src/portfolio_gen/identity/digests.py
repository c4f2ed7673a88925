"""Addresses are never stored or published, nor are people's other names. Digests stand for them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from portfolio_gen.model.names import digest, fold

_GITHUB_NOREPLY = re.compile(r"(?:\d+\+)?(.+@users\.noreply\.github\.com)")
UNSPACED = "\u2e80-\u9fff\uac00-\ud7af"  # Scripts in which a name runs into the words around it.
_MARKS = "\u0300-\u036f\u0900-\u0dff"  # Accents and vowel signs, which are not \w.
WORD = re.compile(rf"[@{UNSPACED}]|(?:[^\W_{UNSPACED}]|[{_MARKS}])+")


def address_digest(address: str) -> str:
    """The same for any case of an address, and for both of GitHub's noreply forms."""
    address = address.strip().lower()
    noreply = _GITHUB_NOREPLY.fullmatch(address)
    return digest(noreply[1] if noreply else address)


@lru_cache(maxsize=1 << 17)
def word_number(word: str) -> int:
    """A name's digest is the sum of these, so it ignores word order and is quick to search for."""
    return int(digest(fold(word), 14), 16)


def alias_digests(names: Iterable[str], logins: Iterable[str] = ()) -> set[str]:
    """One word alone, like Max, is too often something else, so it stands for the @mention."""
    forms = [form for name in names for form in _forms(unicodedata.normalize("NFC", name))]
    full_names = [WORD.findall(fold(form)) for form in forms if " " in form]
    forms += ("".join(words) for words in full_names if _is_made_from("".join(words), words))
    for login in (each.lstrip("@") for each in logins):
        forms.append(f"@{login}")
        if any(_is_made_from(fold(login), words) for words in full_names):
            forms.append(login)
    return {f"{sum(map(word_number, WORD.findall(form))):016x}" for form in forms if form != "@"}


def _is_made_from(login: str, words: list[str]) -> bool:
    """Like bosample, bsample or bo-sample2. That is no ordinary word, so it needs no @."""
    first, last = (words[0], words[-1]) if words else ("", "")
    letters = re.sub(r"[\W\d_]", "", login)
    made = "".join(words), first + last, last + first, first[:1] + last
    return len(letters) > 5 and letters in made


def _forms(name: str) -> Iterator[str]:
    name = re.sub(r"\(.*?\)|\[.*?\]|\S*@\S*| via .*", " ", name).strip()
    words = WORD.findall(name)
    several = len(words) > 1 and (" " in name or "." in name or not name.isascii())
    if words:
        yield name if several or (len(name) > 2 and not fold(name).isascii()) else f"@{name}"
    if len(words) > 2 and len(parts := name.split()) > 2:
        yield f"{parts[0]} {parts[-1]}"  # People leave middle names out.
