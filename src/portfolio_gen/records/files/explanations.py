"""Turns pydantic's errors into messages that say what to do. It goes by their types, not words."""

from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from portfolio_gen.model.errors import FieldPath
from portfolio_gen.model.parsing import suggestion

_A_VALUE = "expected one value, not a list or mapping; put text that has [ {{ or : in quotes"
EXPECTED_FIELDS = "expected fields like `key: value`, each with a colon and a space after its name"
_MESSAGES = {
    "missing": "this field is required; add it",
    "string_type": _A_VALUE,
    "tuple_type": "expected a list; start each item with '- '",
    "model_type": EXPECTED_FIELDS,
    "dataclass_type": EXPECTED_FIELDS,
    "dict_type": EXPECTED_FIELDS,
    "string_too_short": "this is empty; write something or remove it",
    "string_too_long": "longer than {max_length:,} characters; shorten it",
    "too_long": "more than {max_length:,} items; remove some",
    "too_short": "this list is empty; add an item",
}


def explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    path, context = error["loc"], error.get("ctx", {})
    if error["type"] == "value_error":
        return str(context["error"])
    if error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        known = _fields_at(model, path[:-1])
        return "unknown field" + (suggestion(str(path[-1]), known) or f"; use {', '.join(known)}")
    if error["type"] == "string_pattern_mismatch" and {"sha", "commits"} & set(path[-2:]):
        return f"{error['input'][:70]!r} is not a commit's hash; write 7 to 64 hex digits"
    if error["type"] in _MESSAGES:
        return _MESSAGES[error["type"]].format(**context)
    return error["msg"]


def _fields_at(model: Any, path: FieldPath) -> list[str]:
    for step in path:
        if field := model.__pydantic_fields__.get(step):
            model = next(_models_in(field.annotation), model)
    return list(model.__pydantic_fields__)


def _models_in(annotation: object) -> Iterator[object]:
    if hasattr(annotation, "__pydantic_fields__"):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
