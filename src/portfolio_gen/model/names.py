"""When two names are the same, and how a name becomes a folder on every file system."""

import re
import unicodedata
from functools import lru_cache
from hashlib import sha256

_LONGEST = 80  # bytes
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")
_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_ASCII_WORD = re.compile("[A-Za-z0-9]+")
_STROKED = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_SPOKEN = str.maketrans({"+": " plus ", "#": " sharp ", "&": " and "})


def digest(text: str, length: int = 16) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]


def fold(text: str) -> str:
    """Lower case, without the accents of Latin letters. Other scripts keep their marks."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", letters))


def squeezed(name: str) -> str:
    """Only its letters and digits, in lower case: `io_source` and IoSource are one name."""
    return re.sub(r"[\W_]", "", name.lower())


def slug(text: str) -> str:
    """A person's id, from a file name or a name."""
    words = _only_letters(re.sub("['’]", "", fold(text)))
    return _portable(words, original=text, lossy=False)


@lru_cache(maxsize=1 << 16)
def label_slug(label: str) -> str:
    """The identity of a skill, language or organization: C, C++ and C# differ, Go and go don't."""
    spoken = re.sub(r"^\.", "dot ", fold(label)).translate(_SPOKEN)
    plain = "-".join(re.findall(r"[^\s_/.,()-]+", spoken))
    words = _only_letters(plain)
    return _portable(words, original=plain or label, lossy=words != plain)


@lru_cache(maxsize=1 << 16)
def repository_path(name: str) -> str:
    """The identity of a repository, which is also its folder in the site."""
    parts = []
    for part in unicodedata.normalize("NFC", name).lower().split("/"):
        # Hosts skip folders that start with a dot, and one called x.html could shadow a page.
        safe = re.sub(r"[^\w.-]|^\.|\.$|\.(?=html$)", "-", part)
        parts.append(_portable(safe, original=part, lossy=safe != part))
    return "/".join(parts)


def _only_letters(text: str) -> str:
    if text.isascii():
        return "-".join(_ASCII_WORD.findall(text))
    kept = (c if unicodedata.category(c)[0] in "LNM" else " " for c in text)
    return "-".join("".join(kept).split())


def _portable(name: str, *, original: str, lossy: bool) -> str:
    short = name.encode()[:_LONGEST].decode(errors="ignore")
    if name and not lossy and short == name and not _WINDOWS_DEVICE.match(name):
        return name
    cut = name.encode()[: _LONGEST - 7].decode(errors="ignore")
    return f"{cut.replace('.', '-')}-{digest(fold(original), 6)}".strip("-")
