"""The labels at the start of a title: `fix(ui):`, `[BUG]`, `ENH:`, a ticket, a gitmoji."""

import re
from typing import NamedTuple

from portfolio_gen.model.fields import Kind

_NAMES: dict[Kind, str] = {
    "feature": "feat feature features enh enhancement ✨ :sparkles:",
    "fix": "fix fixes fixed bug bugfix hotfix 🐛 🚑 🩹 :bug: :ambulance: :adhesive_bandage:",
    "perf": "perf performance optimization ⚡ :zap:",
    "refactor": "refactor refactoring refac refact cleanup nfc ♻ 🎨 🔥 :recycle: :art: :fire:",
    "test": "test tests testing tst e2e ✅ 🧪 :white_check_mark: :test_tube:",
    "docs": "docs doc documentation readme typo 📝 📚 :memo: :books:",
    "build": "build bld deps dependencies ⬆ ⬇ 📌 📦 :arrow_up: :arrow_down: :pushpin: :package:",
    "ci": "ci 👷 💚 :construction_worker: :green_heart:",
    "chore": "chore chores style sty maint mnt release rel 🔧 🔖 🚨 :wrench: :bookmark:",
    "revert": "revert ⏪ :rewind:",
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_MOST_LABELS = 6

_LABEL = re.compile(
    r"""(?:
        \[ (?P<tag> [^\]]{1,40} ) \]
      | (?P<emoji> :[a-z_]{2,30}: | [\u2300-\u2bff\U0001f300-\U0001faff] ) \ufe0f?
      | (?P<ticket> [A-Z][A-Z0-9]{1,15}-\d+ | \#\d+ | (?i: gh-|bpo-|issue\ \W? ) \d+ ) \b
      | (?P<branch> (?i: feat|feature|fix|bugfix|hotfix|chore|refactor ) ) /
      | (?P<scope> [\w./,*+@{}-]{1,40} ) (?: \ ?\( [^()]{0,60} \) )? !? \ ? : (?!:|//)
    ) [\s:.,–-]*""",
    re.VERBOSE,
)


class Heading(NamedTuple):
    """A title without its labels, and the kind that the first telling label declares."""

    subject: str
    declared: tuple[Kind, str] | None


def read_heading(title: str) -> Heading:
    at, declared = 0, None
    for _ in range(_MOST_LABELS):
        if not (label := _LABEL.match(title, at)):
            break
        at, declared = label.end(), declared or _declared(label)
    return Heading(title[at:] or title, declared)


def _declared(label: re.Match[str]) -> tuple[Kind, str] | None:
    form = label.lastgroup or ""
    name = label[form]
    if not (kind := _KINDS.get(name.lower())):
        return None
    shown = {"tag": f"[{name}]", "scope": f"{name}:", "branch": f"{name}/"}.get(form, name)
    return kind, f"{shown} prefix"
