"""Folders that hold a copy of another project's files, whatever they are called."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.facts.writing import File

_SYNCS = re.compile(
    r"(?i)\b(updat|sync|import|upgrad|refresh|bump|pull)\w*\b.*"
    r"\b(headers|upstream|vendor\w*|bundled|(to|from|with) \S*\d\.\d)|\bheaders? (update|sync)"
)
_FEWEST_SYNCS = 5  # commits


def without_mirrors(files: Sequence[File], changes: Mapping[str, Change]) -> list[File]:
    """Half of the commits to such a folder say that they bring it up to date."""
    syncs = {sha for sha, change in changes.items() if _SYNCS.search(change.title)}
    if not _FEWEST_SYNCS <= len(syncs) <= len(changes) / 4:  # More are the author's usual words.
        return list(files)
    commits: dict[str, set[str]] = defaultdict(set)
    for file in files:
        for folder in PurePosixPath(file.path).parents[:-1]:
            commits[f"{folder}/"].update(file.commits)
    mirrors = tuple(
        folder
        for folder, own in commits.items()
        if len(own & syncs) >= max(_FEWEST_SYNCS, len(own) / 2)
    )
    return [file for file in files if not file.path.startswith(mirrors)]
