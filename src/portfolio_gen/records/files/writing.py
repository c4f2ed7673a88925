"""Records as YAML that people can read and that reads back equal."""

import re
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

import yaml
from yaml.cyaml import CEmitter  # type: ignore[attr-defined]

from portfolio_gen.model.fields import Record

# Our reader keeps every scalar as text, but other tools would take these for something else.
_LOOKS_TYPED = re.compile(
    r"(?!\d{4}-\d\d(-\d\d)?$)[-+.]?\d[\d_.:]*(e[-+]?\d+)?|[-+]?0[xob][\da-f_]+|[-+]?\.(inf|nan)"
    r"|true|false|yes|no|on|off|null|~|<<|=|",
    re.IGNORECASE,
)
_MAPPING = yaml.MappingStartEvent(None, None, True, flow_style=False)
_MAPPING_END = yaml.MappingEndEvent()
_LIST = yaml.SequenceStartEvent(None, None, True, flow_style=False)
_ONE_LINE_LIST = yaml.SequenceStartEvent(None, None, True, flow_style=True)
_LIST_END = yaml.SequenceEndEvent()
_LONGEST_ONE_LINE_LIST = 12


def dump(record: Record) -> bytes:
    """UTF-8, in the order of the model's fields, without those that have their default."""
    written = BytesIO()
    # Events go straight to libyaml: PyYAML's representer would take most of the time.
    emit = CEmitter(written, allow_unicode=True, width=-1).emit
    emit(yaml.StreamStartEvent(encoding="utf-8"))
    emit(yaml.DocumentStartEvent())
    _emit(record.model_dump(exclude_defaults=True), emit)
    emit(yaml.DocumentEndEvent())
    emit(yaml.StreamEndEvent())
    return written.getvalue()


def _emit(value: object, emit: Callable[[yaml.Event], None]) -> None:
    if isinstance(value, dict):
        emit(_MAPPING)
        for key, item in value.items():
            emit(_scalar(key))
            if isinstance(item, (str, int)):
                emit(_scalar(item))
            else:
                _emit(item, emit)
        emit(_MAPPING_END)
    elif isinstance(value, (tuple, list)):
        short = 0 < len(value) <= _LONGEST_ONE_LINE_LIST and isinstance(value[0], str)
        emit(_ONE_LINE_LIST if short else _LIST)
        for item in value:
            _emit(item, emit)
        emit(_LIST_END)
    else:
        emit(_scalar(value))


@lru_cache(maxsize=1 << 12, typed=True)
def _scalar(value: object) -> yaml.ScalarEvent:
    style = None
    if not isinstance(value, str):
        value = "null" if value is None else str(value).lower().removesuffix(".0")
    elif "\n" in value:
        style = "|"
    elif _LOOKS_TYPED.fullmatch(value):
        style = '"'
    # Left without a style, libyaml quotes whatever needs it, " #" included.
    return yaml.ScalarEvent(None, None, (True, True), value, style=style)
