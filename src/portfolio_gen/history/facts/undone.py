"""Work that was soon taken out again by a commit that does not call itself a revert."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.dates import days_between
from portfolio_gen.history.facts.writing import SOON
from portfolio_gen.titles.subjects import removed_words, subject_words

_FEWEST_LINES, _MOST_OF_THEM = 20, 0.7
_LATEST = 50  # commits with one word


def undone(changes: Sequence[Change]) -> Iterator[str]:
    """The later title names the same subject, and the same files lose about as many lines."""
    by_word: dict[str, list[Change]] = defaultdict(list)
    for change in (change for change in changes if change.tests is not None):  # It changed code.
        if change.removed >= _FEWEST_LINES and (words := removed_words(change.title)):
            earlier = (old for word in words for old in by_word[word][-_LATEST:])
            yield from (old.sha for old in earlier if _takes_out(change, old))
        elif change.added >= _FEWEST_LINES + change.removed:
            for word in subject_words(change.title):
                by_word[word].append(change)


def _takes_out(new: Change, old: Change) -> bool:
    grown = {path: n - 2 * old.removed_by_file.get(path, 0) for path, n in old.files.items()}
    shrunk = {path: 2 * n - new.files[path] for path, n in new.removed_by_file.items()}
    gone = sum(max(0, min(lines, shrunk.get(path, 0))) for path, lines in grown.items())
    is_about_as_much = _MOST_OF_THEM * old.added <= gone >= new.removed / 3
    return is_about_as_much and days_between(old.date, new.date) <= SOON
