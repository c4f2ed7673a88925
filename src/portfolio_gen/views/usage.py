"""Languages and skills, each in one spelling and ordered by use."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from sys import intern

from msgspec import Struct

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.skills import EVERYDAY
from portfolio_gen.views.addresses import label_ref

_EVERYDAY = {label_ref("skills", name).href for name in EVERYDAY}


class Use(Struct, gc=False):
    name: str
    href: str
    commits: int = 0
    lines: int = 0
    mentions: int = 0
    share: float = 0.0  # Of the lines in its list, in percent.
    last: str = ""  # The month of a person's latest commit with it.
    commits_href: str = ""  # Where those commits are listed.

    def __post_init__(self) -> None:
        """A build holds dozens for each person, and decoding gives each its own copies."""
        self.name, self.href, self.last = intern(self.name), intern(self.href), intern(self.last)


def languages_in(commits: Sequence[Commit], listed: Iterable[str]) -> list[Use]:
    sizes: defaultdict[str, list[int]] = defaultdict(list)
    for commit in commits:
        if commit.language_lines:
            for name, lines in (dict.fromkeys(commit.languages, 0) | commit.language_lines).items():
                sizes[name].append(lines)
        elif names := commit.languages:
            lines = (commit.added + commit.removed) // len(names)
            for name in names:
                sizes[name].append(lines)
    uses = [_use(name, len(own), sum(own)) for name, own in sizes.items()]
    return combined([*stated(listed), *uses])


def skills_in(commits: Sequence[Commit], listed: Iterable[str]) -> list[Use]:
    counts = Counter([name for commit in commits for name in commit.skills])
    uses = stated(listed)
    return combined([*uses, *(_use(name, count) for name, count in counts.items())])


def combined(uses: Iterable[Use]) -> list[Use]:
    """The first spelling stays, and so does the given order among equals."""
    found: dict[str, Use] = {}
    for use in uses:
        if (whole := found.get(use.href)) is None:
            found[use.href] = Use(use.name, use.href, use.commits, use.lines, use.mentions)
        else:
            whole.commits += use.commits
            whole.lines += use.lines
            whole.mentions += use.mentions
    ranked = sorted(found.values(), key=attrgetter("lines", "commits", "mentions"), reverse=True)
    if lines := sum([use.lines for use in ranked]):
        for use in ranked:
            use.share = round(100 * use.lines / lines, 1)
    return ranked


def distinctive_first(skills: Iterable[Use]) -> list[Use]:
    return sorted(skills, key=lambda use: use.href in _EVERYDAY)


def stated(names: Iterable[str]) -> list[Use]:
    return [_use(name, mentions=1) for name in names]


def without(uses: Iterable[Use], others: Iterable[Use]) -> list[Use]:
    known = {use.href for use in others}
    return [use for use in uses if use.href not in known]


def _use(name: str, commits: int = 0, lines: int = 0, mentions: int = 0) -> Use:
    return Use(name, label_ref("skills", name).href, commits, lines, mentions)
