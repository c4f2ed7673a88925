"""Finds the lines of problems. Only a file that has one is read a second time for this."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from yaml import YAMLError, events
from yaml._yaml import CParser

from portfolio_gen.model.errors import FieldPath, Problem
from portfolio_gen.records.files.explanations import EXPECTED_FIELDS
from portfolio_gen.records.files.yaml_loader import DEEPEST, EMPTY, decode

_VALUE = -1


def with_lines(problems: Iterable[Problem]) -> list[Problem]:
    """In the order of files and lines. A field that is missing gets the line of its parent."""
    located = []
    by_file = attrgetter("file")
    for file, group in groupby(sorted(set(problems), key=by_file), by_file):
        found = list(group)
        paths = {problem.path for problem in found if problem.path and not problem.line}
        lines = _lines(file, paths) if paths else {}
        for problem in found:
            # Fields that were read as text are wrong on their own line, not on their parent's.
            path = (*problem.path, _VALUE) if problem.message == EXPECTED_FIELDS else problem.path
            known = (lines.get(path[:n]) for n in range(len(path), 0, -1))
            located.append(problem._replace(line=problem.line or next(filter(None, known), 1)))
    return sorted(located, key=lambda p: (p.file, p.line, p.detail))


def _lines(file: str, paths: set[FieldPath]) -> dict[FieldPath, int]:
    """Of the paths and their parents. It reads no further than it must."""
    wanted = {path[:n] for path in paths for n in range(1, len(path) + 1)}
    lines: dict[FieldPath, int] = {}
    # One step for each open collection: a list's last index, or a mapping's key (None before it).
    steps: list[Any] = []
    event: Any
    with suppress(OSError, YAMLError):
        for event in iter(CParser(decode(Path(file).read_bytes())).get_event, None):
            if steps and hasattr(event, "anchor"):  # Only nodes have one.
                text = getattr(event, "value", None)
                is_key = steps[-1] is None
                if is_key:
                    steps[-1] = text or ""
                elif type(steps[-1]) is int and not (text in EMPTY and not event.style):
                    steps[-1] += 1
                if (is_key or type(steps[-1]) is int) and tuple(steps) in wanted:
                    lines[tuple(steps)] = event.start_mark.line + 1
                elif text is not None and tuple(steps) in wanted:
                    lines[*steps, _VALUE] = event.start_mark.line + 1
                if is_key and text is not None:
                    continue
            if isinstance(event, events.CollectionStartEvent):
                if len(steps) > DEEPEST:
                    break
                steps.append(None if isinstance(event, events.MappingStartEvent) else -1)
                continue
            if isinstance(event, events.CollectionEndEvent):
                steps.pop()
                if (closed := tuple(steps)) in wanted:
                    paths = {path for path in paths if path[:-1][: len(closed)] != closed}
                if not paths:
                    break
            if steps and type(steps[-1]) is str:
                steps[-1] = None
    return lines
