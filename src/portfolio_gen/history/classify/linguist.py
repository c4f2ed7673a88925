"""GitHub Linguist's tables, as tools/linguist.py wrote them."""

from importlib.resources import files

import msgspec
import yaml

Endings = dict[str, str]  # By language, separated by spaces.


class Linguist(msgspec.Struct):
    programming: Endings
    markup: Endings
    data: Endings
    prose: Endings
    groups: dict[str, str]  # The language that a dialect counts as.
    copied: list[str]  # Patterns for the paths of vendored and generated files.


_TEXT = files(__package__).joinpath("linguist.yaml").read_bytes()
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
LINGUIST = msgspec.convert(yaml.load(_TEXT, _LOADER), Linguist)
