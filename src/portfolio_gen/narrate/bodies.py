"""The part of a commit message's body that explains the change."""

import re

# Also in the middle and indented, as in a squashed message.
_TRAILER = re.compile(
    r"^[ \t*>-]*(?:[a-z]+(?:-[a-z]+)+|cc|to|from|date|authors?|reviewers?|subscribers|link|refs?"
    r"|differential revision)[ \t]*:(?P<value>.*)"
    r"|^[ \t*-]*merge (?:pull request|(?:remote-tracking )?branch) .*"  # They name accounts.
    r"|^.*(?:generated with \[|\(cherry picked from ).*",
    re.IGNORECASE | re.MULTILINE,
)
_NAME_BEFORE_ADDRESS = re.compile(r"((?:[^\s<>:,()]{1,40} ){1,4})<[^<>\s]{1,200}@")
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|^[ \t]*[-*] \[[ x]\].*?$", re.DOTALL | re.MULTILINE)
# They lead to the author, and would pass for figures.
_SHA_OR_DATE = re.compile(
    r"\b(?=[a-f]{0,63}\d)(?=\d{0,63}[a-f])[0-9a-f]{7,64}\b|\b\d{4}-\d\d-\d\d\b"
)
_PARAGRAPH_END = re.compile(r"\n\s*\n|\n(?=[ \t]*[-*] )")
_LONGEST = 2_000  # More than is sent, so that a cut cannot halve a name before it is removed.


def explanation(body: str) -> str:
    """A line for each paragraph, without trailers and the remains of a pull request's form."""
    text = _SHA_OR_DATE.sub("", _TRAILER.sub("", _HIDDEN.sub("", body)))[:_LONGEST]
    paragraphs = (" ".join(part.split()) for part in _PARAGRAPH_END.split(text))
    return "\n".join(dict.fromkeys(part for part in paragraphs if re.search(r"[^\W_]", part)))


def people_in(body: str) -> list[str]:
    """Those whom the message credits. No record needs to know them."""
    credited = (
        found["value"].partition("<")[0]
        for found in _TRAILER.finditer(body)
        if found["value"] and re.search(r"-(by|to) *:|<.*@", found[0], re.IGNORECASE)
    )
    addressed = " ".join(_NAME_BEFORE_ADDRESS.findall(body) if "@" in body else ()).split()
    return [*credited, *(word for word in addressed if not word.islower())]
