"""The labels at the start of a title: `fix(ui):`, `[BUG]`, `ENH:`, a ticket, a gitmoji."""

import re
import unicodedata
from typing import NamedTuple

from portfolio_gen.model.fields import Kind

_NAMES: dict[Kind, str] = {
    "feature": "feat feature features enh enhancement 新增 功能 新功能 ✨ :sparkles:",
    "fix": """fix fixes fixed bug bugfix hotfix 修复 修正
        🐛 🚑 🩹 :bug: :ambulance: :adhesive_bandage:""",
    "perf": "perf performance optimization ⚡ :zap:",
    "refactor": "refactor refactoring refac refact cleanup nfc 重构 ♻ 🎨 🔥 :recycle: :art: :fire:",
    "test": "test tests testing tst e2e ✅ 🧪 :white_check_mark: :test_tube:",
    "docs": "docs doc documentation readme typo 文档 📝 📚 :memo: :books:",
    "build": "build bld deps dependencies ⬆ ⬇ 📌 📦 :arrow_up: :arrow_down: :pushpin: :package:",
    "ci": "ci 👷 💚 :construction_worker: :green_heart:",
    "chore": "chore chores style sty maint mnt release rel 🔧 🔖 🚨 :wrench: :bookmark:",
    "revert": "revert ⏪ :rewind:",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_MOST_LABELS = 6

_LABEL = re.compile(
    r"""(?:
        Merged\ PR\ \d+ | Pull\ request\ \#\d+
      | [\[(【] (?P<tag> [^\])】]{1,40} ) [\])】]
      | (?P<emoji> :[a-z_]{2,30}: | [\u2300-\u2bff\U0001f300-\U0001faff] ) \ufe0f?
      | (?P<ticket> [A-Z][A-Z0-9]{1,15}-\d+ | \#\d+ | (?i: gh-|bpo-|issue\ \W? ) \d+ ) \b
      | (?P<branch> (?i: feat|feature|fix|bugfix|hotfix|chore|refactor ) ) /
      | (?P<scope> [\w./,*+@{}-]{1,40} ) (?: \ ?\( [^()]{0,60} \) )? !? \ ? : (?!:|//)
    ) [\s:.,|/–—-]*""",
    re.VERBOSE,
)


class Heading(NamedTuple):
    """A title without its labels, and the kind that the first telling label declares."""

    subject: str
    declared: tuple[Kind, str] | None


def read_heading(title: str) -> Heading:
    title = unicodedata.normalize("NFKC", title)  # Full-width punctuation, as in "feat：".
    at, labels = 0, []
    for _ in range(_MOST_LABELS):
        if not (label := _LABEL.match(title, at)):
            break
        at = label.end()
        labels.append(label)
    labels.sort(key=lambda label: label.lastgroup == "emoji")  # A word says more.
    return Heading(title[at:] or title, next(filter(None, map(_declared, labels)), None))


def _declared(label: re.Match[str]) -> tuple[Kind, str] | None:
    form = label.lastgroup or ""
    name = label[form] if form else ""
    if not (kind := _KINDS.get(name.lower())):
        return None
    shown = {"tag": f"[{name}]", "scope": f"{name}:", "branch": f"{name}/"}.get(form, name)
    return kind, f"{shown} prefix"
