"""What stands beside a name in lists and in the results of a search."""

from portfolio_gen.model.strings import clip
from portfolio_gen.text.statements import headline
from portfolio_gen.text.wording import plural
from portfolio_gen.views.person.summary import PersonSummary
from portfolio_gen.views.person.view import PersonView

REPOSITORY, ORGANIZATION, PAGE = "Repository", "Organization", "Page"
LANGUAGE, SKILL = "Language", "Skill"


def person_note(person: PersonView) -> str:
    """Enough to tell two people of one name apart."""
    face, commits = person.face, person.totals.commits
    main = next((work.repository.name for work in person.repositories if work.repository), "")
    amount = plural(commits, "commit") if commits else ""
    known = headline([each for each in person.known_for if not each.change])
    facts = (face.handle and f"@{face.handle}", face.organization, known or main, amount)
    return " · ".join(clip(fact, 50) for fact in facts if fact) or "Person"


def person_line(row: PersonSummary) -> str:
    """For a row of any list of people. A skill's rows have no statements."""
    known = "".join(each.text for each in getattr(row, "known_for", ())[:1])
    facts = filter(None, (row.face.organization, ", ".join(row.topics)))
    return clip(row.face.headline or known, 120) or " · ".join(facts)


def person_words(person: PersonView) -> str:
    """A search for a component also finds the people who are known for it."""
    parts = (part for each in person.known_for for part in each.parts if part.component)
    return " ".join((person.face.organization, *(part.subject for part in parts))).strip()


def component_note(repository: str) -> str:
    return f"Component of {repository}"
