"""The words of a title that may name what the work is about."""

import re
from functools import lru_cache

from portfolio_gen.titles.parts import bare
from portfolio_gen.titles.vague import FILLER
from portfolio_gen.titles.verbs import inflected_verbs

_SUBJECT = re.compile(r"\b[a-z][a-z0-9_]{2,}", re.ASCII)
_REMOVES = re.compile(r"(?i)(revert|remov|drop|delet|undo\b|back(ed|ing)? out|rip(ped)? out)")
_CLASS = re.compile(r"\b(?:[A-Z][a-z]{2,}){2,}\b")
_COMMON_WORDS = """
    about after also any are back based basic before better between both but can chore correctly
    doc docs documentation does doesn don example experimental feat from has have instead into its
    missing multiple non not once one only option optional out over properly should simple than
    them then there two under unused used uses using via was when where which while with without
    action alpha attempt beta branch case changelog changeset cosmetic cycle dependencies deps
    during empty entry external failing flag incorrect invalid last latest link links method
    newsfragment note notes old prefer release rst separate suggestion suggestions tag testcase
    unnecessary usage useless variable wip workflow wrong"""
_COMMON = FILLER | inflected_verbs() | frozenset(_COMMON_WORDS.split())


def are_alike(one: str, other: str) -> bool:
    """Two steps of one piece of work: they name one class, or one thing in similar words."""
    if not {*_CLASS.findall(one)}.isdisjoint(_CLASS.findall(other)):
        return True
    ones, others = ({*each.lower().split()} for each in (one, other))
    is_similar = 2 * len(ones & others) > max(len(ones), len(others))
    return is_similar and not subject_words(one).isdisjoint(subject_words(other))


@lru_cache(maxsize=1 << 17)  # An import reads each title for two reasons.
def subject_words(title: str) -> frozenset[str]:
    """In lower case and in the singular."""
    words = {*_SUBJECT.findall(title.lower())} - _COMMON
    return frozenset(word.removesuffix("s") for word in words)


def removed_words(title: str) -> frozenset[str]:
    """What a title says that it takes out, if it does."""
    words = bare(title)[0]
    return subject_words(words) if _REMOVES.match(words) else frozenset()
