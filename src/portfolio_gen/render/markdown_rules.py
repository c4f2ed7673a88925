"""How our Markdown differs from Python-Markdown's own."""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import HashHeaderProcessor
from markdown.extensions.sane_lists import SaneListExtension
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor

from portfolio_gen.model import parsing

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LINK_PATTERNS = (
    *("reference", "link", "image_link", "image_reference"),
    *("short_reference", "short_image_ref", "autolink"),
)


def safe_converter(*, links: bool, fences: bool) -> Markdown:
    """Each pattern costs a pass over the text, so those that a text cannot hold are left out."""
    converter = Markdown(output_format="html", extensions=[SaneListExtension()])
    converter.preprocessors.deregister("html_block")
    converter.treeprocessors.deregister("prettify")
    for pattern in ("html", "entity", "automail", *(() if links else _LINK_PATTERNS)):
        converter.inlinePatterns.deregister(pattern)
    if fences:
        converter.registerExtensions(["fenced_code"], {})
    converter.inlinePatterns.register(_AsTyped(r"\b__\w+__\b"), "dunder", 70)
    converter.parser.blockprocessors.register(_Heading(converter.parser), "hashheader", 70)
    converter.treeprocessors.register(_Confine(converter), "confine", -10)
    return converter


class _AsTyped(InlineProcessor):
    """__init__ is a name, not bold."""

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return m[0], m.start(), m.end()


class _Heading(HashHeaderProcessor):
    """Needs a space after the #, so "#123 fixed" is text; and keeps the # of "C#"."""

    RE = re.compile(r"(?:^|\n)(?P<level>#{1,6}) (?P<header>[^\n]*)(?:\n|$)")


class _Confine(Treeprocessor):
    """Runs last, when escapes can no longer change an address."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.tag == "img":
                element.tag, element.text = "a", element.get("alt") or "image"
                element.attrib = {"href": element.get("src", "")}
            if element.tag == "a":
                address, element.tag = element.get("href", ""), "span"
                element.attrib.clear()
                with suppress(ValueError):
                    if ":" in address:
                        element.attrib["href"], element.tag = parsing.link(address), "a"
            elif element.tag == "code" and element.text:
                element.text = element.text.rstrip("\n")
            elif element.tag in _HEADINGS:
                # The page has its own outline, which a summary's headings would break.
                element.tag, element.attrib = "p", {"class": "heading"}
