"""The words of `export review`."""

from portfolio_gen.text.wording import plural

ROWS = {
    "commits": "Commits",
    "features": "Features",
    "bugs": "Bugs fixed",
    "lines": "Lines changed",
    "months": "Active months",
    "repositories": "Repositories",
    "coauthored": "Commits co-authored",
    "reviewed": "Commits reviewed",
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


def some_of(shown: list[str], total: int) -> str:
    return ", ".join(shown) + (f" and {total - len(shown):,} more" if total > len(shown) else "")


def reverted(commits: int) -> str:
    return f"{plural(commits, 'commit')} later reverted"
