"""What stands beside a name in the results of a search."""

from portfolio_gen.model.strings import clip
from portfolio_gen.text.wording import plural
from portfolio_gen.views.person.view import PersonView

REPOSITORY, ORGANIZATION, PAGE = "Repository", "Organization", "Page"
LANGUAGE, SKILL = "Language", "Skill"


def person_note(person: PersonView) -> str:
    """Enough to tell two people of one name apart."""
    face, commits = person.face, person.totals.commits
    main = next((work.repository.name for work in person.repositories if work.repository), "")
    amount = plural(commits, "commit") if commits else ""
    facts = (face.handle and f"@{face.handle}", face.organization, main, amount)
    return " · ".join(clip(fact, 40) for fact in facts if fact) or "Person"
