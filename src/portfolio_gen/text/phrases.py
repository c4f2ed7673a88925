"""Retells a commit's title as something that was done: "Add a cache" becomes "Added a cache"."""

import re
from collections.abc import Iterable, Sequence

from portfolio_gen.text.wording import listing
from portfolio_gen.titles.parts import bare, capitalized
from portfolio_gen.titles.verbs import PAST, addition, is_verb, opening_verb

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_OPENING = {verb: past.capitalize() for verb, past in PAST.items()}
_OPENING["support"] = "Added support for"

_SECOND_VERB = re.compile(
    r"(?:(?<= and )|(?<=, ))(add|allow|avoid|create|disable|drop|enable|ensure|fix|implement"
    r"|improve|deprecate|introduce|make|move|remove|rename|replace|rewrite|simplify|unify|update"
    r"|expand|use)(?= (?!for |of |to |and )\S)"
)


def deed(title: str) -> str:
    """Retold if it starts with a known verb, and otherwise as it was written. No full stop."""
    text, part = bare(title)
    if part and not opening_verb(text) and _with_part(text, part) != text:
        return f"{part}: {text}"  # The part may be all that says what it is about.
    return _with_part(_retold(text) or capitalized(text), part)


def added_thing(title: str) -> str:
    """The end of its deed: "tiles" of "Added support for tiles"."""
    text, part = bare(title)
    return _with_part(found[1] if (found := addition(text)) else text, part)


def additions(titles: Sequence[str]) -> str:
    """One deed for several titles that each add a thing. What is only supported stands last."""
    things: dict[bool, list[str]] = {False: [], True: []}
    for title in titles:
        found = addition(bare(title)[0])
        things[bool(found and found[0])].append(added_thing(title))
    added, supported = things[False], things[True]
    support = [f"support for {listing(supported)}"] if supported else []
    if added and supported[1:]:
        return f"Added {listing(added)}, and {support[0]}"
    return f"Added {listing(added + support)}"


def is_retold(title: str) -> bool:
    return bool(_retold(bare(title)[0]))


def deeds(titles: Iterable[str], *, in_prose: bool = False) -> list[str]:
    """Sentences. A title may name the bug and not the fix, so a quoted one gets no verb."""
    sentences, quotes = [], []
    for title in titles:
        text, part = bare(title)
        if retold := _retold(text):
            sentences.append(sentence(_with_part(retold, part)))
        else:
            quotes.append(_with_part(quoted(text), part))
    if quotes:
        label = ("Also" if sentences else "Changes" if quotes[1:] else "Change") + ":"
        if in_prose:
            label = "Other work includes" if sentences else "Work includes"
        sentences.append(f"{label} {listing(list(dict.fromkeys(quotes)))}.")
    return list(dict.fromkeys(sentences))


def sentence(words: str) -> str:
    return words if words[-1] in ".…?!。" else f"{words}."


def quoted(text: str) -> str:
    """Words that run from right to left must not reorder the sentence around them."""
    return f"“\u2068{text}\u2069”" if _RIGHT_TO_LEFT.search(text) else f"“{text}”"


def _with_part(text: str, part: str) -> str:
    said = part.lower().removesuffix("s") if part[2:] else f" {part.lower()} "
    return f"{text} ({part})" if part and said not in f" {text.lower()} " else text


def _retold(text: str) -> str | None:
    if not (opening := _OPENING.get(opening_verb(text) or "")):
        return None
    rest = text[text.index(" ") :]
    if rest.startswith(" and ") and (second := rest.split()[1]) in PAST:  # "Add and document"
        rest = rest.replace(second, PAST[second], 1)
    if " and " in rest or ", " in rest:
        rest = _SECOND_VERB.sub(_in_the_past, rest)
    return opening + rest


def _in_the_past(verb: re.Match[str]) -> str:
    """After another verb, as in "copy and move constructors", the two name a thing."""
    before = verb.string[: verb.start()].removesuffix(" and ").rstrip(", ").rpartition(" ")[2]
    has_an_object = verb.string.startswith((" a ", " an ", " the ", " it ", " its "), verb.end())
    return verb[1] if is_verb(before.lower()) and not has_an_object else PAST[verb[1]]
