"""One file in, one validated record and all of its problems out."""

import json
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.fields import Record
from portfolio_gen.model.parsing import FIRST_YEAR
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.explanations import explain
from portfolio_gen.records.files.writing import HEADER, index_as_json
from portfolio_gen.records.files.yaml_loader import load

Model = TypeVar("Model", bound=Record)

LARGEST_FILE = 32 << 20
MOST_PROBLEMS = 200  # for one file
_CONTROL = re.compile(r"\\[bfu]")
_WRITTEN_BY_US = HEADER + b"{", HEADER + b"format: "
_SMALLEST_ENTRY = 24  # bytes; a file of less than that for each entry is not import's
UNKNOWN_MONTH = f"{FIRST_YEAR}-01"
_STAND_INS = {"name": "?", "repository": "?", "month": UNKNOWN_MONTH, "title": "?"}


def read_bytes(path: Path | str) -> bytes:
    """A record's content, cut off just past the limit so that a huge file costs nothing."""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - thousands of paths, kept as text
        size = file.seek(0, 2)
        file.seek(0)
        return file.readall() if size <= LARGEST_FILE else file.read(LARGEST_FILE + 1)


def read_record(path: Path | str, model: type[Model]) -> tuple[Model | None, list[Problem]]:
    """The record is None if there is any error."""
    record, problems = parse_record(read_bytes(path), str(path), model)
    return (record if all(problem.warning for problem in problems) else None), problems


def parse_record(data: bytes, file: str, model: type[Model]) -> tuple[Model | None, list[Problem]]:
    """Where there are errors, the record is what is left without them: fit only for more checks."""
    if len(data) > LARGEST_FILE:
        message = f"larger than {LARGEST_FILE >> 20} MiB; keep totals in place of old commits"
        return None, [Problem(file, (), message)]
    if (imported := _from_json(data, model)) is not None:
        return imported, []
    values, problems = load(data, file)
    record = None
    try:
        record = None if values is None else model.model_validate(values, context=Counter())
    except ValidationError as failure:
        errors = [error for error in failure.errors(include_url=False) if not _is_echo(error)]
        problems += [
            Problem(file, e["loc"], explain(e, model)) for e in errors[: MOST_PROBLEMS + 1]
        ]
        if len(errors) <= MOST_PROBLEMS:
            record = _salvage(json.loads(json.dumps(values)), model)  # A copy without aliases.
    return record, capped(problems)


def _from_json(data: bytes, model: type[Model]) -> Model | None:
    """Import writes the part of YAML that is also JSON, which pydantic reads much faster.

    A file that has been changed in any doubtful way is read as YAML, which finds its line.
    """
    if not data.startswith(_WRITTEN_BY_US) or len(data) < _SMALLEST_ENTRY * data.count(b"{"):
        return None
    with suppress(ValueError):
        text = data[len(HEADER) :].decode()
        escapes = "\\" in text and _CONTROL.search(text.replace("\\\\", ""))
        if not escapes and printable(text) == text:
            return model.model_validate_json(text if text[:1] == "{" else index_as_json(text))
    return None


def capped(problems: list[Problem]) -> list[Problem]:
    if len(problems) <= MOST_PROBLEMS:
        return problems
    warning = all(problem.warning for problem in problems)
    more = f"more than {MOST_PROBLEMS} problems; fix these to see the rest"
    return [*problems[:MOST_PROBLEMS], Problem(problems[0].file, (), more, warning)]


def _is_echo(error: ErrorDetails) -> bool:
    """pydantic also calls a list too short when it is only that its items are invalid."""
    return error["type"] == "too_short" and bool(error["input"])


def _salvage(values: Any, model: type[Model]) -> Model | None:
    """Takes out what is invalid, so that the checks across fields can run in the same pass."""
    for _ in range(4):
        try:
            return model.model_validate(values)
        except ValidationError as failure:
            try:
                for error in reversed(failure.errors()):
                    _take_out(values, error)
            except (LookupError, TypeError, ValueError):
                break
    return None


def _take_out(values: Any, error: ErrorDetails) -> None:
    *parents, last = error["loc"]
    for step in parents:
        values = values[step]
    if error["type"] in ("model_type", "dataclass_type") and isinstance(last, int):
        values[last] = {}  # Later items keep their numbers.
    elif error["type"] != "missing":
        del values[last]
    else:
        values[last] = _STAND_INS[str(last)] if last != "sha" else f"{id(values):016x}"
