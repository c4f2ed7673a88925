"""Lists, code fences and headings as GitHub reads them.

Python-Markdown wants an empty line before a list, and one fixed indentation inside it.
It hands each processor the text that is left, cut at its empty lines.
"""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor, HashHeaderProcessor
from markdown.util import AtomicString, code_escape

_RULE = r" {0,3}(?:(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,})$"
_FENCE = r"(?P<indent> {0,3})(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})"
_ITEM = re.compile(
    rf"(?!{_RULE})(?P<indent> {{0,3}})(?:[-+*]|(?P<number>\d{{1,9}})[.)])(?: {{1,4}}|$)", re.M
)
_TABLE = r".*\|.*\n(?=.*\|)(?=.*-)[ |:-]+$"
_ENDS_ITEM = re.compile(rf"{_RULE}| {{0,3}}(?:>|#{{1,6}} |```|~~~)")
_BOXES = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}


class Heading(HashHeaderProcessor):
    """Needs a space after the #, so "#123 fixed" is text; and keeps the # of "C#"."""

    RE = re.compile(r"(?:^|\n)(?P<level>#{1,6}) (?P<header>[^\n]*)(?:\n|$)")


class BlockUnderText(BlockProcessor):
    """A list, a fence or a table may start right under a line. "2019. A good year" may not."""

    START = re.compile(rf"^(?:(?!{_RULE}) {{0,3}}(?:[-+*]|1[.)]) +\S|{_FENCE}|{_TABLE})", re.M)

    def test(self, parent: Element, block: str) -> bool:
        return bool(self.START.search(block, 1))

    def run(self, parent: Element, blocks: list[str]) -> None:
        if found := self.START.search(blocks[0], 1):
            blocks[:1] = blocks[0][: found.start() - 1], blocks[0][found.start() :]


class Fence(BlockProcessor):
    """What follows the opening fence is dropped: nothing is highlighted."""

    START = re.compile(rf"{_FENCE}.*\n?", re.M)

    def test(self, parent: Element, block: str) -> bool:
        return bool(self.START.match(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        text = "\n\n".join(blocks)
        if start := self.START.match(text):
            end = rf"(?m)^ {{0,3}}{start['fence']}+ *$\n?"
            code, *rest = re.split(end, text[start.end() :], maxsplit=1)
            code = re.sub(rf"(?m)^ {{0,{len(start['indent'])}}}", "", code)
            SubElement(SubElement(parent, "pre"), "code").text = AtomicString(code_escape(code))
            blocks[:] = rest[0].split("\n\n") if rest else []


class List(BlockProcessor):
    """An item holds the lines that are indented by two spaces or more under its mark."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_ITEM.match(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        number = next(_ITEM.finditer(blocks[0]))["number"]
        element = SubElement(parent, "ol" if number else "ul")
        if number and int(number) != 1:
            element.set("start", str(int(number)))
        items = _take_items(blocks, numbered=bool(number))
        spaced = "\n\n" in "\n".join(items).rstrip()
        self.parser.state.set("looselist" if spaced else "list")
        for item in items:
            text = _BOXES.get(item[:4], item[:4]) + item[4:]
            self.parser.parseChunk(SubElement(element, "li"), text.strip("\n"))
        self.parser.state.reset()


def _take_items(blocks: list[str], *, numbered: bool) -> list[str]:
    """Removes one list from the start of the blocks, and gives its items without their marks."""
    items: list[list[str]] = []
    least = width = 0
    while blocks:
        lines = blocks.pop(0).split("\n")
        for at, line in enumerate(lines):
            indent, mark = len(line) - len(line.lstrip(" ")), _ITEM.match(line)
            if items and (indent >= least or not line):
                items[-1].append(line[min(indent, width) :])
            elif mark and bool(mark["number"]) == numbered:
                least, width = indent + 2, mark.end()
                items.append([line[width:]])
            elif items[-1][-1] and not (mark or _ENDS_ITEM.match(line)):
                items[-1].append(line)
            else:
                blocks.insert(0, "\n".join(lines[at:]))
                return ["\n".join(item) for item in items]
        items[-1].append("")
    return ["\n".join(item) for item in items]
