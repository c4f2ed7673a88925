"""Commits that brought in a subject, such as IPv6, that later commits keep returning to."""

import re
from collections import defaultdict
from collections.abc import Sequence
from math import log

from portfolio_gen.history.commits.change import Change
from portfolio_gen.views.titles.subjects import subject_words

_FIRST = 3  # Work on a subject may begin with a small step or two.
_FEWEST_LATER = 3
_WHERE = re.compile(r" (?:to|in|into|from|when|with|(?<!upport )for) .*")  # Not what it brought.
_BY_CHANCE = log(0.05)


def later_mentions(changes: Sequence[Change]) -> dict[str, int]:
    """By sha: how many later titles use a word that its title was among the first to use.

    Every word has a first use. It is a new subject only if it came too late to be chance.
    """
    uses: dict[str, list[int]] = defaultdict(list)
    for position, change in enumerate(changes):
        for word in subject_words(change.title):
            uses[word].append(position)
    found: dict[str, int] = {}
    for word, positions in uses.items():
        later = len(positions) - 1
        if later >= _FEWEST_LATER and later * log(1 - positions[0] / len(changes)) < _BY_CHANCE:
            for number, position in enumerate(positions[:_FIRST]):
                change = changes[position]
                if word in subject_words(_WHERE.sub("", change.title)):
                    found[change.sha] = max(found.get(change.sha, 0), later - number)
    return found
