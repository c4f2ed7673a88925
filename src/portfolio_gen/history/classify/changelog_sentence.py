"""A changelog entry as one plain sentence, with `code` as its only markup."""

import re

LONGEST_NOTE = 220

_NUMBER = r"(?:[\w./-]{0,60}[#!]\d+|(?:gh|bpo|pr|issues?|bug|pull request)[ -]{0,2}#?\d+)"
_NUMBERS = rf"{_NUMBER}(?:(?:[ ,/&]|and)+{_NUMBER})*"
_VERB = (
    r"(?:(?:re)?fix(?:e[sd])?|close[sd]?|resolve[sd]?|see(?: also)?|refs?|part of|address(?:es)?)"
)
_ROLE = re.compile(r"(?<![\w`]):((?:[\w+-]+:){1,3})`([^`]+)`")
_NUMBER_ROLES = {
    "issue",
    "pr",
    "pull",
    "gh",
    "ghsa",
    "ticket",
    "bug",
    "commit",
    "ghissue",
    "ghpull",
}
_PEOPLE_ROLES = {"user", "ghuser"}
_WORD_ROLES = {"ref", "doc", "term", "std", "abbr"}
_CODE = re.compile(r"``([^`]+)``|`([^`]+)`")
# While the text is cleaned, one character of Unicode's private range stands for each piece of code.
_FIRST_PRIVATE = 0xE000
_PRIVATE = re.compile("[\ue000-\uf8ff]")

_LINKS = [
    (re.compile(r"`([^`<]+?) ?<[^`>]+>`__?"), r"\1"),
    (re.compile(r"(?<!`)`([^`]+)`__?(?!\w)"), r"\1"),
    (re.compile(r"!?\[([^\[\]]*)\](?:\([^()\s]*\)|\[[^\[\]]*\])"), r"\1"),
    (re.compile(r"\[([#!]\d+|@[\w-]+)\]"), r"\1"),  # Its address stands further down.
]
_REMOVED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\*\*|\\(?=[_*<>#\[\]])",
        rf" ?[(\[（](?:{_VERB}:? )?(?:{_NUMBERS}|@[\w-]+|[0-9a-f]{{7,40}}|https?://[^\s)]+)"
        r"(?:[ ,;][^()\[\]]{0,80})?[)\]）]",
        r"(?:[,;.(]| -+| —)? ?\b(?:(?:many |with )?thanks?(?: you)?\b(?! to (?:the|a|an|this) )"
        r"|(?:patch|contributed|reported|pr|fix|contribution)(?: provided)? by\b|by @).*",
        r"(?: -+| —) by .*",
        rf"^(?:{_VERB}:? )?(?:{_NUMBERS}|\d+)(?: ?[:,.-]+ |:)"
        rf"|^(?:{_VERB} )?{_NUMBERS} (?=(?-i:[A-Z]))",
        rf"(?:[,;]? {_VERB}:?|[,;:.]| -) {_NUMBERS}(?=\.?$|\. )",
        r"(?: @[\w-]+,?)+$",
    )
]
_EMPHASIS = re.compile(r"(?<![\w*])\*(\w(?:[\w ]{0,40}\w)?)\*(?![\w*])")
_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\betc)(?<!\bvs)(?<!\.\.)[.!](?= |$)|。")
_LAST_NUMBERS = re.compile(rf"(\w+)? {_NUMBERS}$", re.IGNORECASE)
_LEADS_ON = {"in", "by", "of", "to", "from", "for", "with", "since", "and", "see", "after"}
_UNCLEAN = re.compile(
    r"(?i)://|`|#\d|\bissue ?\d|:\w+:|\w_(?: |$)|^\W*$|^previously"
    r"|^v?\d+\.\d\S* \("  # A heading that is written as an item.
)


def sentence_of(entry: str) -> str | None:
    """The first sentence. None where it does not stand alone, or would not come out clean."""
    text = " ".join(re.split(r"\n\s*\n|\n\s*[-*] ", _PRIVATE.sub("", entry).strip())[0].split())
    text = _ROLE.sub(_without_role, text[:1000])
    for link, words in _LINKS:
        text = link.sub(words, text)
    text = re.sub(r"`+(#\d+)`+", r"\1", text)
    code = {_FIRST_PRIVATE + at.start(): f"`{at[1] or at[2]}`" for at in _CODE.finditer(text)}
    text = _CODE.sub(lambda at: chr(_FIRST_PRIVATE + at.start()), text)
    text = _EMPHASIS.sub(r"\1", text)
    for pattern in _REMOVED:
        text = pattern.sub("", text)
    text = _END.split(text.strip(), maxsplit=1)[0].rstrip(" ,;.")
    if (last := _LAST_NUMBERS.search(text)) and (last[1] or "").lower() not in _LEADS_ON:
        text = text[: last.start()] + (last[1] or "")
    if _UNCLEAN.search(text) or text.endswith(":") or text.count("(") != text.count(")"):
        return None
    if re.match(r"[a-z']+ ", text):
        text = text[0].upper() + text[1:]
    text = text.translate(code)
    says_enough = len(text.split()) > 2 or (len(text) > 5 and not text.isascii())
    return text if says_enough and len(text) <= LONGEST_NOTE else None


def _without_role(found: re.Match[str]) -> str:
    role, target = found[1].rstrip(":").rpartition(":")[2], found[2]
    shown = re.sub(r"(?<=.)\s*<[^<>]*>$", "", target)
    if role in _NUMBER_ROLES:
        return "#0"
    if role in _PEOPLE_ROLES:
        return f"@{shown.replace(' ', '-')}"
    if role in ("pep", "rfc", "cve") and shown == target:
        return f"{role.upper()} {target.partition('#')[0]}"
    if role in _WORD_ROLES or role in ("pep", "rfc"):
        return shown
    return f"``{shown.rpartition('.')[2] if shown.startswith('~') else shown.lstrip('.!')}``"
