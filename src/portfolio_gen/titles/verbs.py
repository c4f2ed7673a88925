"""The verbs of titles, and what they say of the work."""

import re

_REGULAR = """
    adapt add address adjust adopt align allow annotate apply automate avoid batch bump bundle
    cache centralize change clarify clean collapse combine compile configure consolidate convert
    copy correct cover create declare decouple deduplicate default define delegate delete
    deprecate describe disable disallow document enable enforce enhance ensure expand explain expose
    extend extract factor finish fix fold fuse generalize guard handle harden hoist
    implement improve include increase initialize inline instrument integrate introduce
    isolate limit lower mend mention merge migrate modernize modify move normalize optimise
    optimize overhaul parallelize port precompute prepare preserve prevent protect provide
    publish re-add rearrange redesign reduce refactor refine refresh register reimplement
    reintroduce relax release remove rename reorder reorganize repair replace resize resolve
    restore restrict restructure retire reuse revamp revert revise reword rework sanitize
    serialize silence simplify specify streamline support suppress switch tidy tighten touch
    translate tune turn tweak unblock unify update upgrade use validate vectorize verify wire
    work"""
_IRREGULAR = """
    begin:began bring:brought build:built cut:cut defer:deferred drop:dropped
    format:formatted let:let make:made
    map:mapped pin:pinned plug:plugged put:put re-write:rewrote rebuild:rebuilt reset:reset
    rewrite:rewrote set:set ship:shipped shrink:shrank speed:sped split:split swap:swapped
    teach:taught wrap:wrapped write:wrote"""
# These say what the program now does. "Refused long paths" would say it of the person.
_BEHAVIOUR = """
    accept calculate capture catch check clear close collect compute decode deny detect display
    draw emit encode escape export fetch fill filter flush generate give hide honor honour ignore
    import inject insert install keep leverage list load log mark measure offer omit open order
    parse pass print pull push raise read recognize record recover refuse reject reload render
    report require respect resume retry return reveal run save scan send serve share show sign
    skip sort start stop store stream strip suggest sync take throw track transform treat trigger
    trim wait warn"""


def _regular_past(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


PAST = {verb: _regular_past(verb) for verb in _REGULAR.split()}
PAST |= dict(pair.split(":") for pair in _IRREGULAR.split())
PAST |= {past: past for past in PAST.values()}
PAST |= {"adds": "added", "adding": "added", "fixes": "fixed", "fixing": "fixed"}
PAST |= {"implementing": "implemented", "introducing": "introduced", "porting": "ported"}
_VERBS = {*PAST, *_BEHAVIOUR.split()}
_OFTEN_NOUNS = frozenset("drag find search get edit view select paste undo".split())
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\u3040-\ud7ff]")

# With one of these next, the first word was a noun: "Support for X", "Build fails".
_NOUN_SIGNS = """
    for of is was are were has fails failure error errors bug issue case cases suite fix fixes
    passes works crashes breaks hangs returns throws needs
    should does doesn't can cannot - : = in progress notes before after when if"""
_AFTER_A_NOUN = frozenset(_NOUN_SIGNS.split())
# For " " and a title in lower case, so that it is tried only where a word starts.
_OVERHAULS = re.compile(
    r"\W(re-?(writ|wrot|work|design|vamp|implement)|overhaul|migrat(e|ed|ing)\b|decoupl"
    r"|(port|switch|convert)(ed)?\b.* to |replaced? .* with |use .* instead of |pluggable)"
    r"|重写|重構|移行|書き換え|перепис"
)
# A thing with a short name, which can stand in a list without changing its meaning.
_ADDITION = re.compile(
    r"(?i)(?:(?:add(?:ed|s)?|implement(?:ed)?|introduced?) (support for )?|(support) )(?!support )"
    r"((?:(?!(?:and|or|to|in|for|when|with|on|from|that|so|as|via|by|of|if|more|some) )"
    r"[^\s,;:]+(?:::\S+)?(?: |$)){1,4})"
)
_SETS_UP = re.compile(r"(?i)(add|introduce|set ?up)\w* (?!missing|more)")
_FIXED = re.compile("fix|исправ|поправ|почин|устран|виправ|修[复復正改]|解[决決]|수정|해결")
_SOLVED = re.compile(r"(?i)\b(now|no longer|don't|do not|never|fix\w*)\b")


def opening_verb(text: str) -> str | None:
    """In lower case. None where the title may be about a thing, and not about what was done."""
    verb, _, rest = text.lower().partition(" ")
    signs = ("for", "of", "as", "-", ":") if PAST.get(verb) in ("fixed", "added") else _AFTER_A_NOUN
    opens = verb in _VERBS and rest and rest.partition(" ")[0] not in signs
    return verb if opens and is_latin(rest) else None


def is_verb(word: str) -> bool:
    return word in _VERBS or word in _OFTEN_NOUNS


def inflected_verbs() -> frozenset[str]:
    forms = ((v, f"{v}s", f"{v.removesuffix('e')}ing", _regular_past(v)) for v in _VERBS)
    return frozenset(form for own in forms for form in own)


def is_latin(text: str) -> bool:
    """In another script, an English word is a name: "Merge Gatekeeperを追加" merged nothing."""
    return text.isascii() or not _OTHER_SCRIPT.search(text)


def says_what_was_done(text: str) -> bool:
    """It may otherwise name a thing or a bug. Only English titles are judged."""
    return bool(opening_verb(text) or _SOLVED.search(text)) or not is_latin(text)


def says_it_is_fixed(text: str) -> bool:
    """Of a fix. In another script, only a word for fixing tells it from the bug's name."""
    return says_what_was_done(text) if is_latin(text) else bool(_FIXED.search(text.lower()))


def names_an_overhaul(text: str) -> bool:
    return bool(_OVERHAULS.search(f" {text.lower()}"))


def addition(text: str) -> tuple[bool, str] | None:
    """For "Add support for tiles": that it adds support, and for what."""
    found = _ADDITION.fullmatch(text) if is_latin(text) and opening_verb(text) else None
    return (bool(found[1] or found[2]), found[3]) if found else None


def sets_up(text: str) -> bool:
    return bool(_SETS_UP.match(text))
