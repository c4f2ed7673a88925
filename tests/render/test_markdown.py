import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from support.markup import Markup

from portfolio_gen.render.markdown import to_html, to_text

BITS = [
    *"<>\"'&*_`[]()!#\\ \n",
    "</script>",
    "<!--/network-->",
    "]]>",
    "<evil evil=1>",
    "{{ 7*7 }}",
]
BITS += ["javascript:evil", "https://x.example/", "](", "a", "```\n", "> ", "- ", "&#106;"]
BITS += ["|a|b|\n|-|-:|\n", "1. ", "  ", "~~", ":tada:", "www.x.example", "\n\n"]
hostile = st.lists(st.sampled_from(BITS), max_size=12).map("".join)


@pytest.mark.parametrize(
    "typed, shown",
    [
        ("#123 fixed", "<p>#123 fixed</p>"),
        ("See __init__ and _this_", "<p>See __init__ and <em>this</em></p>"),
        ("## Ported to C#", '<p class="heading">Ported to C#</p>'),
        ("A vector<int> in **bold**", "<p>A vector&lt;int&gt; in <strong>bold</strong></p>"),
        ("<div onclick=x>", "<p>&lt;div onclick=x&gt;</p>"),
        ("[go](javascript:alert(1))", "<p><span>go</span></p>"),
        ("[go](https://u:t@x.example)", "<p><span>go</span></p>"),
        ("![map](https://x.example/m.png)", '<p><a href="https://x.example/m.png">map</a></p>'),
        ("- a\n\n``` {#x}\n# *p*<\n```", "<ul><li>a</li></ul><pre><code># *p*&lt;</code></pre>"),
        ("[a](" * 2500, f"<p>{'[a](' * 2500}</p>"),
        (">" * 2000, f"<p>{'&gt;' * 2000}</p>"),
    ],
    ids=range(11),
)
def test_markdown(typed, shown):
    assert to_html(typed) == shown


def test_a_link_definition_stays_in_its_own_text():
    assert "x.example" in to_html("[a][k]\n\n[k]: https://x.example")
    assert to_html("[b][k]") == "<p>[b][k]</p>"


@settings(max_examples=300, derandomize=True)
@given(hostile)
def test_markdown_yields_only_harmless_markup(text):
    found = Markup(to_html(text))
    harmless = (
        "p a span em strong code pre ul ol li blockquote br hr del table thead tbody tr th td"
    )
    assert set(found.tags) <= set(harmless.split())
    for name, value in found.attributes:
        assert name in ("class", "start") or (name == "href" and value.startswith("https://"))
    assert "\x02" not in to_text(text)


@pytest.mark.parametrize(
    "text",
    [
        "I work on:\n- Tides\n- Maps\n\nAnd more.",
        "Steps:\n1. One\n2. Two",
        "It began in\n2019. A good year.",
        "- a\n  - b\n    - c\n  - d\n- e",
        "- a\n    - b\n        - c\n    - d\n- e",
        "* a\n\t* b",
        "3. a\n   - b\n4. c",
        "1) a\n2) b",
        "- a\nlazy\n- b\n  wrapped",
        "- a\n\n- b\n\n  more\n\nafter",
        "- a\n1. b",
        "  - a\n  - b",
        "- a\n  ```\n  - x\n  ```\n- b",
        "Run:\n```\na\n\n\n  b\n```\nDone",
        "~~~\nnever closed",
        "> quoted\n> - a\n> - b",
        "- a\n> quoted",
        "a\n\n* * *\n\n- b\n---",
        "text\n\n    - code",
        "Talks:\n| Year | Talk |\n|---|---|\n| 2024 | *Tides* |\n- a",
        "a | b\n--|--\n1 | 2",
        "~~old~~ new, ~5 ms",
    ],
)
def test_blocks_are_read_as_the_reference_parser_reads_them(text):
    def shape(html):
        return re.sub(r"\s*(<[^>]*>)\s*", r"\1", html).replace(" />", ">").replace("s>", "del>")

    assert shape(str(to_html(text))) == shape(MarkdownIt("js-default").render(text))


@pytest.mark.parametrize(
    "typed, addresses",
    [
        ("(see https://a.example/notes/).", ["https://a.example/notes/"]),
        ("https://a.example/Tide_(sea), too", ["https://a.example/Tide_(sea)"]),
        ("**https://a.example/_x_/y**", ["https://a.example/_x_/y"]),
        ("见https://a.example/x。好", ["https://a.example/x"]),
        ("www.a.example!", ["https://www.a.example"]),
        ("[https://a.example](https://b.example)", ["https://b.example"]),
        ("`https://a.example` git@a.example:b https://u:t@a.example", []),
        ("ann@a.example. <bo@a.example>", ["mailto:ann@a.example", "mailto:bo@a.example"]),
        ("[call](tel:+15550100)", ["tel:+15550100"]),
    ],
)
def test_bare_addresses_are_links(typed, addresses):
    assert [value for _, value in Markup(to_html(typed)).attributes] == addresses


def test_emoji_codes_are_characters():
    typed = ":tada: :+1: :nonsense: `:tada:` 1:100:2 a::b::c"
    assert to_text(typed) == "🎉 👍 :nonsense: :tada: 1:100:2 a::b::c"


def test_plain_text_keeps_paragraphs_and_items_apart():
    typed = "I build\n**gauges** & <maps>.\n\nBefore:\n- a\n    1. b\n- c\n\n|x|y|\n|-|-|\n|1|2|"
    assert to_text(typed) == "I build gauges & <maps>.\n\nBefore:\n\n- a\n  1. b\n- c\n\nx, y\n1, 2"


@pytest.mark.parametrize(
    "text",
    [
        *(bit * (20_000 // len(bit)) for bit in ("- a\n1. b\n", "a@", "www.a ", ":a", "|", "- ")),
        *(bit * (20_000 // len(bit)) for bit in ("a\n- b\n# c\n", "~~a ", "-\t", "a.", "-|\n")),
        "|a" * 2000 + "\n" + "|-" * 2000 + "\n|a" * 4000,
        "https://a.example/" + ")" * 19_000,
        "".join(f"{'  ' * n}- a\n" for n in range(130)),
        "".join(f"{'>' * 11} {'  ' * n}- a\n" for n in range(120)),
    ],
    ids=range(15),
)
def test_the_longest_texts_take_little_time(text):
    start = time.process_time()
    assert len(to_html(text)) < 20 * len(text)
    assert time.process_time() - start < 2
