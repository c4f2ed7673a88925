"""Why someone is among a person's closest collaborators."""

from portfolio_gen.text.wording import plural
from portfolio_gen.views.site.collaboration import Connection


def connection(found: Connection) -> str:
    """12 merges · 2 reviews · both in cli"""
    counted = ((found.merges, "merge"), (found.reviews, "review"), (found.changes, "shared change"))
    facts = [plural(count, word) for count, word in counted if count]
    facts += [f"both in {found.component}"] * bool(found.component)
    return " · ".join(facts) or found.group
