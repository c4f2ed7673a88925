"""Narrowing a history to the commits behind a figure, a skill or a finding about quality.

Each filter has a key, which is the anchor that turns it on. A long history takes several pages,
so a filter also says how much is on the others, and leads to them.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from urllib.parse import quote

from msgspec import Struct

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.evidence import signs_of
from portfolio_gen.model.names import label_slug
from portfolio_gen.views.person.history import MonthView, MonthWork
from portfolio_gen.views.person.years import Year

FIGURES = (
    *("commits", "features", "bugs", "lines"),
    *("coauthored", "reviewed", "merged", "releases", "issues"),
)
_FIGURE_OF_KIND = {
    "feature": "features",
    "fix": "bugs",
    "coauthor": "coauthored",
    "reviewer": "reviewed",
    "release": "releases",
    "issue": "issues",
}
_quoted = lru_cache(maxsize=1 << 14)(quote)


class Filter(Struct):
    """One filter on one page."""

    key: str
    name: str  # Of the skill, language or component, if it is for one.
    here: int
    in_year: int
    in_all: int
    newer: str = ""  # The nearest pages that have more.
    older: str = ""

    @property
    def by_tag(self) -> bool:
        """It goes by the tags of commits, not by the kinds of pieces."""
        return self.key not in FIGURES


class Filters(Struct):
    by_page: dict[str, list[Filter]]  # By file name.
    hrefs: dict[str, str]  # By key: the newest page that has any, from the person's folder.
    last: dict[str, str]  # By key: the latest month.


@lru_cache(maxsize=1 << 14)
def skill_key(name: str) -> str:
    return f"skill-{label_slug(name)}"


def _tags_of(commit: Commit, component_keys: Mapping[str, list[str]]) -> list[str]:
    """The keys of the filters that show a commit."""
    keys = [*map(skill_key, (*commit.languages, *(commit.language_lines or ()), *commit.skills))]
    for name in commit.components:
        keys += component_keys.get(name, ())
    return [*dict.fromkeys(keys), *signs_of(commit)]


def filters_of(months: list[MonthView], years: list[Year], names: Mapping[str, str]) -> Filters:
    """`names` are by key."""
    pages = [(page.file, year.name, page.months) for year in years for page in year.pages]
    filters, in_all = Filters({}, {}, {}), Counter[str]()
    in_year: dict[str, Counter[str]] = {}
    counted = []
    for file, year, shown in pages or [("index.html", "", months)]:
        here = Counter[str]()
        for month in shown:
            for key, count in _counts(month.work).items():
                if count:
                    here[key] += count
                    filters.last.setdefault(key, month.key)
        in_all.update(here)
        in_year.setdefault(year, Counter()).update(here)
        counted.append((file, year, here))

    waiting: dict[str, list[Filter]] = {}  # Those that have not yet found an older page.
    newer: dict[str, str] = {}
    figures = [key for key in FIGURES if in_all[key]]
    for file, year, here in counted:
        filters.by_page[file] = []
        for key in dict.fromkeys((*figures, *here)):
            counts = here[key], in_year[year][key], in_all[key]
            filter = Filter(key, names.get(key, ""), *counts, newer.get(key, ""))
            if here[key]:
                newer[key] = href = f"{file}#{_quoted(key)}"
                filters.hrefs.setdefault(key, href)
                for before in waiting.pop(key, ()):
                    before.older = href
            waiting.setdefault(key, []).append(filter)
            filters.by_page[file].append(filter)
    return filters


def _counts(month: Iterable[MonthWork]) -> Counter[str]:
    """It also notes each commit's tags, for the page to show."""
    keys: list[str] = []
    unlisted = Counter[str]()
    for work in month:
        for piece in work.pieces:
            if piece.kind in _FIGURE_OF_KIND and not (piece.counts_in or piece.continued):
                keys.append(_FIGURE_OF_KIND[piece.kind])
            keys += ["merged"] * len(piece.merges)
            for commit in piece.commits:
                if commit.role == "author":
                    keys += "commits", "lines", *(tags := _tags_of(commit, work.component_keys))
                    work.tags[commit] = " ".join(tags)
        if not (work.authored or work.continued):  # Private or stated: the month shows its figures.
            commits, features, bugs = work.counts.commits, work.counts.features, work.counts.bugs
            unlisted.update(commits=commits, lines=commits, features=features, bugs=bugs)
    unlisted.update(keys)
    return unlisted
