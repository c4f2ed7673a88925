"""The entries of changelogs and news fragments, and the kinds that they state."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

import yaml

from portfolio_gen.history.classify.words import words
from portfolio_gen.model.fields import Kind

_CHANGELOG = re.compile(
    r"(change[-_]?log|changes|news|history|release[-_]?notes|whatsnew)([-_.][\w-]{1,20})??"
    r"(\.(md|markdown|rst|txt|adoc|rdoc))|changelog|changes|news|history"
)
_FRAGMENT_FOLDER = re.compile(
    r"(^|/)(\.?change(log|s|set)s?(\.d|/unreleased|/fragments)?|news(fragments|\.d(/next/[^/]+)?)?"
    r"|upcoming_changes(/[^/]+)?|release-?notes/notes|unreleased)$"
)
# These folders also hold whole releases and a site's articles, unless a name has a number or type.
_PLAIN_FOLDER = re.compile(r"(^|/)(changelogs?|changes|news)$")
_NUMBERED = re.compile(r"(\d+|[\w+-]+(?=\.[a-z_]+\.|\.(feature|bugfix)$))(\.[a-z_]+(\.\d+)?){1,2}")
_FRAGMENT_NAME = re.compile(r"(?!readme|_?template|index|v?\d+\.\d)[^.].*")
_NO_TEXT = re.compile(r"\.(json|toml|py|[cm]?[jt]sx?|html|j2|jinja2?|png|sh|rb|go|php|java|css)$")

_KIND_WORDS: dict[Kind, str] = {
    "feature": "feature features feat added additions new enhancement 新增 新功能 追加",
    "fix": "bugfix bugfixes bug bugs fix fixes fixed security 修复 修正",
    "perf": "perf performance optimized optimizations",
    "docs": "doc docs documentation",
}
_KINDS = {word: kind for kind, listed in _KIND_WORDS.items() for word in listed.split()}
_FILLERS = {"and", "minor", "major", "notable", "improved", "improvements", "resolved", "issues"}

_ITEM = re.compile(r"\n( {0,3})[-*+] +(\S.*(?:\n(?![ \t]*[-*+] |[#=~^-]{2}|# )[ \t]*\S.*)*)")
_LABEL = re.compile(r"\**(?:(\w+)\**:|\[(\w+)\]:?)\** +")
_PLAIN_LABELS = {"breaking", "change", "changed", "improved", "improvement"}
_HEADING = re.compile(
    r"^(?:#{1,6} +(.+)|(\w.*)\n[-=~^*+\"'`]{3,}[ \t]*|\*\*(.+)\*\*:?|(\w[\w ]{2,30}):)$", re.M
)
_FRONT_MATTER = re.compile(r"\A---\n.*?^---\n|<!--.*?-->|^\.\. [^\n]*", re.DOTALL | re.MULTILINE)
_FENCED = re.compile(r"^```release-note:(\w+)\n(.*?)\n```", re.DOTALL | re.MULTILINE)


class Entry(NamedTuple):
    text: str
    label: str = ""  # Its own, the heading above it, or the type in its file's name.

    @property
    def kind(self) -> Kind | None:
        """Only of a label that says one thing: not of "New features and fixes"."""
        kinds = {_KINDS.get(word) for word in words(self.label) if word not in _FILLERS}
        return kinds.pop() if len(kinds) == 1 else None


@lru_cache(maxsize=1 << 16)
def form_of(path: str) -> Literal["changelog", "fragment"] | None:
    folder, _, name = path[-500:].lower().rpartition("/")
    if _CHANGELOG.fullmatch(name):
        return None if folder.endswith("debian") else "changelog"  # That one lists uploads.
    if not _FRAGMENT_FOLDER.search(folder) or _NO_TEXT.search(name):
        return None
    named = _NUMBERED if _PLAIN_FOLDER.search(folder) else _FRAGMENT_NAME
    return "fragment" if named.fullmatch(name) else None


def added_to_changelog(before: str, after: str, *, cut: bool = False) -> list[Entry]:
    """Nothing where an entry also went: that is an edit. `cut` texts are only beginnings."""
    old, new = (_items(text)[: -1 if cut else None] for text in (before, after))
    was, now = {text for _, text in old}, {text for _, text in new}
    for items in (old, new) if cut else ():
        while items and not (items[-1][1] in was and items[-1][1] in now):
            items.pop()  # Below the last shared entry, the texts differ in where they were cut.
    if any(text not in now for _, text in old):
        return []
    margin = min((len(indent) for indent, _ in new), default=0)
    added = [text for indent, text in new if text not in was and len(indent) <= margin + 1]
    return [_labelled(text, _last_heading(after[: after.find(text)])) for text in added[:5]]


def _labelled(text: str, heading: str) -> Entry:
    """An entry may carry its own label, as in "**fixed:** …". "Removed:" is part of its words."""
    found = _LABEL.match(text)
    label = (found[1] or found[2]).lower() if found else ""
    if found and (label in _KINDS or label in _PLAIN_LABELS):
        return Entry(text[found.end() :], label if label in _KINDS else heading)
    return Entry(text, heading)


def in_fragment(path: str, text: str) -> list[Entry]:
    name = path.rpartition("/")[2]
    if name.endswith((".yaml", ".yml")):
        return _in_yaml(text)
    if fenced := _FENCED.findall(text):
        return [Entry(said, label) for label, said in fenced]
    label = next((part for part in name.lower().split(".")[1:] if part in _KINDS), "")
    text = _FRONT_MATTER.sub("", text).strip()
    if _ITEM.match(f"\n{text}") or (_HEADING.match(text) and _ITEM.search(text)):
        return [Entry(each.text, label or each.label) for each in added_to_changelog("", text)]
    return [Entry(text.lstrip("# "), label)]


def _in_yaml(text: str) -> list[Entry]:
    """reno and Ansible list entries under their types. Changie and GitLab name both."""
    try:
        fields = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return []
    if not isinstance(fields, dict):
        return []
    said, label = fields.get("body", fields.get("title")), fields.get("kind", fields.get("type"))
    if isinstance(said, str):
        return [Entry(said, label if isinstance(label, str) else "")]
    lists = {key: value for key, value in fields.items() if isinstance(value, list)}
    return [Entry(each, key) for key in lists for each in lists[key] if isinstance(each, str)]


@lru_cache(maxsize=16)  # What one commit leaves is what the next one finds.
def _items(text: str) -> list[tuple[str, str]]:
    return _ITEM.findall(f"\n{text}")


def _last_heading(text: str) -> str:
    headings = _HEADING.findall(text)
    return "".join(headings[-1]).strip() if headings else ""
