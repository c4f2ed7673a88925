"""A name with an address, and what either says about who signed."""

import re
import string
from functools import lru_cache
from typing import Self

from msgspec import Struct

from portfolio_gen.model.fields import LONGEST_LABEL
from portfolio_gen.model.names import fold
from portfolio_gen.model.strings import printable

# Not versions and images, like checkout@v4.1.0-beta.x, vue@3.x and icon@2x.png.
_ADDRESS = re.compile(
    r"<?(?<![\w.+%=-])([\w.+%=-]+)(?:\[bot\])?@(?!v?\d+\.(?:\d|x\b)|\dx\.)"
    r"(?:(?:[\w-]+\.)+(?:[^\W\d_]{2,}[\w-]*|\(none\))|localhost\b)>?"
)
_GITHUB = re.compile(r"(?:(\d+)\+)?([\w\[\]-]{1,60})@users\.noreply\.github\.com", re.IGNORECASE)

_NOBODY = re.compile(
    r"(no-?reply|do-?not-?reply|nobody|none|null|unknown|devnull|anonymous|root|ubuntu|ec2-user"
    r"|vagrant|you|your[._-]?(e-?mail|name)(_address)?)@|.*@(localhost(\.localdomain)?|\(none\)|none)$"
)
_DEFAULT_USER = re.compile(
    r"(user(name)?|admin(istrator)?|test|e?mail|name|me|foo|git|pi|dev|example|john\.?doe)@"
    r"([^.]*|.*\.(local|localdomain|lan|home|internal|\(none\))"
    r"|(example|domain|e?mail|test|bar)\.(com|org|net))$"
)
_PLACEHOLDER_NAMES = {
    *("your name", "john doe", "jane doe", "first last", "firstname lastname", "user name"),
    *("test user", "unknown user", "unknown author", "no author", "no name", "git user"),
    *("system administrator", "ec2 default user", "cloud user", "deleted user"),
    *("管理员", "管理員", "管理者", "用户名", "你的名字", "관리자", "사용자"),
}
# Chinese, Japanese and Korean full names have no space. Two characters may be a surname or a
# nickname alone, unless the first is a Chinese surname with which few Japanese ones begin.
_CJK_NAME = re.compile(
    "(?:[\u3400-\u9fff]{3,6}|[\u3400-\u9fff]{2,3}[\u3041-\u30ff]{2,4}"
    "|[\uac00-\ud7af]{3,4}"
    "|[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何罗羅郑鄭梁谢謝宋唐许許韩韓冯邓曹彭曾肖董袁潘]"
    "[\u3400-\u9fff])"
)
_SUFFIXES = ("jr", "sr", "ii", "iii", "phd", "inc", "ltd")


class Signature(Struct, frozen=True, order=True, array_like=True, gc=False):
    name: str
    address: str

    @classmethod
    def of(cls, name: str, address: str) -> Self:
        return cls(_tidy(name).strip('" '), _tidy(address))


@lru_cache(maxsize=1 << 14)
def _tidy(text: str) -> str:
    return " ".join(printable(re.sub(r"[<>\s]", " ", text[:1000])).split())


def without_addresses(text: str, replacement: str = "[address]") -> str:
    return _ADDRESS.sub(replacement, text) if "@" in text else text


def is_personal(address: str) -> bool:
    """False for what git or a tutorial fills in, which strangers have in common."""
    local, _, domain = address.rpartition("@")
    lowered = address.lower()
    return bool(local and domain) and not (_NOBODY.match(lowered) or _DEFAULT_USER.match(lowered))


def github_account(address: str) -> tuple[str | None, str | None]:
    """The account's number and login, as far as a noreply address gives them."""
    found = _GITHUB.fullmatch(address)
    return (found[1], found[2]) if found else (None, None)


def display_name(signature: Signature) -> str:
    """As it was written. Where that is an address or nothing, the part before the @."""
    name = signature.name
    if "@" in name:
        name = without_addresses(name, "").replace("()", "").strip(" ,-")
        name = "" if name.lower() == signature.address.lower() else name
    if not name.strip(string.punctuation + " "):
        address = signature.name if "@" in signature.name else signature.address
        name = github_account(address)[1] or address.partition("@")[0]
    return name[:LONGEST_LABEL].strip() or "Unknown"


@lru_cache(maxsize=1 << 16)
def name_words(name: str) -> tuple[str, ...]:
    """What is left to compare without case, accents, dots, remarks and "Last, First"."""
    plain = re.sub(r"\(.*?\)|\[.*?\]| via .*", " ", fold(without_addresses(name, " ")))
    last, comma, first = plain.replace("-", "").partition(",")
    if comma and first.strip(" .") not in _SUFFIXES:
        last, first = first, last
    words = f"{last} {first}".split()
    return tuple(filter(None, (re.sub(r"[.,'’\"]", "", word) for word in words)))


def full_name(name: str) -> str | None:
    """The form in which two names are one person's, if the name says enough for that."""
    words = name_words(name)
    joined = " ".join(words)
    if _CJK_NAME.fullmatch(unspaced := "".join(words)):
        return None if unspaced in _PLACEHOLDER_NAMES else unspaced
    return joined if len(words) > 1 and joined not in _PLACEHOLDER_NAMES else None


def could_be_one(one: str, other: str) -> bool:
    """Whether one name is a short form of the other: A. Example, annx or aexample for Ann Example.

    That is no evidence that they are one person. It only tells that the names do not disagree.
    """
    short, long = sorted(map(name_words, (one, other)), key=len)
    if len(short) == 1:
        initials = "".join(word[0] for word in long)
        inside = (short[0] in word or word in short[0] for word in long if len(word) > 2)
        return short[0] in (initials, "".join(long)) or (len(short[0]) > 2 and any(inside))
    fits = (any(a.startswith(b) or b.startswith(a) for b in long) for a in short)
    return bool(short) and all(fits)
