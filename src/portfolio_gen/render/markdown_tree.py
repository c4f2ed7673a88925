"""Converted Markdown as a tree and as plain text, for the outputs that are not HTML."""

from html.parser import HTMLParser
from typing import TypedDict

_BLOCKS = ("p", "ul", "ol", "li", "pre", "blockquote", "table", "thead", "tbody", "tr", "hr")


class Node(TypedDict):
    tag: str
    attributes: dict[str, str | None]
    children: list["Node | str"]


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[list[Node | str]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = Node(tag=tag, attributes=dict(attrs), children=[])
        self.open[-1].append(node)
        if tag not in ("br", "hr"):
            self.open.append(node["children"])

    def handle_endtag(self, tag: str) -> None:
        self.open.pop()

    def handle_data(self, data: str) -> None:
        if len(self.open) > 1:
            self.open[-1].append(data)


def parse(html: str) -> list[Node | str]:
    parser = _Parser()
    parser.feed(html)
    parser.close()
    return parser.open[0]


def plain(nodes: list[Node | str], between: str = "\n\n") -> str:
    parts = [""]
    for node in nodes:
        if isinstance(node, str):
            parts[-1] += node.replace("\n", " ")
        elif node["tag"] in _BLOCKS:
            parts += [_block(node), ""]
        else:
            parts[-1] += "\n" if node["tag"] == "br" else plain(node["children"])
    return between.join(filter(None, map(str.strip, parts)))


def _block(node: Node) -> str:
    tag = node["tag"]
    inner = [child for child in node["children"] if not isinstance(child, str)]
    if tag in ("ul", "ol"):
        first = int(node["attributes"].get("start") or 1)
        marks = ("- " if tag == "ul" else f"{first + n}. " for n in range(len(inner)))
        return "\n".join(
            mark + plain(item["children"], "\n").replace("\n", "\n" + " " * len(mark))
            for mark, item in zip(marks, inner, strict=True)
        )
    if tag == "pre":
        return "".join(map(str, inner[0]["children"]))
    if tag == "tr":
        return ", ".join(filter(None, (plain(cell["children"]) for cell in inner)))
    return plain(node["children"], "\n\n" if tag == "blockquote" else "\n")
