"""About a person: what somebody wrote, or else their role, years, components and main work."""

from collections.abc import Sequence

from portfolio_gen.model.work import Counts
from portfolio_gen.text import statements
from portfolio_gen.text.phrases import deeds, quoted, sentence
from portfolio_gen.text.summaries import assistance, figures
from portfolio_gen.text.wording import listing, month_name
from portfolio_gen.titles.parts import bare
from portfolio_gen.views.known_for.maintenance import are_requests
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.prose import Prose

_MAIN_SHARE = 15  # percent of the lines, for a language to be named
_FEW_COMMITS = 20  # times fewer than the most used language has
_MOST_NAMES = 3
_ROLES = ("started", "maintains")


def about(person: PersonView) -> Prose | None:
    if person.summary:
        return person.summary
    if person.totals.commits == 1 and person.totals.contributions == 1 and not person.totals.merged:
        return Prose("facts", _one_commit(person))
    generated = [statement for statement in person.known_for if not statement.own_text]
    parts = [part for statement in generated for part in statement.parts]
    sentences = [
        *_roles(parts),
        *_authorship(person, {part.subject for part in parts if part.kind in _ROLES}),
        *_components(generated),
        *(sentence(each.own_text) for each in person.known_for if each.own_text),
        *deeds((change.title for change in person.main_changes), in_prose=True),
        *_help(person, parts),
    ]
    if not sentences and person.released_in:
        sentences = [f"Contributed to releases of {listing(person.released_in[:_MOST_NAMES])}."]
    return Prose("facts", " ".join(sentences)) if sentences else None


def _one_commit(person: PersonView) -> str:
    work = [each for each in person.repositories if each.merged.counts.commits]
    words = f"Contributed one commit to {_names(work)}{_when(sorted(work[0].merged.months))}"
    titles = [quoted(bare(change.title)[0]) for change in person.main_changes]
    if titles:
        return f"{words}: {titles[0]}."
    touched = [name for commit in work[0].merged.commits for name in commit.components[:1]]
    return f"{words}, in {statements.name(touched[0])}." if touched else f"{words}."


def _roles(parts: Sequence[Statement]) -> list[str]:
    started = [part for part in parts if part.kind == "started"][:_MOST_NAMES]
    maintained = [part for part in parts if part.kind == "maintains"][:2]
    sentences = []
    for verb in dict.fromkeys(map(statements.started, started)):
        own = (part for part in started if statements.started(part) == verb)
        sentences.append(f"{verb} {listing([*map(statements.with_year, own)])}")
    for part in maintained:
        verb = "maintained" if part.is_major else "co-maintained"
        first, last = part.first[:4], part.last[:4]
        when = f"in {first}" if first == last else f"from {first} to {last}"
        verb, when = (f"has {verb}", f"since {first}") if part.ongoing else (verb, when)
        if part.path:
            sentences.append(statements.claim(part))
        elif [each.subject for each in started] == [part.subject] and not part.may_go_on:
            is_founding_year = part.ongoing and first == started[0].first[:4]
            sentences[0] += f" and {verb} it {'ever since' if is_founding_year else when}"
        elif not part.is_well_shown:
            sentences.append(
                f"{'Is' if part.ongoing else 'Has been'} a maintainer of {part.subject}"
            )
        else:
            sentences.append(f"{verb.capitalize()} {part.subject} {when}")
    return [f"{words}." for words in sentences]


def _authorship(person: PersonView, named: set[str]) -> list[str]:
    authored = [each for each in person.repositories if each.merged.is_authored]
    counts = Counts.sum(each.merged.counts for each in authored)
    if not (amount := figures(counts)):
        return [f"Contributed to {_names(authored)}."] if authored else []
    months = sorted({month for each in authored for month in each.merged.months})
    uses = person.languages
    # A commit or two with many lines are more often a tool's output than someone's main work.
    usual = (use for use in uses if _FEW_COMMITS * use.commits >= max(e.commits for e in uses))
    languages = [use.name for use in usual if use.share >= _MAIN_SHARE or not uses[0].share]
    # Most of their lines may be prose, or in a language that is not recognized.
    known = not uses or not uses[0].lines or 5 * sum(use.lines for use in uses) >= counts.lines
    mainly = f", mainly in {listing(languages[:3])}" if languages and known else ""
    verb = "Authored" if counts.commits else "Delivered"
    where = "" if named == {_names(authored)} else f" in {_names(authored)}"
    return [f"{verb} {amount}{where}{_when(months)}{mainly}."]


def _components(known_for: Sequence[Statement]) -> list[str]:
    parts = sorted((p for each in known_for for p in each.parts), key=lambda part: -part.strength)
    # No stronger verb than their statement has.
    led = {
        p.subject
        for each in known_for
        if each.is_all_major
        for p in each.parts
        if p.kind == "leads"
    }
    said: set[str] = set()

    def names(kind: str, major: bool | None = None, together: bool = False) -> str:
        own = [p for p in parts if p.kind == kind and p.together == together]
        own = [part for part in own if major in (None, part.subject in led)]
        own = [part for part in own if part.subject not in said][:_MOST_NAMES]
        said.update(part.subject for part in own)
        return statements.components(own)

    clauses = [
        f"{verb} {found}"
        for verb, found in (
            ("created", names("created")),
            ("co-created", names("created", together=True)),
            ("led work on", names("leads", True)),
            ("made the most changes to", names("leads", False)),
            ("worked on", names("contributes")),
        )
        if found
    ]
    words = ", and ".join(clauses[:2])
    return [f"{words[0].upper()}{words[1:]}."] if words else []


def _help(person: PersonView, parts: Sequence[Statement]) -> list[str]:
    """For someone who authored nothing, this is all there is, so it says where and when."""
    work, worth_saying = person.repositories, max(1, person.totals.commits / 5)
    helped = [each for each in work if each.merged.assists or each.merged.merges]
    assists = [commit for each in helped for commit in each.merged.assists]
    merges = [merge for each in helped for merge in each.merged.merges]
    where = ""
    if helped and not any(each.merged.is_authored for each in work):
        months = sorted({month for each in helped for month in each.months})
        where = f" in {_names(helped)}{_when(months)}"
    sentences = assistance(assists, where) if len(assists) >= worth_saying else []
    if len(merges) >= worth_saying and all(part.kind != "maintains" for part in parts):
        at_least = any(part.at_least for part in parts)
        words = statements.merged(len(merges), are_requests(merges), at_least).capitalize()
        sentences.append(f"{words}{where}.")
    return sentences


def _names(work: Sequence[ContributionView]) -> str:
    names = [e.repository.name if e.repository else e.merged.label or "" for e in work]
    private = names.count("")
    names = list(dict.fromkeys(filter(None, names)))
    if len(names) + private > _MOST_NAMES and names:
        shown = names[:2]
        return listing([*shown, f"{len(names) + private - len(shown):,} more repositories"])
    if private:
        names.append("private repositories" if private > 1 else "a private repository")
    return listing(names)


def _when(months: Sequence[str]) -> str:
    if len(months) > 1:
        return f" from {month_name(months[0])} to {month_name(months[-1])}"
    return f" in {month_name(months[0])}" if months else ""
