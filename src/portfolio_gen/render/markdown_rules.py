"""How our Markdown differs from Python-Markdown's own."""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.tables import TableExtension
from markdown.inlinepatterns import InlineProcessor, SimpleTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from portfolio_gen.model import parsing
from portfolio_gen.render import markdown_blocks

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# \x02 starts the library's placeholder for something that it has already read.
_WEB = r"(?<![a-zA-Z0-9/@.])(?:https?://|www\.)\w[^\s<>\x02\u3000-\u303f\uff00-\uff65]*"
_MAILBOX = r"(?a:(?<![\w.+/:-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*\.[a-zA-Z]{2,}(?![\w:]))"
_MAIL = rf"(<)?({_MAILBOX})(?(1)>)"

Found = tuple[Element | str | None, int | None, int | None]


def safe_converter() -> Markdown:
    converter = Markdown(
        output_format="html", extensions=[TableExtension(use_align_attribute=True)]
    )
    converter.preprocessors.deregister("html_block")
    converter.treeprocessors.deregister("prettify")
    converter.treeprocessors.register(_Confine(converter), "confine", -10)

    parser, blocks = converter.parser, converter.parser.blockprocessors
    for name in ("indent", "olist", "ulist"):
        blocks.deregister(name)
    blocks.register(markdown_blocks.Fence(parser), "fence", 79)
    blocks.register(markdown_blocks.List(parser), "list", 78)
    blocks.register(markdown_blocks.BlockUnderText(parser), "under_text", 77)
    blocks.register(markdown_blocks.Heading(parser), "hashheader", 70)

    inline = converter.inlinePatterns
    for name in ("html", "entity", "automail"):
        inline.deregister(name)
    inline.register(_WebAddress(_WEB), "web", 115)
    inline.register(_MailAddress(_MAIL), "mail", 110)
    inline.register(_Emoji(r"(?<![a-zA-Z0-9])(?<![a-zA-Z0-9]:):[a-z0-9_+-]{1,40}:"), "emoji", 75)
    inline.register(_AsTyped(r"\b__\w+__\b"), "dunder", 70)
    inline.register(SimpleTagInlineProcessor(r"(~~)(?=\S)(.+?)(?<=\S)~~", "del"), "del", 65)
    return converter


def _link(text: str, address: str) -> Element:
    link = Element("a", href=address)
    link.text = AtomicString(text)
    return link


class _WebAddress(InlineProcessor):
    """The punctuation of the sentence around it is not part of an address."""

    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        text, unopened = m[0], m[0].count(")") - m[0].count("(")
        while (text := text.rstrip("?!.,:;*_~'\"”’]")).endswith(")") and unopened > 0:
            text, unopened = text[:-1], unopened - 1
        address = f"https://{text}" if text.startswith("www.") else text
        return _link(text, address), m.start(), m.start() + len(text)


class _MailAddress(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return _link(m[2], f"mailto:{m[2]}"), m.start(), m.end()


class _Emoji(InlineProcessor):
    """GitHub's codes become characters, never pictures from another host."""

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        from pymdownx.gemoji_db import aliases, emoji  # type: ignore[import-untyped]

        entry = emoji.get(aliases.get(m[0], m[0]), {})
        if not (points := entry.get("unicode_alt") or entry.get("unicode")):
            return None, None, None
        return "".join(chr(int(point, 16)) for point in points.split("-")), m.start(), m.end()


class _AsTyped(InlineProcessor):
    """__init__ is a name, not bold."""

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return m[0], m.start(), m.end()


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
            elif side := element.attrib.pop("align", None):
                element.set("class", f"align-{side}")
