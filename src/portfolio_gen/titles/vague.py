"""Titles that tell a reader nothing of the work."""

import re
from functools import lru_cache

from portfolio_gen.titles.parts import bare, without_numbers
from portfolio_gen.titles.releases import is_release

# For a title in lower case. As one pattern, all of them would be tried at every letter.
_VAGUE_START = re.compile(
    r"merg(?:e|ed|ing)\b.*\b(?:branch|request|into|develop|master|main|trunk|upstream|fork)\b|wip\b"
    r"|sync (?:with )?(?:master|main|develop)\b"
    r"|address\w* .*\b(?:comment|concern|feedback|review|nit)"
    r"|\W*(?:\w+:? )?(?:for )?(?:issue|bug|ticket)? ?#?\d+\W*$"
    r"|(?:fixup|squash|amend)!|init\b|(?:first|initial) (?:commit|import|check|project)"
    r"|(?:update[ds]?|create[ds]?|delete[ds]?|add(?:ed|s)?) [\w./-]+\.\w{1,5}(?: file)?$"
    r"|(?:add|update)\w* (?:an? |the )?(?:\S+ )?(?:licen[cs]es?|copying|contributing)\b"
    r"|合并.*分支|(?:wh)?oops\b|undo(?:ing)?\b.*\b(?:fix|change|commit)"
    r"|some (?:\w+ )?\w+s (?:are|were)\b"
    r"|\w+ v?\d+\.\d+\.\d\S*(?: \(\w+\))?$"
    r"|v?\d+\.\d+\.\d+\b|import \S+\.tar\.|r[au]n \w+(?: [\d.]+)?$|re-?generat\w+ \w+$"
    r"|(?:shuffl|(?:re)?organi[sz])\w+ .*\b(?:files|things|stuff)\b|minor (?:fix|change)\w*[.,]"
    r"|add files via upload|status update|\(logical change"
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
    r"|review (?:comments|feedback)|pr (?:comments|feedback)|(?:suggest|request)ed by)\b)"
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
FILLER = frozenset(_FILLER_WORDS.split())
_WORD = re.compile(r"[^\W\d_]+")
_UNSPACED_FILLER = re.compile(
    "更新|修改|修复|优化|提交|初始化?|代码|一些|部分|问题|修正|微?調整|漏掉的|配置|一[个下]|小|有|第一版"
)


@lru_cache(maxsize=1 << 14)  # A title is weighed for its month, year, release and component.
def is_vague(title: str) -> bool:
    """Such as "wip", "Update foo.py", a merge or a number."""
    text, whole = bare(title)[0].lower(), without_numbers(title).lower()
    if _VAGUE_START.match(text) or _VAGUE_START.match(whole) or _VAGUE_WORDS.search(f" {whole}"):
        return True
    if is_release(text):
        return True
    spaced = text if text.isascii() else _UNSPACED_FILLER.sub(" ", text)
    return all(word[0] in FILLER for word in _WORD.finditer(spaced))


def is_one_word(title: str) -> bool:
    """Such as "Server". It names a subject, and says too little to stand as a sentence."""
    words, part = bare(title)
    return words.isascii() and words.isalpha() and not part
