"""A title's own words, apart from its tags and numbers, and the part that its prefix names."""

import re
from functools import lru_cache

from portfolio_gen.model.strings import clip
from portfolio_gen.titles.verbs import is_latin, opening_verb

_LONGEST = 140
_TYPES = (
    "feat|feature|fix|bugfix|fixbug|hotfix|perf|refactor|tests?|docs?|build|ci|chore|style|add"
    "|update|change"
)
# Fewer than the labels that decide a commit's kind: what is cut here is lost to the reader.
_PREFIXES = re.compile(
    rf"(?:\[[^\]]*\]:? *|[A-Z]{{2,}}-\d+:? +|(?i:feat|feature|bugfix|fix)/|:\w+: *|[*-] "
    r"|[\u2300-\u2bff\U0001f300-\U0001faff]\ufe0f? *"
    rf"|\((?i:{_TYPES})\)(?: -|:)? +|RFC: (?=\S+ )"
    r"|(?i:(?:close|fixe?|issue|bug|ref)[sd]? )?#\d+"
    r"(?: ?[:,.-] +| ?(?=[A-ZА-Я【\u3040-\u9fff])|(?<=\d) (?=[a-z]+ )))*"
    rf"(?:(?:(?P<type>(?i:{_TYPES}))|[a-z]+(?=\())(?:\((?P<scope>[^)]+)\))?!?[:;] *"
    r"|(?P<part>[\w./+-]{1,40}(?:(?:, ?|: (?=[a-z])| (?=[a-z]+: ))[\w./+-]{1,20}){0,2}): +)?"
)
_LETTER = re.compile(r"[A-Za-z]")
# Prefixes that give the kind of a change, not the part that it is in.
_TAGS = frozenset("ENH BUG DOC MAINT MNT TST BLD STY REF PERF DEP API".split())
_ONLY_ABOUT = {"doc": "docs", "test": "tests"}  # "docs: add plugins" added no plugins.
_SAYS_SO = {
    "docs": re.compile(
        r"doc|readme|\bman\b|man.?page|manual|guide|tutorial|example|change ?(?:s|log)|notes?\b"
        r"|mention|explain|describ|clarif|word|link|faq|\.(?:md|rst|txt)|[^\0-\u036f]"
    ),
    "test": re.compile(r"^document|test|spec|coverage|bench|fuzz|[^\0-\u036f]"),
}
_NUMBER = re.compile(r"(?: \([#!]\d+\))+$")
_REMARK = re.compile(r"(?i)\.? \((?:(?:close|fixe?|see)[sd]? (?:issue )?#\d+|[+-]\d+ ?B|RFC)\)$")
_REFERENCES = re.compile(
    r"(?i)(?:(?:[,.;]| -| and)? (?:(?:close|fixe?|resolve|ref(?:erence)?)[sd]? |see )?#\d+,?)+\.?$"
)
_FIRST_SENTENCE = re.compile(r"(?:[^\s`]+ ){3,}?[a-z]{4,}(?=\. [A-Z][a-z ])")
# A title that ends in one of these was wrapped.
_GOES_ON = (" the", " a", " an", " of", " and", " or", " that", " than", " from")
_ASIDES = re.compile(r"(?i)(?: ?\[(?:skip.ci|ci.skip|no.ci)\]|(?:[,.]| -) thanks,? @[\w-]+| -)+$")


def without_numbers(title: str) -> str:
    return _NUMBER.sub("", title) or title if title[-1] == ")" else title


@lru_cache(maxsize=1 << 14)
def bare(title: str) -> tuple[str, str]:
    """A title without its tags, prefix and number; and the part that the prefix named."""
    part = ""
    m = _PREFIXES.match(title)
    if m and m["part"] and opening_verb(m["part"]):  # "Add tides: a model" names no part.
        title = title[m.start("part") :]
    elif m:
        title, part = title[m.end() :] or title, m["scope"] or (m["part"] or "").replace(": ", " ")
        part = "" if part in _TAGS or not (part.isascii() and _LETTER.search(part)) else part
        if about := _ONLY_ABOUT.get((m["type"] or "").lower().rstrip("s")):
            part = f"{part} {about}".strip()
    title = without_numbers(title)
    title = _REMARK.sub("", title) or title if title[-1] == ")" else title
    if title[-1] in "]-" or "@" in title:
        title = title[:-80] + _ASIDES.sub("", title[-80:]) or title
    if "#" in title and (found := _REFERENCES.search(title, max(0, len(title) - 80))):
        title = title[: found.start()] if found[0][0] != " " or found[0][1] != "#" else title
    if ". " in title and (found := _FIRST_SENTENCE.match(title)):
        title = found[0]
    title = f"{title}…" if title.endswith(_GOES_ON) else title
    title = title[:-3] + "…" if title.endswith("...") and title.strip(".") else title
    return clip(title.rstrip(".:; ") or title, _LONGEST), part


def with_subject(title: str, kind: str) -> str:
    """With a prefix where it only documents or tests: "Add plugins" may have added none."""
    if kind not in _SAYS_SO or _SAYS_SO[kind].search(title.lower()):
        return title
    words, part = bare(title)
    return f"{kind}({part}): {words}" if part else f"{kind}: {words}"


def capitalized(text: str) -> str:
    """Not a first word that may be a name, as in "send_file fails" or "fd now sorts"."""
    first, _, rest = text.partition(" ")
    is_word = first.isalpha() and first.islower() and not rest.startswith(("now ", "no longer"))
    return text[0].upper() + text[1:] if is_word and is_latin(text[0]) == is_latin(text) else text
