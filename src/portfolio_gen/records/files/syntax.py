"""Says which line makes a file invalid YAML, and how to correct it.

The parser often stops some lines after the mistake. So the usual corrections are tried on the
lines up to there, and the one that lets the parser read furthest is the advice.
"""

import re
from collections.abc import Iterator

from yaml._yaml import CParser
from yaml.error import MarkedYAMLError

QUOTE_IT = "put the whole value in quotes"
SPACE_AFTER_COLON = "put a space after the colon"
SPACE_AFTER_DASH = "put a space after the -"

_START = r"^( *(?:- +)?"
_KEY = r"[\w.][\w ./-]{0,80}"
_BEFORE_VALUE = rf"^( *(?:- +)?{_KEY}: +| *- +)"
# A line as it was typed, the line corrected, and the advice. Of equally good ones the first wins.
_CORRECTIONS = (
    (r"^( *-)(?=[^\s-])", r"\1 ", SPACE_AFTER_DASH),
    (rf"{_START}(?!mailto:|tel:)[\w.-]+:)(?=[^\s/])", r"\1 ", SPACE_AFTER_COLON),
    (r"([{,] *\w+:)(?=[^\s/])", r"\1 ", SPACE_AFTER_COLON),
    (rf"{_START}\w+) *[=;：] *", r"\1: ", "write a plain colon and a space after the field's name"),
    (rf"{_START}[a-z_]+)(?= +[^ :]| *$)", r"\1:", "put a colon after the field's name"),
    (rf'{_BEFORE_VALUE}"[^"]*$', r'\1""', 'close the quote with "'),
    (rf"{_BEFORE_VALUE}'[^']*$", r"\1''", "close the quote with '"),
    (r'^([^"]*(?:"[^"]*"[^"]*)*"[^"]*?)([]}]+ *)$', r'\1"\2', 'close the quote with "'),
    (r"^[^[]*\[[^]]*$", r"\g<0>]", "close the bracket with ]"),
    (r"^[^{]*\{[^}]*$", r"\g<0>}", "close the bracket with }"),
    (rf"{_BEFORE_VALUE}'.*'.*' *$", r"\1x", "the value holds a ', so put it in double quotes"),
    (
        rf'{_BEFORE_VALUE}".*["\\].*" *$',
        r"\1x",
        'the value holds " or \\, so put it in single quotes',
    ),
    (r"([{,] *[a-z_]+)(?= +[^ :])", r"\1:", "put a colon after the field's name"),
    (r"(: +(?:\"[^\"]*\"|[^\s,\"]+))( +\w+: )", r"\1,\2", "put a comma between the fields"),
    (rf"{_START}{_KEY}: +)[^\s{{].*(?:: |:$).*", r"\1x", f"the value holds a colon; {QUOTE_IT}"),
    (
        rf"{_BEFORE_VALUE}(?:[@`%\"'*,|>]|- |\[.*\] *\S).+",
        r"\1x",
        f"{QUOTE_IT}; it starts with a symbol",
    ),
    (r"^[^{]*\{.*[?[].*\} *$", "", "inside { }, put a value that holds ? or [ in quotes"),
    (rf"{_START}[\w.-]+)(?= +[^ :]| *$)(?!.*: )", r"\1:", "put a colon after the name"),
)
_INDENT = "check the indentation: the fields of one item, and the items of one list, line up"
_LINES_BACK = 4
_LONGEST_LINE = 1_000
_MOST_READ = 20_000_000  # characters, in all tries together


def find_mistake(error: MarkedYAMLError, text: str) -> tuple[str, int]:
    """A message, and the number of its line."""
    lines = text.rstrip("\n").split("\n")
    stopped = min(_line_of(error), len(lines) - 1)
    opened = min(error.context_mark.line, stopped) if error.context_mark else stopped
    in_block = "block" in (error.context or "")
    at = stopped if in_block else opened
    if re.match(r" *\t", lines[stopped]):
        advice, at = "indent with spaces, not tabs", stopped
    elif lines[stopped].startswith("```"):
        advice, at = "remove the ``` lines around the record", stopped
    elif at and re.search(r": +[|>][+-]? *$", lines[at - 1]):
        advice = "indent the text further than the field above it"
    elif best := _best_correction(lines, stopped, at):
        advice, at = best
    elif "quoted scalar" in (error.context or "") or "flow" in (error.context or ""):
        advice = "close the quote or bracket that opens here, and quote text that holds , : # or \\"
    else:
        advice = _INDENT
    return f"this is not valid YAML; {advice}", at + 1


def _best_correction(lines: list[str], stopped: int, opened: int) -> tuple[str, int] | None:
    best, furthest = None, stopped
    tries = range(max(2, _MOST_READ // sum(len(line) + 1 for line in lines)))
    for _, (at, line, advice) in zip(tries, _corrections(lines, stopped, opened), strict=False):
        try:
            CParser("\n".join((*lines[:at], line, *lines[at + 1 :]))).raw_parse()
        except MarkedYAMLError as error:
            # An open quote reads on to the end, and corrects nothing.
            start = error.context_mark if "block" not in (error.context or "") else None
            if (reached := start.line if start else _line_of(error)) > furthest:
                best, furthest = (advice, at), reached
        else:
            return advice, at
    return best


def _corrections(lines: list[str], stopped: int, opened: int) -> Iterator[tuple[int, str, str]]:
    before = (n for n in range(stopped, -1, -1) if lines[n].strip()[:1] not in ("", "#"))
    near = [n for _, n in zip(range(_LINES_BACK), before, strict=False)]
    # A quote that is left open ends at the next quote, which can be far below.
    quoted = (n for n in range(stopped - 1, -1, -1) if '"' in lines[n] or "'" in lines[n])
    suspects = dict.fromkeys((opened, *near, next(quoted, opened)))
    for pattern, corrected, advice in _CORRECTIONS:
        for at in suspects:
            if (line := re.sub(pattern, corrected, lines[at][:_LONGEST_LINE])) != lines[at][
                :_LONGEST_LINE
            ]:
                yield at, line, advice


def _line_of(error: MarkedYAMLError) -> int:
    return error.problem_mark.line if error.problem_mark else 0
