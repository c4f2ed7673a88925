"""What titles say of a commit's subject: that it brought it in, or that its author kept at it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from math import log

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.counting import Credit
from portfolio_gen.titles.chores import how_telling
from portfolio_gen.titles.parts import bare
from portfolio_gen.titles.subjects import subject_words
from portfolio_gen.titles.vague import is_vague
from portfolio_gen.titles.verbs import names_an_overhaul, says_what_was_done

_FIRST = 3  # Work on a subject may begin with a small step or two.
_FEWEST_LATER = 3
_WHERE = re.compile(r" (?:to|in|into|from|when|with|(?<!upport )for) .*")  # Not what it brought.
_BY_CHANCE = log(0.05)
_SHORTEST_SERIES, _MOST_SERIES = 4, 4
_SMALLEST_SHARE = 0.02  # of their pieces of work
_BEYOND_CHANCE = 9  # Their uses of a word, times the log of how much more often they use it.
_SMALLEST_EXAMPLE = 10  # lines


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


def series(
    authored: Mapping[str, Sequence[Credit]], named: Mapping[str, str]
) -> Iterator[tuple[Credit, int]]:
    """For a subject that one person's titles name far more than others', its best example.

    Each comes with the number of those pieces of work. Both arguments are by id, and `named` has
    the names of the components that are said of that person already.
    """
    pieces = {id: _pieces_by_word(own) for id, own in authored.items()}
    sizes = {id: len({c.work or c.change.sha for c in own}) for id, own in authored.items()}
    everyone, total = Counter[str](), sum(sizes.values())
    for own in pieces.values():
        everyone.update({word: len(found) for word, found in own.items()})
    for id, own in pieces.items():
        shortest = max(_SHORTEST_SERIES, _SMALLEST_SHARE * sizes[id])
        surprise = {
            word: len(found) * log(len(found) / everyone[word] * total / sizes[id])
            for word, found in own.items()
            if len(found) >= shortest and word not in named.get(id, "")
        }
        for word in nlargest(_MOST_SERIES, surprise, key=surprise.__getitem__):
            if surprise[word] >= _BEYOND_CHANCE:
                examples = filter(_is_an_example, own[word].values())
                if best := max(examples, key=_as_an_example, default=None):
                    yield best, len(own[word])


def _pieces_by_word(credits: Sequence[Credit]) -> dict[str, dict[str, Credit]]:
    """The first commit of each piece of work that has the word in its title."""
    found: dict[str, dict[str, Credit]] = defaultdict(dict)
    for credit in credits:
        for word in sorted(subject_words(credit.change.title)):
            found[word].setdefault(credit.work or credit.change.sha, credit)
    return found


def _is_an_example(credit: Credit) -> bool:
    change, words = credit.change, bare(credit.change.title)[0]
    if change.reverted or credit.moved or credit.deleted or change.added < _SMALLEST_EXAMPLE:
        return False
    is_work = change.kind in ("feature", "perf", "fix") and how_telling(words) == 1
    is_clear = says_what_was_done(words) and not is_vague(change.title)
    return is_clear and (is_work or names_an_overhaul(words)) and bool(change.components)


def _as_an_example(credit: Credit) -> tuple[bool, int]:
    change = credit.change
    return change.kind in ("feature", "perf") or names_an_overhaul(change.title), change.added
