"""The one YAML loader. It builds on libyaml's events, keeps every scalar as text, and is strict.

Nearly all of a build's reading time is the loop in `_Builder.build`, so all that is rare
(anchors, tags, empty values, comments) leaves the loop by one test.
"""

import re
from typing import Any, NoReturn

from yaml import events
from yaml._yaml import CParser
from yaml.error import MarkedYAMLError
from yaml.reader import Reader, ReaderError

from portfolio_gen.model.errors import FieldPath, Problem
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.syntax import (
    QUOTE_IT,
    SPACE_AFTER_COLON,
    SPACE_AFTER_DASH,
    find_mistake,
)

DEEPEST = 20
MOST_ENTRIES = 3_000_000
_MOST_EMPTY_ENTRIES = 500_000
_SMALLEST_ENTRY = 5  # characters, on average; even the shortest commits have more
MOST_ALIASED = 5_000_000  # characters that aliases may stand for
EMPTY = frozenset(("", "~", "null"))

_SENTENCES = ("title", "work_title", "summary", "description", "footer", "headline")
_PROSE = {
    *_SENTENCES,
    "work",
    "name",
    "institution",
    "degree",
    "field",
    "venue",
    "organization",
    "location",
    "handle",
    "label",
    "source",
    "why",
    "accent",
}
_PLAIN_TAG = re.compile(r"tag:yaml.org,2002:(str|int|float|bool|null|timestamp)")
_NUMBER = re.compile(r"[ \t]+#\d")
_REST = re.compile(r"(?: #\d\S*(?:[ \t]+[^\s#]\S*)*)+")  # Up to a comment that is meant as one.
_GLUED_COMMENT = re.compile(r"[ \t]+#(?:#*[^\s#]| \d+\b)")
_GLUED_DASH = re.compile(r"\n *-[^\s\d-]")
_TOO_DEEP = f"nested more than {DEEPEST} deep; check the brackets"
_HASH = f"# starts a comment here; {QUOTE_IT}"


class _Refused(Exception):
    """Nothing more can be read from the file. Holds a message and a line."""


class _Decoder(Reader):
    def check_printable(self, data: str) -> None:
        """Control characters are removed afterwards rather than refused."""


def decode(data: bytes) -> str:
    text = _Decoder(data).buffer[:-1]
    if "\0" in text[:4]:
        raise ReaderError("", 0, 0, "", "")
    return printable(text).replace("\r\n", "\n").replace("\r", "\n")


def load(data: bytes, file: str) -> tuple[Any, list[Problem]]:
    """Dictionaries, lists and text; None if the file cannot be read. Empty values are left out."""
    try:
        text = decode(data)
    except ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        return None, [Problem(file, (), "this is not UTF-8 text; save it as UTF-8", line=line)]
    builder = _Builder(text, file)
    try:
        return builder.build(), builder.problems
    except _Refused as refusal:
        message, line = refusal.args
    except MarkedYAMLError as error:
        message, line = _explain(error, text)
    return None, [*builder.problems, Problem(file, builder.path(), message, line=line)]


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.lines: list[str] = []
        self.problems: list[Problem] = []
        # For each open collection: its opening event, and its parent's items so far.
        self.stack: list[tuple[Any, list[Any]]] = []
        self.items: list[Any] = []
        self.anchors: dict[str, Any] = {}
        self.unused: dict[str, Problem] = {}
        self.sizes: dict[int, tuple[int, Any]] = {}
        self.aliased = 0

    def build(self) -> Any:
        text, stack, items = self.text, self.stack, self.items
        _check_size(text)
        careful = "\\" in text or ("#" in text and (" #" in text or "\t#" in text))
        careful = careful or bool(_GLUED_DASH.search(text))
        marked = careful or "&" in text or "!" in text
        empty, gaps, scalar = EMPTY, False, events.ScalarEvent
        mapping_start, mapping_end = events.MappingStartEvent, events.MappingEndEvent
        list_start, list_end = events.SequenceStartEvent, events.SequenceEndEvent
        event: Any
        for event in iter(CParser(text).get_event, None):
            if (kind := type(event)) is scalar:
                value = event.value
                if value in empty or (marked and (careful or event.anchor or event.tag)):
                    value = self._scalar(event, items)
                    gaps = gaps or value is None
                items.append(value)
            elif kind is mapping_start or kind is list_start:
                stack.append((event, items))
                self.items = items = []
                if len(stack) > DEEPEST:
                    self._refuse(_TOO_DEEP, event)
            elif kind is mapping_end or kind is list_end:
                value = self._mapping(items, gaps) if kind is mapping_end else items
                if gaps and value is items:
                    value = [item for item in items if item is not None]
                start, items = stack.pop()
                self.items = items
                if marked and start.anchor:
                    self.anchors[start.anchor] = value
                items.append(value)
            elif kind is events.AliasEvent:
                items.append(self._alias(event))
                gaps = True
            elif kind is events.DocumentEndEvent and sum(i is not None for i in items) > 1:
                self._refuse("a second document follows a ---; give it a file of its own", event)
            elif kind is events.DocumentEndEvent and items[-1] is None:
                items.pop()
        self.problems += self.unused.values()
        return items[0] if items else {}

    def path(self) -> FieldPath:
        """The field that is being read."""
        path: list[str | int] = []
        inner = [*(items for _, items in self.stack[1:]), self.items]
        for (start, _), items in zip(self.stack, inner, strict=False):
            if type(start) is events.SequenceStartEvent:
                path.append(len(items))
            elif len(items) % 2 and isinstance(items[-1], str):
                path.append(items[-1][:60])
        return tuple(path)

    def _mapping(self, items: list[Any], gaps: bool) -> dict[str, Any]:
        pairs = iter(items)
        try:
            mapping = dict(zip(pairs, pairs))  # noqa: B905 - always even, and strict is slower
        except TypeError:
            self._refuse(f"a list or mapping is used as a key; {QUOTE_IT}", self.stack[-1][0])
        if 2 * len(mapping) != len(items):
            seen, path = set(), self.path()
            for key in items[::2]:
                if key in seen and key is not None:
                    message = "this key appears twice; keep one, or start a new item with -"
                    self.problems.append(Problem(self.file, (*path, key), message))
                seen.add(key)
        if not gaps:
            return mapping
        bases = mapping.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            mapping = base | mapping if isinstance(base, dict) else mapping
        return {key or "": value for key, value in mapping.items() if value is not None}

    def _scalar(self, event: Any, items: list[Any]) -> str | None:
        value: str | None = event.value
        if event.style:
            value = printable(event.value) if event.value.strip() else None
        else:
            self._check_start(event, items)
            if rest := self._rest_after_number(event, items):
                value = event.value + rest
            else:
                self._check_end(event, items)
            value = None if value in EMPTY else value
        if event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            self.problems.append(self._problem(f"! starts a YAML tag; {QUOTE_IT}", event))
        if event.anchor:
            self.anchors[event.anchor] = value
            self.unused[event.anchor] = self._problem(f"& starts an anchor; {QUOTE_IT}", event)
        return value

    def _check_start(self, event: Any, items: list[Any]) -> None:
        """Without the space, the items of a list would be read as one text."""
        if (
            event.value.startswith("-")
            and len(items) % 2
            and self.stack
            and not self.stack[-1][0].flow_style
        ):
            line = self._line(event.start_mark.line)
            if _GLUED_DASH.match(f"\n{line}"):
                self._refuse(SPACE_AFTER_DASH, event)

    def _rest_after_number(self, event: Any, items: list[Any]) -> str:
        """YAML ends "Fix #123 crash" at the #. Nobody means that, so the sentence is kept whole."""
        start: Any = self.stack[-1][0] if self.stack else None
        if not (event.value and start) or start.flow_style:
            return ""
        if type(start) is events.MappingStartEvent and not (
            len(items) % 2 and items[-1] in _SENTENCES
        ):
            return ""
        if not (found := _REST.match(self._line(event.end_mark.line), event.end_mark.column)):
            return ""
        message = f"# starts a comment for other programs, but is read as text here; {QUOTE_IT}"
        self.problems.append(self._problem(message, event)._replace(warning=True))
        return found[0]

    def _line(self, number: int) -> str:
        self.lines = self.lines or [*self.text.split("\n"), "", ""]
        return self.lines[number]

    def _check_end(self, event: Any, items: list[Any]) -> None:
        """Finds the ways in which YAML cuts an unquoted value short without a word."""
        start: Any = self.stack[-1][0] if self.stack else None
        in_list = type(start) is events.SequenceStartEvent
        key = items[-1] if start and not in_list and len(items) % 2 else None
        prose = type(key) is str and key in _PROSE
        if not (prose or in_list or (key and not event.value)):
            return
        line, column = self._line(event.end_mark.line), event.end_mark.column
        before = line[max(0, column - 20) : column].rstrip()
        if in_list:
            if event.value and _NUMBER.match(line, column):
                self.problems.append(self._problem(_HASH, event))
        elif not event.value and start.flow_style and not before.endswith(":"):
            message = "inside { } a comma ends a value; put the value before this in quotes"
            if re.match(r"[a-z_]+:[^/]", str(key)):
                self._refuse(SPACE_AFTER_COLON, event)
            if re.match(r"[a-z_]+ ", str(key)):
                message += ", or a colon after the field's name"
            self.problems.append(self._problem(message, event))
        elif prose and _GLUED_COMMENT.match(line, column):
            self.problems.append(self._problem(_HASH, event))
        elif (
            key in _SENTENCES and event.value and _NUMBER.match(self._line(event.end_mark.line + 1))
        ):
            self.problems.append(self._problem(_HASH.replace("here", "on the next line"), event))
        elif key in _SENTENCES and line.startswith(" # ", column):
            message = f"{_HASH}, or put two spaces before a comment"
            self.problems.append(self._problem(message, event)._replace(warning=True))

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            self._refuse(f"* starts an alias; {QUOTE_IT}", event)
        self.unused.pop(event.anchor, None)
        self.aliased += self._size(self.anchors[event.anchor])
        if self.aliased > MOST_ALIASED:
            self._refuse(f"aliases stand for more than {MOST_ALIASED:,} characters", event)
        return self.anchors[event.anchor]

    def _size(self, value: Any) -> int:
        if not isinstance(value, list | dict):
            return 10 + len(value or "")
        if id(value) not in self.sizes:
            parts = value.values() if isinstance(value, dict) else value
            self.sizes[id(value)] = 10 + sum(map(self._size, parts)), value
        return self.sizes[id(value)][0]

    def _problem(self, message: str, event: Any) -> Problem:
        return Problem(self.file, self.path(), message, line=event.end_mark.line + 1)

    def _refuse(self, message: str, event: Any) -> NoReturn:
        raise _Refused(message, event.start_mark.line + 1)


def _check_size(text: str) -> None:
    """Reading takes time for each entry, however little the entry holds."""
    entries, counted = (
        sum(map(text.count, ("\n", ",", "{", "[", "- -"))),
        "lines, commas and brackets",
    )
    if entries > MOST_ENTRIES:
        raise _Refused(f"more than {MOST_ENTRIES:,} {counted}; split the record", 1)
    if entries > max(_MOST_EMPTY_ENTRIES, len(text) // _SMALLEST_ENTRY):
        message = f"{entries:,} {counted} with almost nothing between them; remove the empty items"
        raise _Refused(message, 1)


def _explain(error: MarkedYAMLError, text: str) -> tuple[str, int]:
    # libyaml reads ahead, and has a limit too.
    if error.problem_mark and "nesting depth" in (error.problem or ""):
        return _TOO_DEEP, error.problem_mark.line + 1
    return find_mistake(error, text)
