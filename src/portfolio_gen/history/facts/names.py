"""What the people of a project call the folder or file that some code is in."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from portfolio_gen.history.classify.words import names
from portfolio_gen.identity.signatures import without_addresses
from portfolio_gen.model.components import is_aside, is_generic
from portfolio_gen.model.names import squeezed
from portfolio_gen.model.strings import printable

Parts = tuple[str, ...]

# Folders that say nothing about the code in them, and files that stand for their folder.
_WRAPPERS = names("""
    src source sources lib libs library include includes inc pkg internal detail details impl main
    cmd java kotlin scala groovy js javascript ts typescript packages crates apps modules projects
    app code classes классы модули""")
_NAMELESS = names("index main lib mod init package")
_SOURCE_SET = re.compile(r"[a-z][A-Za-z\d]+Main")  # Kotlin has one for each platform.
# A package on the JVM starts with its company's domain, which may be a country's.
_COMPANY = re.compile(
    r"(?<![^/])(?:com|org|net|io|dev|edu|(?:(?<=java/)|(?<=kotlin/)|(?<=scala/))[a-z]{2})/[^/]+/"
)
_MOST_PARTS = 3
_LONG, _LONGEST_PART = 40, 60  # characters
_ONE_PACKAGE = 0.9  # of the changes


def parts_of(paths: Mapping[str, int], project: str) -> dict[str, Parts]:
    """Each path without its ending and its wrapper folders. `paths` are given with commits."""
    words = re.split(r"[\W_]+", project.lower())
    own_names = {squeezed(project), "".join(word[:1] for word in words) if words[1:] else project}
    own_names |= _own_packages(paths, words)
    parts = {path: _telling(path, own_names) for path in paths}
    # One package that holds nearly everything is a wrapper too, whatever it is called.
    for _ in range(_MOST_PARTS):
        tops: Counter[str] = Counter()
        for path, own in parts.items():
            tops[own[0] if len(own) > 1 else ""] += paths[path]
        top, commits = max(tops.items(), key=lambda item: item[1], default=("", 0))
        inside = {own[1] for own in parts.values() if own[:1] == (top,) and len(own) > 2}
        inside |= {top} if any(path.endswith(f"{top}/__init__.py") for path in paths) else set()
        if not (top and inside) or commits < _ONE_PACKAGE * tops.total():
            break
        parts = {path: own[own[:1] == (top,) :] for path, own in parts.items()}
    return parts


def _own_packages(paths: Mapping[str, int], words: Sequence[str]) -> set[str]:
    """A folder with most of the changes and nearly the project's name, like `tide` in tides-py."""
    commits = Counter[str]()
    for path, count in paths.items():
        for folder in {squeezed(folder) for folder in path.split("/")[:-1]}:
            commits[folder] += count
    stems, half = {word.removesuffix("s") for word in words}, sum(paths.values()) / 2
    return {name for name in commits if name.removesuffix("s") in stems and commits[name] > half}


def names_of(components: list[Parts], project: str) -> dict[Parts, str]:
    """At most three parts, and fewer if they are long, unless two names would then be alike."""
    endings = Counter(parts[at:] for parts in components for at in range(len(parts)))
    found = {}
    for parts in components:
        shown = parts
        is_example = is_aside(parts[0])  # Without that folder, it would seem part of the product.
        while shown[1:] and endings[shown[1:]] == 1 and _is_long(shown) and not is_example:
            shown = shown[1:]
        if len(shown) == 1 and is_generic(shown[0]):
            shown = project, *shown
        found[parts] = "/".join(shown)[-200:]
    return found


def is_nameless(path: str) -> bool:
    return path.rpartition("/")[2].partition(".")[0].strip("_").lower() in _NAMELESS


def is_a_name(part: str) -> bool:
    return not (is_nameless(part) or _is_a_wrapper(part))


def _is_a_wrapper(folder: str) -> bool:
    return folder.lower() in _WRAPPERS or folder[:1] == "@" or bool(_SOURCE_SET.fullmatch(folder))


def _is_long(parts: Parts) -> bool:
    return len(parts) > _MOST_PARTS or (len("/".join(parts)) > _LONG and len(parts[-1]) > _LONG / 2)


def _telling(path: str, project: Collection[str]) -> Parts:
    *folders, name = path.split("/")
    if name.endswith((".java", ".kt", ".scala", ".groovy")):
        folders = _COMPANY.sub("", "".join(f"{folder}/" for folder in folders), 1).split("/")[:-1]
    stem = name.partition(".")[0]
    parts = [part for part in folders if not _is_a_wrapper(part)]
    parts += [] if is_nameless(name) else [stem]
    tidy = (" ".join(without_addresses(printable(part)).split()).strip("_-") for part in parts)
    kept = [part[:_LONGEST_PART].strip() for part in tidy if part and squeezed(part) not in project]
    # acme-daemon/daemon.rs is the main file of its folder.
    own = tuple(p for at, p in enumerate(kept) if not at or p != _last_word(kept[at - 1], p))
    return own or ((name,) if re.fullmatch(r"[a-z][\w-]{0,50}\.\w{1,8}", name) else ())


def _last_word(folder: str, inside: str) -> str:
    return folder if folder == inside else re.split(r"[-_]", folder)[-1]
