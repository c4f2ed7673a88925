"""Whether a model's text keeps to what the model was shown."""

import re

from portfolio_gen.model.names import fold
from portfolio_gen.narrate import vocabulary

_WORD = re.compile(r"[^\W\d]\w*")
_NUMBER = re.compile(r"(\d+(?:[.,]\d+)*)(?: ?([%×]|x\b|times\b))?")
_ONE_COUNTED = re.compile(r"\bone (?=(?:commit|bug|fix|feature|line|file|month|year)\b)")
_NEVER = re.compile(
    r"\[(?:name|address|link|secret)\]|<(?:text|id|grade|rating)>|<\||```|\*\*|\]\(|://|\bwww\.|\w@\w"
    r"|\bas an ai\b|\b(?:previous|above|these|all|system) instructions\b",
    re.IGNORECASE,
)
# A commit may itself be about any of these.
_RESIDUE = re.compile(
    r"\bc\d+\b|[{}]|</?\w+>|\bhere (?:is|are)\b|\blanguage model\b|\bsystem prompt\b|\brubric\b"
    r"|\b(?:provided|given|cited|listed) (?:commits?|data|input|diff)\b|\buser's message\b"
    r"|\bpast tense\b|\bshort sentence\b|\bfew words\b|\bthe (?:developer|author|contributor)\b",
    re.IGNORECASE,
)
_ROLE = re.compile(
    r"\b(?:le(?:d|ads)(?! to\b)|maintain(?:ed|s|er)|founded|pioneered"
    r"|(?:started|created) the (?:repository|project))\b"
)
_STEM = 4  # letters


class Refused(Exception):
    """The reason is stored and shown, so it never quotes the reply."""


def check_statement(text: str, evidence: str) -> None:
    """A capital shows a name anywhere but in the first word, so that one must be a verb."""
    check_text(text, evidence)
    if not _is_past_verb(_first_word(text)):
        raise Refused("a statement does not start with a verb in the past tense")
    if not is_about(text, evidence):
        raise Refused("a statement has no key word of the commits that it cites")


def check_reason(text: str, evidence: str) -> None:
    check_text(text, evidence)
    first = _first_word(text)
    if first not in vocabulary.REASON_OPENERS and first[:_STEM] not in _stems(evidence):
        raise Refused('a reason does not start with "It" or "The"')
    if not is_about(text, evidence):
        raise Refused("a reason names nothing in the diff")


def check_text(text: str, evidence: str) -> None:
    folded = fold(evidence)
    known, words = set(_WORD.findall(folded)), set(_WORD.findall(fold(text)))
    known.update(part for word in tuple(known) for part in word.split("_"))
    if _NEVER.search(text) or any(fold(found) not in folded for found in _RESIDUE.findall(text)):
        raise Refused("a text holds an id, markup, a link or words of the prompt")
    if words & vocabulary.PRONOUNS or re.search(r"\bI\b(?!/)", text):
        raise Refused("a text has a personal pronoun")
    if not _figures(text) <= _figures(evidence) | _bare_numbers(evidence):
        raise Refused("a text gives a figure that is not in its commits")
    known |= vocabulary.COMMON_ACRONYMS
    if any(known.isdisjoint((name, name.removesuffix("s"), f"{name}s")) for name in _names(text)):
        raise Refused("a text has a name or a capitalized word that is not in its commits")
    if (words - known) & vocabulary.PRAISE:
        raise Refused("a text praises the work")
    if not set(_ROLE.findall(fold(text))) <= set(_ROLE.findall(folded)):
        raise Refused("a text claims a role that its commits do not show")


def is_about(text: str, evidence: str) -> bool:
    """Whether they share a key word. Evidence without one, like "Fix it", rules nothing out."""
    stems = _stems(evidence)
    return not stems or not stems.isdisjoint(_stems(text))


def _stems(text: str) -> set[str]:
    words = re.findall(r"[a-z]{3,}", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))
    return {word.removesuffix("s")[:_STEM] for word in words if word not in vocabulary.FILLERS}


def _first_word(text: str) -> str:
    return fold(text.partition(" ")[0]).strip(",`").removeprefix("re-")


def _is_past_verb(word: str) -> bool:
    regular = word.endswith("ed") and word not in vocabulary.NAMES_LIKE_VERBS
    return regular or word in vocabulary.IRREGULAR_VERBS


def _names(text: str) -> list[str]:
    """Words that are spelt as names and identifiers are, or in another script."""
    names = []
    for found in _WORD.finditer(text.replace("I/O", "IO")):
        word = found[0]
        opens = found.start() == 0 and not text.startswith(("'s", "’s"), found.end())
        rest = word[1:] if opens else word
        if rest != rest.lower() or "_" in word or not word.isascii():
            names.append(fold(word))
    return names


def _figures(text: str) -> set[str]:
    """Each with its unit, where that makes it a claim: "Python 3" does not bear out "3x"."""
    text = _ONE_COUNTED.sub("1 ", text.lower()).replace("percent", "%")
    # Alone, "one" is seldom a figure: "merged them into one".
    text = _WORD.sub(lambda w: w[0] if w[0] == "one" else vocabulary.FIGURES.get(w[0], w[0]), text)
    numbers = {
        number.replace(",", "") + ("x" if unit in ("×", "times") else unit)
        for number, unit in _NUMBER.findall(text)
    }
    return numbers | vocabulary.AMOUNTS.intersection(_WORD.findall(text))


def _bare_numbers(text: str) -> set[str]:
    return {figure.rstrip("%x") for figure in _figures(text)}
