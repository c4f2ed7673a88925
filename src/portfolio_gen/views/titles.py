"""What a commit's title says, apart from its tags and numbers."""

import re
from functools import lru_cache

from portfolio_gen.model.strings import clip
from portfolio_gen.views.verbs import inflected_verbs, is_latin

_LONGEST = 140
_TYPES = (
    "feat|feature|fix|bugfix|fixbug|hotfix|perf|refactor|tests?|docs?|build|ci|chore|style|add"
    "|update|change"
)
# Fewer than the labels that decide a commit's kind: what is cut here is lost to the reader.
_PREFIXES = re.compile(
    rf"(?:\[[^\]]*\]:? *|[A-Z]{{2,}}-\d+:? +|(?i:feat|feature|bugfix|fix)/|:\w+: *|[*-] "
    r"|[\u2300-\u2bff\U0001f300-\U0001faff]\ufe0f? *"
    r"|(?i:(?:close|fixe?|issue|bug)[sd]? )?#\d+(?: ?[:,.-] +| ?(?=[A-ZА-Я【\u3040-\u9fff])))*"
    rf"(?:(?:(?P<type>(?i:{_TYPES}))|[a-z]+(?=\())(?:\((?P<scope>[^)]+)\))?!?[:;] *"
    r"|(?P<part>[\w./+-]{1,40}): +)?"
)
# For a title in lower case. As one pattern, all of them would be tried at every letter.
_VAGUE_START = re.compile(
    r"merg(?:e|ed|ing)\b.*\b(?:branch|request|into|develop|master|main|trunk|upstream|fork)\b|wip\b"
    r"|\W*(?:\w+:? )?(?:for )?(?:issue|bug|ticket)? ?#?\d+\W*$"
    r"|(?:fixup|squash|amend)!|init\b|(?:first|initial) (?:commit|import|check)"
    r"|(?:update[ds]?|create[ds]?|delete[ds]?|add(?:ed|s)?) [\w./-]+\.\w{1,5}(?: file)?$"
    r"|(?:add|update)\w* (?:an? |the )?(?:\S+ )?(?:licen[cs]es?|copying|contributing)\b"
    r"|合并.*分支|(?:wh)?oops\b|undo(?:ing)?\b.*\b(?:fix|change|commit)"
    r"|some (?:\w+ )?\w+s (?:are|were)\b"
    r"|\w+ v?\d+\.\d\S*(?: \(\w+\))?$"
    r"|add files via upload|status update|(?:released? |bump version to )?(?:\S+@)?v?\d+\.\d\S*$"
    r"|(?:prepar\w+ (?:for )?(?:the )?|подготовка к )?(?:release|релизу?) v?\.?\d|start\b.* cycle\b"
    r"|(?:start(?:ed|ing)? )?work(?:ing)? on\b|start(?:ed)? (?:\w+ing|preparation)\b"
)
# For " " and such a title, so that it is tried only where a word starts.
_VAGUE_WORDS = re.compile(
    r"\W(?:cherry.?pick|merge.?back|not working\W*$"
    r"|(?:develop|staging|upstream)\b.*\b(?:\d{4}|with)"
    r"|(?:wip|to (?:the )?change(?:s|log)|lint(?:ing)?|linter (?:err|warn)\w+|typos?|white ?space"
    r"|clang.format|re-?format\w*|pep ?8|flake8|prettier|code format\w*|format (?:the )?code"
    r"|spotless|ktfmt|ktlint|rubocop|standardrb|gofmt|rustfmt|and stuff|last commit|previous commit"
    r"|review (?:comments|feedback)|pr (?:comments|feedback))\b)"
)
# A title made of these words alone could stand on any commit.
_FILLER_WORDS = """
    a add added adding adds again all and another bit bug bugfix bugfixes bugs build bunch change
    changed changes check checkpoint ci clean cleaning cleanup cleanups code comment comments
    commit compile debug dev done edit edits error errors etc far feature features few file files
    final first fix fixed fixes fixing for format formatting helper improve improved improvement
    improvements in init initial is issue issues it little made make minor misc more new now of ok
    on oops other patch progress readme refactor refactored refactoring review save script setup
    small so some something stuff style temp test testing tests that the thing things this tidy
    tiny tmp to tool touch try tweak tweaks up update updated updates updating ups utility various
    version work working works
    master develop vs с слияние объединение инициализация изменения перенесены
    правки исправления обновление
    добавил тесты бамп версии подготовка к релизу happy year"""
_FILLER = frozenset(_FILLER_WORDS.split())
_WORD = re.compile(r"[^\W\d_]+")
_UNSPACED_FILLER = re.compile(
    "更新|修改|修复|优化|提交|初始化?|代码|一些|部分|问题|修正|微?調整|漏掉的|配置|一[个下]|小|有"
)
# Prefixes that give the kind of a change, not the part that it is in.
_TAGS = frozenset("ENH BUG DOC MAINT MNT TST BLD STY REF PERF DEP API".split())
_ONLY_ABOUT = {"doc": "docs", "test": "tests"}  # "docs: add plugins" added no plugins.
_SAYS_SO = {
    "docs": re.compile(
        r"doc|readme|\bman\b|man.?page|manual|guide|tutorial|example|change ?(?:s|log)|notes?\b"
        r"|mention|explain|describ|clarif|word|link|faq|\.(?:md|rst|txt)|[^\0-\u036f]"
    ),
    "test": re.compile(r"test|spec|coverage|bench|fuzz|[^\0-\u036f]"),
}
_NUMBER = re.compile(r"(?: \([#!]\d+\))+$")
_REFERENCES = re.compile(
    r"(?i)(?:(?:[,.;]| -| and)? (?:(?:close|fixe?|resolve|ref)[sd]? |see )?#\d+,?)+\.?$"
)
_ASIDES = re.compile(r"(?i)(?: ?\[(?:skip.ci|ci.skip|no.ci)\]|(?:[,.]| -) thanks,? @[\w-]+| -)+$")
_SUBJECT = re.compile(r"\b[a-z][a-z0-9_]{2,}", re.ASCII)
_COMMON_WORDS = """
    about after also any are back based basic before better between both but can chore correctly
    doc docs documentation does doesn don example experimental feat from has have instead into its
    missing multiple non not once one only option optional out over properly should simple than
    them then there two under unused used uses using via was when where which while with without"""
_COMMON = _FILLER | inflected_verbs() | frozenset(_COMMON_WORDS.split())


@lru_cache(maxsize=1 << 14)  # A title is weighed for its month, year, release and component.
def is_vague(title: str) -> bool:
    """It tells a reader nothing of the work: "wip", "Update foo.py", a merge or a number."""
    text, whole = bare(title)[0].lower(), _without_numbers(title).lower()
    if _VAGUE_START.match(text) or _VAGUE_START.match(whole) or _VAGUE_WORDS.search(f" {whole}"):
        return True
    spaced = text if text.isascii() else _UNSPACED_FILLER.sub(" ", text)
    return all(word[0] in _FILLER for word in _WORD.finditer(spaced))


def _without_numbers(title: str) -> str:
    return _NUMBER.sub("", title) or title if title[-1] == ")" else title


@lru_cache(maxsize=1 << 14)
def bare(title: str) -> tuple[str, str]:
    """A title without its tags, prefix and number; and the part that the prefix named."""
    part = ""
    if m := _PREFIXES.match(title):
        title, part = title[m.end() :] or title, m["scope"] or m["part"] or ""
        part = "" if part in _TAGS or not (part.isascii() and _WORD.search(part)) else part
        if about := _ONLY_ABOUT.get((m["type"] or "").lower().rstrip("s")):
            part = f"{part} {about}".strip()
    title = _without_numbers(title)
    if title[-1] in "]-" or "@" in title:
        title = title[:-80] + _ASIDES.sub("", title[-80:]) or title
    if "#" in title and (found := _REFERENCES.search(title, max(0, len(title) - 80))):
        title = title[: found.start()] if found[0][0] != " " or found[0][1] != "#" else title
    title = title[:-3] + "…" if title.endswith("...") and title.strip(".") else title
    return clip(title.rstrip(".:; ") or title, _LONGEST), part


def with_subject(title: str, kind: str) -> str:
    """With a prefix where it only documents or tests: "Add plugins" may have added none."""
    if kind not in _SAYS_SO or _SAYS_SO[kind].search(title.lower()):
        return title
    words, part = bare(title)
    return f"{kind}({part}): {words}" if part else f"{kind}: {words}"


def are_alike(one: str, other: str) -> bool:
    """Two steps of one piece of work: they name one thing, in mostly the same words."""
    ones, others = ({*each.lower().split()} for each in (one, other))
    is_similar = 2 * len(ones & others) > max(len(ones), len(others))
    return is_similar and not subject_words(one).isdisjoint(subject_words(other))


def subject_words(title: str) -> frozenset[str]:
    """Those that may name what it is about, in the singular."""
    words = {*_SUBJECT.findall(title.lower())} - _COMMON
    return frozenset(word.removesuffix("s") for word in words)


def capitalized(text: str) -> str:
    """Not a first word that may be a name, as in "send_file fails" or "fd now sorts"."""
    first, _, rest = text.partition(" ")
    is_word = first.isalpha() and first.islower() and not rest.startswith(("now ", "no longer"))
    return text[0].upper() + text[1:] if is_word and is_latin(text[0]) == is_latin(text) else text
