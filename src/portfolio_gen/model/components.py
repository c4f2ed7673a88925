"""What the names of components say, which both import and the pages need to know."""

import re
from functools import lru_cache

# Work without source code, which people are known for too. By the purpose of its files.
SUPPORTING = {"docs": "documentation", "test": "tests", "ci": "CI", "build": "build system"}
ACTIVE_DAYS = 365  # Someone is active with a commit in the last so many of a history.
_FEWEST_TO_KNOW, _SHARE_TO_KNOW = 3, 0.25
_GENERIC = """
    utils util utility utilities helpers helper common core base misc shared types constants tools
    globals compat scripts script components component services api models views config python node
    client server ops ui data host device kernel block example examples builtin contrib commands
    demo demos samples plugins extras packages-private deprecated legacy old pages bin enums
    exception exceptions errors defaults"""
_GENERIC_NAMES = frozenset(_GENERIC.split())
_ASIDE = re.compile(
    r"(?i)(^|[/_-])((examples?|demos?|samples?|bench\w*|playground)([/_-]|$)|(tests?|docs?)(/|$))"
    r"|^\."
)


def last_part(name: str) -> str:
    return name.rpartition("/")[2]


def is_generic(name: str) -> bool:
    """Many projects have a part of this name, so it says little about the code in it."""
    return last_part(name).lower() in _GENERIC_NAMES


def is_aside(name: str) -> bool:
    """It shows or tries the product, and is no part of it."""
    return _ASIDE.search(name) is not None


@lru_cache(maxsize=1 << 14)
def telling(name: str) -> float:
    """How much it says about a person that they worked on this, from 0 to 1."""
    if name in SUPPORTING.values():
        return 0.4 if name == SUPPORTING["test"] else 0.7
    if says_little(name):
        return 0.3
    if "." in name and "/" not in name:  # A main file, which holds a little of everything.
        return 0.45
    return 0.6 if last_part(name.rpartition("/")[0]).lower().startswith("util") else 1


def knows(commits: int, total: int) -> bool:
    """Whether someone with that many of a component's commits knows it."""
    return commits >= min(_FEWEST_TO_KNOW, _SHARE_TO_KNOW * total)


def says_little(name: str) -> bool:
    """Such as `utils` or `examples`."""
    return is_generic(name) or is_aside(name)
