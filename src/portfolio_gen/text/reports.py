"""The words of reviews and of a release's thanks."""

from collections import Counter
from collections.abc import Iterable

from portfolio_gen.model.work import Counts
from portfolio_gen.text.career import date_of
from portfolio_gen.text.wording import listing, plural

GROUPS = {
    "first": "First-time contributors",
    "authors": "Authors",
    "coauthors": "Co-authors",
    "translators": "Translators",
    "reviewers": "Reviewers",
    "mergers": "Merged by",
}
MAIN_WORK, DELIVERED, FIGURES = "Main work", "Delivered", "Figures"
UPKEEP, AT_RISK, ELSEWHERE = "Merging and releasing", "Known by one person", "Elsewhere"
ROWS = {
    "commits": "Commits",
    "features": "Features",
    "bugs": "Bugs fixed",
    "lines": "Lines changed",
    "months": "Active months",
    "repositories": "Repositories",
    "coauthored": "Commits co-authored",
    "reviewed": "Reviews",
    "merged": "Others' work merged",
    "releases": "Releases made",
}
SECTIONS = {
    "feature": "Features",
    "fix": "Fixes",
    "other": "Other work",
    "unfinished": "Continued after this period",
    "reverted": "Later reverted",
    "coauthor": "Co-authored",
    "reviewer": "Reviewed",
}
UNSEEN = (
    "Git cannot see design, mentoring, planning, support, incident work, or a review that left no "
    "trailer in a commit. These figures count activity, not its difficulty or its worth."
)
UNDATED = (
    "Totals stated for a whole repository, and co-authoring or reviews of private work, "
    "have no month and are not counted here."
)
NO_WORK = "No work is recorded in this period."
PRIVATE_HEADING = "Private work"
UNSEEN_HEADING = "What this leaves out"
TEAM, PEOPLE = "Team", "People in the team"
RISK = "The team looks after these today, and only one of its active members knows each:"
NOBODY_SHOWN = "Nobody who is shown here has work in this release."
SHARED_ONCE = "Work counts while its author is in the team, and a shared pull request counts once."
_MOST_TAGS = 8
_OTHER = "other change"
_COUNTED_AS = {
    **{"feature": "feature", "fix": "fix", "perf": "speed-up", "test": "test change"},
    **{"docs": "documentation change", "build": "build or CI change", "ci": "build or CI change"},
}


def stretch(start: str, end: str) -> str:
    if start and end:
        return (
            date_of(start)
            if date_of(start) == date_of(end)
            else f"{date_of(start)} – {date_of(end)}"
        )
    return f"since {date_of(start)}" if start else end and f"until {date_of(end)}"


def delivered(counts: Counts, repositories: list[str]) -> str:
    figures = ((counts.features, "feature"), (counts.bugs, "fix"))
    done = listing([plural(count, word) for count, word in figures if count])
    where = plural(len(repositories), "repository") if repositories[3:] else listing(repositories)
    made = f"delivered {done}" if done else f"made {plural(counts.commits, 'commit')}"
    return f"The team {made}{where and f' in {where}'}."


def more(kinds: Iterable[str]) -> str:
    """Also 3 features, 2 fixes and 4 test changes."""
    counts = Counter(_COUNTED_AS.get(kind, _OTHER) for kind in kinds)
    words = (word for word in dict.fromkeys((*_COUNTED_AS.values(), _OTHER)) if counts[word])
    return f"Also {listing([plural(counts[word], word) for word in words])}."


def upkeep(merged: int, tags: list[str]) -> str:
    """Empty if nothing was merged or released."""
    said = [f"Merged {plural(merged, 'change')} by other people."] if merged else []
    if tags:
        shown = listing(tags) if len(tags) <= _MOST_TAGS else f"from {tags[0]} to {tags[-1]}"
        said.append(f"Made {plural(len(tags), 'release')}: {shown}.")
    return " ".join(said)


def thanks(people: int, previous: str | None, folder: str | None) -> str:
    scope = f"{(folder and f' to {folder}') or ''}{(previous and f' since {previous}') or ''}"
    who = "person" if people == 1 else plural(people, "person")
    return f"Thanks to the {who} who contributed{scope}."


def some_of(shown: list[str], total: int) -> str:
    return ", ".join(shown) + (f" and {total - len(shown):,} more" if total > len(shown) else "")


def reverted(commits: int) -> str:
    return f"{plural(commits, 'commit')} later reverted"
