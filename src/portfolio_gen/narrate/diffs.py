"""The part of a commit's patch that a model grades."""

import re
from collections.abc import Sequence

_FILE = re.compile(
    r'^--- "?(?:a/)?(.*?)"?\t?\n\+\+\+ "?(?:b/)?(.*?)"?\t?\n(?=@@)', flags=re.MULTILINE
)
_LINE_NUMBERS = re.compile(r"^@@ .*? @@", re.MULTILINE)  # They would pass for figures.
_LONGEST = 16_000  # More than is sent, so that a cut cannot halve a name before it is removed.


def excerpt(patch: str, paths: Sequence[str]) -> str:
    """The changes to these files, in this order."""
    files = {}
    for section in patch.split("\ndiff --git "):
        if header := _FILE.search(section):
            path = header[1] if header[2] == "/dev/null" else header[2]
            files[path] = section[header.end() :][:_LONGEST].rstrip("\n")
    diff = "\n".join(f"File: {path}\n{files[path]}" for path in paths if path in files)
    return _LINE_NUMBERS.sub("@@", diff)[:_LONGEST]
