"""Retells a commit's title as something that was done: "Add a cache" becomes "Added a cache"."""

import re
from collections.abc import Iterable

from portfolio_gen.text.wording import listing
from portfolio_gen.views.titles import bare

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_REGULAR = """
    accept adapt add address adjust align allow annotate apply automate avoid batch bump cache
    calculate centralize change check clarify clean clear close collapse combine compute
    configure consolidate convert copy correct cover create declare decouple deduplicate default
    define delete deprecate describe detect disable disallow display document enable enforce
    ensure escape expand explain export expose extend extract factor fetch filter finish fix
    flush fold format fuse generalize generate guard handle harden honor honour ignore implement
    import improve include increase initialize inline install integrate introduce limit list
    load lower mark measure mend mention merge migrate modernize modify move normalize optimise
    optimize parallelize parse pass port precompute prepare preserve prevent print protect
    provide publish raise record reduce refactor refine refresh refuse register reintroduce
    reject relax release reload remove rename render reorder reorganize repair replace report
    require resolve respect restore restrict restructure resume retire retry return reuse revamp
    revert revise reword rework save serve share silence simplify sort specify store stream
    streamline support suppress switch sync tidy tighten touch track translate treat tune
    turn tweak unify update upgrade validate vectorize verify wait wire work
    hoist transform deny re-add reimplement rearrange redesign bundle compile decode encode
    inject insert instrument isolate offer open order pull push recognize recover resize reveal
    sanitize scan serialize sign start suggest trigger collect fill"""
_IRREGULAR = """
    begin:began bring:brought build:built catch:caught cut:cut defer:deferred draw:drew
    drop:dropped emit:emitted get:got give:gave hide:hid keep:kept let:let log:logged make:made
    map:mapped omit:omitted pin:pinned plug:plugged put:put read:read
    rebuild:rebuilt reset:reset rewrite:rewrote run:ran send:sent set:set ship:shipped
    show:showed shrink:shrank skip:skipped speed:sped split:split strip:stripped
    swap:swapped take:took teach:taught throw:threw trim:trimmed wrap:wrapped write:wrote"""


def _regular_past(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


_PAST = {verb: _regular_past(verb) for verb in _REGULAR.split()}
_PAST |= dict(pair.split(":") for pair in _IRREGULAR.split())
_PAST |= {past: past for past in _PAST.values()}
_PAST |= {"adds": "added", "adding": "added", "fixes": "fixed", "fixing": "fixed"}
_OPENING = {verb: past.capitalize() for verb, past in _PAST.items()}
_OPENING["support"] = "Added support for"

# With one of these next, the first word was a noun: "Support for X", "Build fails".
_NOUN_SIGNS = """
    for of is was are were has fails failure error errors bug issue case cases suite fix fixes
    passes works crashes breaks hangs returns throws needs
    should does doesn't can cannot - : = in progress notes"""
_AFTER_A_NOUN = frozenset(_NOUN_SIGNS.split())
_SECOND_VERB = re.compile(
    r"(?:(?<= and )|(?<=, ))(add|allow|avoid|create|disable|drop|enable|fix|implement|improve"
    r"|introduce|make|move|remove|rename|replace|simplify|update)(?= (?!for |of |to |and )\w)"
)


def deed(title: str) -> str:
    """Retold if it starts with a known verb, and otherwise as it was written. No full stop."""
    text, part = bare(title)
    return _with_part(_retold(text) or _capitalized(text), part)


def is_retold(title: str) -> bool:
    return bool(_retold(bare(title)[0]))


def deeds(titles: Iterable[str]) -> list[str]:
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
        sentences.append(f"{label} {listing(list(dict.fromkeys(quotes)))}.")
    return list(dict.fromkeys(sentences))


def sentence(words: str) -> str:
    return words if words[-1] in ".…?!。" else f"{words}."


def quoted(text: str) -> str:
    """Words that run from right to left must not reorder the sentence around them."""
    return f"“\u2068{text}\u2069”" if _RIGHT_TO_LEFT.search(text) else f"“{text}”"


def _with_part(text: str, part: str) -> str:
    return f"{text} ({part})" if part and part.lower() not in text.lower() else text


def _capitalized(text: str) -> str:
    """Not a first word that may be a name in code, such as send_file or useModel."""
    first = text.partition(" ")[0]
    return text[0].upper() + text[1:] if first.isalpha() and first.islower() else text


def _retold(text: str) -> str | None:
    verb, _, rest = text.partition(" ")
    opening = _OPENING.get(verb.lower())
    signs = ("for", "of", "-", ":") if opening in ("Fixed", "Added") else _AFTER_A_NOUN
    if not (opening and rest) or rest.partition(" ")[0].lower() in signs:
        return None
    if " and " in rest or ", " in rest:
        rest = _SECOND_VERB.sub(lambda found: _PAST[found[1]], rest)
    return f"{opening} {rest}"
