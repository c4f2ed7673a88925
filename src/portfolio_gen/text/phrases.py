"""Retells a commit's title as something that was done: "Add a cache" becomes "Added a cache"."""

import re
from collections.abc import Iterable

from portfolio_gen.text.wording import listing
from portfolio_gen.views.titles import bare

_LEADS = {"feature": "Delivered", "fix": "Fixed"}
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
    streamline support suppress switch sync test tidy tighten touch track translate treat tune
    turn tweak unify update upgrade use validate vectorize verify wait warn wire work"""
_IRREGULAR = """
    begin:began bring:brought build:built catch:caught cut:cut defer:deferred draw:drew
    drop:dropped emit:emitted get:got give:gave hide:hid keep:kept let:let log:logged make:made
    map:mapped omit:omitted pin:pinned plug:plugged prefer:preferred put:put read:read
    rebuild:rebuilt reset:reset rewrite:rewrote run:ran send:sent set:set ship:shipped
    show:showed shrink:shrank skip:skipped speed:sped split:split stop:stopped strip:stripped
    swap:swapped take:took teach:taught throw:threw trim:trimmed wrap:wrapped write:wrote"""


def _regular_past(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


_PAST = {verb: _regular_past(verb) for verb in _REGULAR.split()}
_PAST |= dict(pair.split(":") for pair in _IRREGULAR.split())
_PAST |= {past: past for past in _PAST.values()}
_PAST |= {"adds": "added", "adding": "added", "fixes": "fixed", "fixing": "fixed"}
_OPENING = {verb: past.capitalize() for verb, past in _PAST.items()}

# With one of these next, the first word was a noun: "Support for X", "Build fails".
_NOUN_SIGNS = """
    for of is was are were has fails failure error errors bug issue case cases suite fix fixes
    should does doesn't can cannot - : = in progress notes"""
_AFTER_A_NOUN = frozenset(_NOUN_SIGNS.split())
_SECOND_VERB = re.compile(
    r"(?:(?<= and )|(?<=, ))(add|allow|avoid|create|disable|drop|enable|fix|implement|improve"
    r"|introduce|make|move|remove|rename|replace|simplify|update|use)(?= (?!for |of |to |and )\w)"
)


def deeds(work: Iterable[tuple[str, str]]) -> list[str]:
    """Sentences for (title, kind) pairs. Titles without a known verb are quoted together."""
    sentences: list[str] = []
    quoted: dict[str, tuple[int, list[str]]] = {}  # By opening word: the sentence, and its quotes.
    for title, kind in work:
        text, part = bare(title)
        where = f" ({part})" if part else ""
        if retold := _retold(text):
            sentence = retold if not part and retold[-1] in "…?!" else f"{retold}{where}."
            if sentence not in sentences:
                sentences.append(sentence)
        else:
            lead = _LEADS.get(kind, "Worked on")
            at, quotes = quoted.setdefault(lead, (len(sentences), []))
            quotes += {f"“{text}”{where}"}.difference(quotes)
            sentences[at : at + 1] = [f"{lead} {listing(quotes)}."]
    return sentences


def _retold(text: str) -> str | None:
    verb, _, rest = text.partition(" ")
    opening = _OPENING.get(verb.lower())
    if not (opening and rest) or rest.partition(" ")[0].lower() in _AFTER_A_NOUN:
        return None
    if " and " in rest:
        rest = _SECOND_VERB.sub(lambda found: _PAST[found[1]], rest)
    return f"{opening} {rest}"
