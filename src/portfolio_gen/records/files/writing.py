"""Records as YAML that people can read and that reads back equal."""

import re
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import Any

import yaml
from msgspec import json
from yaml.cyaml import CEmitter  # type: ignore[attr-defined]

from portfolio_gen.model.fields import Record

HEADER = b"# Written by portfolio-gen, which replaces it. Edit profiles/developers/ instead.\n"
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


def dump_lines(record: Record) -> bytes:
    """YAML that is also JSON, with a line for each commit so that diffs stay small."""
    return HEADER + _lines(record.model_dump(exclude_defaults=True), b"\n") + b"\n"


def _lines(value: dict[str, Any], indent: bytes) -> bytes:
    lists = {key: rows for key, rows in value.items() if _is_table(rows)}
    if not lists:
        return json.format(json.encode(value), indent=0)
    plain = {key: item for key, item in value.items() if key not in lists}
    parts = [_lines(plain, indent)[1:-1]] if plain else []
    inner = indent + b" "
    for key, rows in lists.items():
        table = (b"," + inner).join([_lines(row, inner) for row in rows])
        parts.append(b'"%b": [%b%b%b]' % (key.encode(), inner, table, indent))
    return b"{%b}" % b", ".join(parts)


def _is_table(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], dict)


def dump_index(record: Record) -> bytes:
    """A line for each field and for each row. Any version can find `format` at a line's start."""
    lines = []
    for key, value in record.model_dump(exclude_defaults=True).items():
        rows = value if _is_table(value) else [value]
        start = b"\n- " if _is_table(value) else b" "
        encoded = (start + json.format(json.encode(row), indent=0) for row in rows)
        lines.append(b"%b:%b\n" % (key.encode(), b"".join(encoded)))
    return HEADER + b"".join(lines)


def index_as_json(text: str) -> str:
    """Undoes the layout of `dump_index`. Any other text gives invalid JSON."""
    fields = []
    for field in re.split(r"\n(?!- )", text.removesuffix("\n")):
        key, _, value = field.partition(":")
        _, *rows = value.split("\n- ")
        fields.append(f'"{key}": [{",".join(rows)}]' if value[:1] == "\n" else f'"{key}":{value}')
    return f"{{{','.join(fields)}}}"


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
