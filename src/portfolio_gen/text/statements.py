"""What a person is known for, in words. Names of code stand in backticks."""

from collections.abc import Sequence

from portfolio_gen.model.components import SUPPORTING
from portfolio_gen.text.phrases import added_thing, additions, deed, is_retold, sentence
from portfolio_gen.text.wording import listing, percent, plural, short_month, without_backticks
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.summary import StatementSummary


def claim(statement: Statement, where: bool = False) -> str:
    """Without a full stop. With `where`, it names the repository even if its subject is not."""
    if statement.own_text:
        return statement.own_text
    repository = statement.repository.name
    suffix = f" in {repository}" if where else ""
    match statement.kind:
        case "started":
            names = listing([part.subject for part in statement.parts])
            return f"{started(statement)} {names if statement.also else with_year(statement)}"
        case "maintains" if statement.path:
            role = "code owner" if statement.path.endswith("CODEOWNERS") else "maintainer"
            return f"Is listed as a {role} in {repository}"
        case "maintains":
            return f"{_maintains(statement)} {repository}: {listing(_upkeep(statement))}"
        case "reviews":
            done = listing(_upkeep(statement))
            return f"{done[0].upper()}{done[1:]} in {repository}"
        case "shipped":
            title, *more = (p.change.title if p.change else p.subject for p in statement.parts)
            words = additions([title, *more]) if more else deed(title)
            runs_on = is_retold(title) or words.endswith(")")
            return words + (suffix if runs_on else f" ({repository})" * where)
        case "created" if len({part.together for part in statement.parts}) > 1:
            alone = components([part for part in statement.parts if not part.together])
            together = components([part for part in statement.parts if part.together])
            return f"Created {alone}, and co-created {together}{suffix}"
        case _:
            return f"{_verb(statement)} {components(statement.parts)}{suffix}"


def label(part: Statement) -> str:
    """What stands for it in a sentence that lists several."""
    return added_thing(part.change.title) if part.change else part.subject


def evidence(statement: Statement, short: bool = False) -> str:
    """The figures behind one statement, without those that join it. `short` is for long lists."""
    if statement.component:
        gone = "since removed" * statement.component.is_removed
        return " · ".join(filter(None, (_figures(statement), years(statement) * (not short), gone)))
    if statement.change:
        lines = sum(commit.lasting for commit in statement.change.commits)
        people = max(commit.built_on for commit in statement.change.commits)
        facts = [
            statement.change.commits[0].work or "",
            "with others" * any(commit.together for commit in statement.change.commits),
            "in the changelog" * statement.change.is_noted,
            f"{plural(lines, 'line')} in new files" * (lines >= 100),
            f"{plural(people, 'person')} built on it" * (people > 1),
        ]
        return " · ".join(filter(None, [short_month(statement.last), *facts]))
    if statement.path:
        return f"in {statement.path}"
    if statement.kind == "started":
        first = "their first commit" if statement.together else "first commit"
        begun = first if statement.first == statement.last else "begun anew"
        return f"{begun} in {short_month(statement.last)}"
    return years(statement)


def full(statement: Statement, where: bool = True) -> str:
    """A sentence that can stand alone, and its examples, as plain text."""
    words = claim(statement, where)
    if not (statement.own_text or statement.also or statement.change or statement.path):
        figures = _figures(statement)
        when = years(statement) * (statement.kind != "started" and not statement.stretch)
        if more := ", ".join(filter(None, (figures, when))):
            words += f": {more}" if statement.stretch else f" ({more})"
    return without_backticks(f"{sentence(words)} {brief(statement.examples)}".strip())


def summaries(statements: list[Statement]) -> list[StatementSummary]:
    found = []
    for each in statements:
        subject, *also = (without_backticks(part.subject) for part in each.parts)
        found.append(StatementSummary(each.kind, each.repository.name, subject, full(each), also))
    return found


def brief(statements: list[Statement], where: bool = False) -> str:
    """Several, for a card or a row."""
    return " ".join(sentence(claim(statement, where)) for statement in statements)


def headline(statements: list[Statement]) -> str:
    """The strongest one as a line of plain text, or nothing."""
    return "".join(without_backticks(claim(each, where=True)) for each in statements[:1])


def started(statement: Statement) -> str:
    return "Co-founded" if statement.together else "Started"


def with_year(started: Statement) -> str:
    return started.subject if started.earlier else f"{started.subject} in {started.first[:4]}"


def name(component: str) -> str:
    if component in SUPPORTING.values():
        return component if component.isupper() else f"the {component}"
    return component if " " in component or "`" in component else f"`{component}`"


def merged(count: int, requests: bool, at_least: bool = False) -> str:
    things = plural(count, "pull request" if requests else "contribution")
    return f"merged {'at least ' * at_least}{things} from others"


def years(statement: Statement) -> str:
    first, last = statement.first[:4], statement.last[:4]
    # A few releases do not show when someone became a maintainer.
    if statement.ongoing and statement.kind == "maintains" and statement.is_well_shown:
        return f"since {first}"
    if _counts_everyone(statement):
        return f"since {first}"
    return first if first == last else f"{first}–{last}"


def components(parts: Sequence[Statement]) -> str:
    """Years at the very end would seem to hold for all, so one without them stands last."""
    last = next((part for part in reversed(parts) if not part.stretch), None)
    parts = sorted(parts, key=lambda part: part is last)
    return listing([name(part.subject) + f" ({years(part)})" * part.stretch for part in parts])


def _verb(statement: Statement) -> str:
    ongoing = all(part.ongoing for part in statement.parts)
    if statement.kind == "created":
        verb = "Co-created" if any(part.together for part in statement.parts) else "Created"
        return f"{verb} and leads" if ongoing and statement.is_all_major else verb
    if statement.kind == "contributes":
        fixes = all(part.is_mostly_fixes for part in statement.parts)
        return "Fixed bugs in" if fixes else "Worked on"
    if not statement.is_all_major:
        return "Made the most changes to"
    return "Leads work on" if ongoing else "Led work on"


def _maintains(statement: Statement) -> str:
    verb = "maintains" if statement.ongoing else "maintained"
    verb = verb if statement.is_major else f"co-{verb}"
    return f"Has {verb}" if statement.may_go_on else verb.capitalize()


def _upkeep(statement: Statement) -> list[str]:
    done = (
        (statement.reviewed, f"reviewed {plural(statement.reviewed, 'change')}"),
        (statement.merged, merged(statement.merged, statement.requests, statement.at_least)),
        (statement.releases, f"made {plural(statement.releases, 'release')}"),
    )
    return [words for count, words in done if count]


def _figures(statement: Statement) -> str:
    if not statement.component:
        return ""
    if statement.kind == "contributes" or statement.commits == statement.total:
        return plural(statement.commits, "commit")
    if _counts_everyone(statement):
        return f"{plural(statement.total, 'commit')} by everyone"
    return f"{percent(100 * statement.share)} of {plural(statement.total, 'commit')}"


def _counts_everyone(statement: Statement) -> bool:
    """What became of it says more than the creator's share."""
    return statement.kind == "created" and 2 * statement.commits < statement.total
