"""Whom a repository's own files name as its maintainers. A squashed history shows none."""

import re
from collections.abc import Collection, Iterator, Mapping

from portfolio_gen.history.git.blobs import openings
from portfolio_gen.history.git.process import Git
from portfolio_gen.identity.authors import Author
from portfolio_gen.identity.signatures import full_name, github_account, is_personal

_FILE = re.compile(r"(\.git(?:hub|lab)/|docs/)?(CODEOWNERS|MAINTAINERS(\.\w+)?)|README(\.md)?")
_LARGEST = 1 << 20  # bytes
_LONGEST_ENTRY = 1000  # characters
_OWN_EVERYTHING = re.compile(r"(?m)^(?:\*|/?\*\*|/)[ \t]+([^#\n]*)")
_SECTION = re.compile(r"(?ims)^#+ *(?:(?:current|lead|project) )?maintainers? *$(.*?)(?=^#|\Z)")
_MARKED = re.compile(r"(?im)^[-*+] .{1,200}\(maintainer\) *$")
_NO_LONGER = re.compile(r"(?i)\b(emerit|former|past|previous|alumni|retired|inactive|thanks)")
_ENTRY = re.compile(r"(?m)^[ \t]*(?:[-*+|] |M:)(.*)")
_ALONE = re.compile(r"(?m)^@?([A-Za-z][\w-]{3,38})$")  # A login.
_ADDRESS = re.compile(r"[\w.+-]{1,100}@[\w.-]{1,100}\.\w+")
_LOGIN = re.compile(r"(?:(?<![\w.])@|github\.com/)([\w-]+)(?![\w/-])")
_NAME = re.compile(r"[\W_]*([^\W\d_][\w .'-]{0,60}?)_{0,2} ?(?:[\]*(<@,|]| - |$)")


def listed_maintainers(
    git: Git, blobs: Mapping[str, str], authors: Collection[Author]
) -> dict[Author, str]:
    """With the path of the file that names each. `blobs` are today's files."""
    paths = sorted(filter(_FILE.fullmatch, blobs), key=lambda path: "CODEOWNERS" in path)
    texts = dict(openings(git, {blobs[path] for path in paths}, _LARGEST))
    named = [
        (p, key) for p in paths for key in _keys_in(p, texts[blobs[p]].decode(errors="replace"))
    ]
    known = _by_key(authors) if named else {}
    return {known[key]: path for path, key in reversed(named) if key in known}


def _keys_in(path: str, text: str) -> Iterator[str]:
    """Addresses, logins after an @, and full names."""
    text = text.replace("\r", "")
    if path.endswith("CODEOWNERS"):
        entries = _OWN_EVERYTHING.findall(text)[-1:]  # The last rule wins.
    else:
        if path.startswith("README"):
            text = "\n".join((*_MARKED.findall(text), *_SECTION.findall(text)))
        if end := _NO_LONGER.search(text):
            text = text[: text.rfind("\n", 0, end.start()) + 1]
        entries = _ENTRY.findall(text) + _ALONE.findall(text) * ("MAINTAINERS" in path)
    for entry in (entry[:_LONGEST_ENTRY] for entry in entries):
        yield from _ADDRESS.findall(entry.lower())
        yield from (f"@{login}" for login in _LOGIN.findall(entry.lower()))
        if alone := _ALONE.fullmatch(entry.strip()):
            yield f"@{alone[1].lower()}"
        if (first := _NAME.match(entry)) and (name := full_name(first[1])):
            yield name


def _by_key(authors: Collection[Author]) -> dict[str, Author]:
    """Without the keys that two people have."""
    found: dict[str, set[Author]] = {}
    for author in authors:
        for each in author.all_signatures():
            login = github_account(each.address)[1]
            address = is_personal(each.address) and each.address.lower()
            for key in (address, login and f"@{login.lower()}", full_name(each.name)):
                if key:
                    found.setdefault(key, set()).add(author)
    return {key: own.pop() for key, own in found.items() if len(own) == 1}
