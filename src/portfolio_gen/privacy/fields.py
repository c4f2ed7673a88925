"""Publishes a record field by field. A field is private unless its type says otherwise."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args

from pydantic import BaseModel

from portfolio_gen.model.fields import PUBLIC, QUOTED, REPOSITORY_NAMES
from portfolio_gen.privacy.names import APART

AnyRecord = TypeVar("AnyRecord")
Blank = Callable[[str], str]
_SEARCHED_TOGETHER = 24


class _Fields(NamedTuple):
    """Of one type of record."""

    private: dict[str, Any]  # With their defaults.
    quoted: list[str]
    repositories: list[str]
    nested: list[str]  # Those that hold other records.


def published(
    record: AnyRecord, blank: Blank | None, is_private: Callable[[str], bool]
) -> AnyRecord:
    """A copy without what is private, at any depth."""
    if not hasattr(record, "__pydantic_fields__"):
        return record  # A field may hold either a record or a plain value.
    fields = _fields_of(record)
    changes = fields.private | {
        name: _each(getattr(record, name), lambda item: published(item, blank, is_private))
        for name in fields.nested
        if name not in fields.private
    }
    for name in fields.quoted if blank else ():
        changes[name] = _each(getattr(record, name), blank)
    for name in fields.repositories:
        changes[name] = tuple(each for each in getattr(record, name) if not is_private(each))
    return _changed(record, changes)


def publish_in_place(records: Sequence[Any], kind: type, blank: Blank | None) -> None:
    """The same for commits and the like, of which there are too many to copy."""
    fields = _fields(kind)
    for record in records:
        for name, default in fields.private.items():
            setattr(record, name, default)
        for name in fields.nested:
            if value := getattr(record, name):
                setattr(record, name, _each(value, lambda item: published(item, blank, bool)))
    if blank:
        for name in fields.quoted:
            _blank_field([record for record in records if getattr(record, name)], name, blank)


def _blank_field(records: Sequence[Any], name: str, blank: Blank) -> None:
    """Few texts name a hidden person, and searching many at once is quicker."""
    for start in range(0, len(records), _SEARCHED_TOGETHER):
        some = records[start : start + _SEARCHED_TOGETHER]
        texts: set[str] = set()
        for record in some:
            _each(getattr(record, name), texts.add)
        if blank(joined := APART.join(texts)) != joined:
            for record in some:
                setattr(record, name, _each(getattr(record, name), blank))


def blanked(record: AnyRecord, blank: Blank) -> AnyRecord:
    """A copy for storing: it keeps every field, and loses only the names of hidden people."""
    fields = _fields_of(record)
    changes = {name: _each(getattr(record, name), blank) for name in fields.quoted}
    for name in fields.nested:
        changes[name] = _each(getattr(record, name), lambda item: blanked(item, blank))
    return _changed(record, changes)


def _fields_of(record: Any) -> _Fields:
    return _fields(record.__class__)


@cache
def _fields(kind: Any) -> _Fields:
    found = _Fields({}, [], [], [])
    for name, field in kind.__pydantic_fields__.items():
        if QUOTED in field.metadata:
            found.quoted.append(name)
        elif REPOSITORY_NAMES in field.metadata:
            found.repositories.append(name)
        elif PUBLIC not in field.metadata:
            found.private[name] = None if field.is_required() else field.get_default()
        if _holds_records(field.annotation):
            found.nested.append(name)
    return found


def _holds_records(annotation: object) -> bool:
    return hasattr(annotation, "__pydantic_fields__") or any(
        map(_holds_records, get_args(annotation))
    )


def _each(value: Any, change: Any) -> Any:
    if isinstance(value, tuple):
        return tuple([_each(item, change) for item in value])
    if isinstance(value, dict):
        return {key: _each(item, change) for key, item in value.items()}
    return change(value) if value and not isinstance(value, bool) else value


def _changed(record: AnyRecord, changes: dict[str, Any]) -> AnyRecord:
    changes = {name: value for name, value in changes.items() if value != getattr(record, name)}
    if not changes:
        return record
    if isinstance(record, BaseModel):
        return record.model_copy(update=changes)
    record = copy(record)
    for name, value in changes.items():
        object.__setattr__(record, name, value)
    return record
