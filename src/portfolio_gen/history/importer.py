"""One repository in, one imported folder out."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.occasional import is_enough
from portfolio_gen.history.commits.reading import History, read_history
from portfolio_gen.history.counting import Counted, Credit, count
from portfolio_gen.history.facts.survey import Survey, survey_of, survey_of_private
from portfolio_gen.history.folders import Folders
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.history.git.refs import Ref
from portfolio_gen.history.guards import guard_privacy, guard_records
from portfolio_gen.history.matching import Match, Target, origin_name
from portfolio_gen.history.person_files import Draft, person_files, too_many
from portfolio_gen.history.selection import Selection, select
from portfolio_gen.history.sources import Job
from portfolio_gen.identity.authors import Author, Join
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.domains import organization_of
from portfolio_gen.identity.pairs import alike_signatures
from portfolio_gen.identity.signatures import display_name
from portfolio_gen.model.contribution import ContributionRecord
from portfolio_gen.model.evidence import Evidence
from portfolio_gen.model.fields import MOST_ITEMS
from portfolio_gen.model.imported import IMPORT_FORMAT, ImportedPerson, ImportedRepository
from portfolio_gen.model.names import digest
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.repository import SECRECY, Tally
from portfolio_gen.privacy.fields import blanked
from portfolio_gen.privacy.names import NameFinder
from portfolio_gen.privacy.policy import repository_digests
from portfolio_gen.runtime.cache import cache_folder


class Outcome(NamedTuple):
    job: Job
    record: ImportedRepository
    branch: str
    newer_branches: list[str]
    before: ImportedRepository | None
    replaced: list[ImportedRepository]
    public_relatives: list[ImportedRepository]  # That may be copies, at its first import.
    joins: list[Join]


def import_one(job: Job, clone: Clone, folders: Folders, listed: Collection[str | None]) -> Outcome:
    """`listed` are the entries of `sources` whose records must not be replaced by another's."""
    settings, rules = folders.index.settings, folders.index.rules
    typed = job.authors or job.listed_authors
    for only in (_only_people(job, folders), ()):
        match, target, history, tags = _read(job, clone, folders, only)
        guard_privacy(match, target)
        counted = count(history, [tag.tagger for tag in tags if tag.tagger], settings, rules)
        secrecy = max(SECRECY[folders.index.visibility(target.name)], int(target.private))
        authors = list(counted.credits)
        folders.ids.assign(str(target.folder), secrecy, authors)
        selection = select(authors, target.options.authors, typed, rules, folders.index.opt_outs)
        if not history.outline or is_enough(history.graph, history.outline.whole, selection.kept):
            break
    newer = match.clone.newer_branches({change.sha for change in history.graph.ordered})
    keys = {c.change.key for author in selection.kept for c in counted.credits[author]}
    guard_records(match, target, keys, bool(newer) and not match.clone.is_at_main_branch, listed)

    if target.private:
        survey = survey_of_private(counted, selection)
    else:
        with match.clone.reader() as git:
            survey = survey_of(target.name, git, history, tags, counted, selection, settings)
    drafts = _drafts(target, history, counted, selection, survey)
    cache = cache_folder("developers", digest(f"{clone.objects} {target.name}"))
    files = person_files(list(drafts.values()), settings.skills, sorted(selection.aliases), cache)
    record = _record(match, target, history, counted, selection, survey, drafts)

    before, replaced = folders.records.get(target.folder), _records(folders, target.replaces)
    # If the run is killed in between, private work is not left public, and public work is not lost.
    for folder in target.replaces if target.private else ():
        folders.remove(folder)
    folders.write(target.folder, record, dict(zip([a.id for a in drafts], files, strict=True)))
    folders.remember_location(target.folder, job)
    for folder in () if target.private else target.replaces:
        folders.remove(folder)
    folders.index.opt_outs.aliases |= selection.aliases
    folders.index.opt_outs.digests.update(*(each.digests for each in selection.hidden))

    stored = {signature.address for author in drafts for signature in author.signatures.values()}
    return Outcome(
        *(job, record, match.clone.branch, newer, before, replaced),
        _records(folders, target.possible_copies),
        [join for join in counted.joins if join.first in stored],
    )


def _only_people(job: Job, folders: Folders) -> Collection[str]:
    """The digests of --author. None if a folder holds others' commits, which it must recognize."""
    stored = [record.options.authors for record in folders.records.values()]
    typed = map(address_digest, job.authors or job.listed_authors)
    return () if job.everyone or not all(stored) else set(typed).union(*stored)


def _read(
    job: Job, clone: Clone, folders: Folders, only: Collection[str]
) -> tuple[Match, Target, History, list[Ref]]:
    """Only its history tells which folder a repository has, and so which branch is remembered."""
    remembered = (
        folders.records[each].options.remembered().branch for each in folders.imported_from(job)
    )
    branch = job.branch or next(filter(None, remembered), None)
    for _ in range(2):
        at = clone.at(branch)
        tags = job.read(at, Clone.versions)
        ignored, hidden = folders.index.settings.ignore_paths, folders.index.opt_outs.aliases
        read = partial(read_history, ignore_paths=ignored, tags=tags, hidden=hidden, only=only)
        history = job.read(at, read)
        match = Match(job, at, history.graph, folders)
        target = match.target()
        if job.branch or clone.at(branch := target.options.branch).head == at.head:
            break
    if target.private:
        history = history._replace(elsewhere=[], roles={})
    elif target.options.branch:
        history = history._replace(elsewhere=_not_after(at.head, history.elsewhere))
    known = {change.sha for change in (*history.graph.ordered, *history.elsewhere)}
    return match, target, history, [tag for tag in tags if tag.sha in known]


def _not_after(head: str, changes: list[Change]) -> list[Change]:
    """Whoever chose where the history ends did not ask for the releases that came later."""
    later = {head}
    for change in changes:
        if not later.isdisjoint(change.parents):
            later.add(change.sha)
    return [change for change in changes if change.sha not in later]


def _records(folders: Folders, paths: list[Path]) -> list[ImportedRepository]:
    return [folders.records[path] for path in paths if path in folders.records]


def _drafts(
    target: Target, history: History, counted: Counted, selection: Selection, survey: Survey
) -> dict[Author, Draft]:
    languages, drafts = history.languages, {}
    for author in selection.kept:
        credits = counted.credits[author]
        authored = [credit for credit in credits if credit.role == "author"]
        if max(len(credits), len(survey.merges.get(author, ()))) > MOST_ITEMS:
            raise too_many(author.name)
        work = ContributionRecord(
            repository=target.name,
            pull_requests=tuple(survey.requests.get(author, ())),
            merges=tuple(survey.merges.get(author, ())),
            releases=tuple(survey.releases.get(author, ())),
            shipped=tuple(survey.shipped.get(author, ())),
            facts=tuple(survey.facts.get(author.id, ())),
        )
        record = PersonRecord(name=author.name, contributions=(work,))
        if target.private and authored:
            # Not even the organization: its domain would say whose repository this is.
            drafts[author] = Draft(record, True, authored, {}, False)
        elif not target.private and (
            credits or work.merges or work.releases or work.shipped or author in survey.roles
        ):
            about = {
                "handle": next(iter(author.logins()), None),
                "organization": next(iter(_domains(author, credits)), None),
                "roles": tuple(dict.fromkeys(survey.roles.get(author, ()))),
            }
            own = {path: languages[path] for credit in authored for path in credit.change.files}
            drafts[author] = Draft(
                record.model_copy(update=about), False, credits, own, _has_a_name(author)
            )
    return drafts


def _domains(author: Author, credits: list[Credit]) -> tuple[str, ...]:
    """Those of the addresses on their commits, whatever the mailmap says; the latest first."""
    used = {credit.address for credit in credits} if _has_a_name(author) else ()
    addresses = (each.address for each in author.signatures if each.address in used)
    return tuple(dict.fromkeys(filter(None, map(organization_of, addresses))))


def _has_a_name(author: Author) -> bool:
    """A name made from an address would, with the domain beside it, give the address away."""
    return any(display_name(each) == each.name for each in author.signatures.values())


def _record(
    match: Match,
    target: Target,
    history: History,
    counted: Counted,
    selection: Selection,
    survey: Survey,
    drafts: dict[Author, Draft],
) -> ImportedRepository:
    kept = sum(author in drafts for author, _ in counted.authored.values())
    others = counted.others.copy()
    others["left_out"] += len(counted.authored) - kept
    alike = {author: min(other.digests) for other, author in alike_signatures(list(drafts))}
    people = [
        ImportedPerson(
            id=author.id,
            name=author.name,
            digests=tuple(sorted(author.digests)),
            aliases=tuple(sorted(author.aliases())),
            logins=() if target.private else author.logins(),
            domains=() if target.private else _domains(author, draft.credits),
            alike=(alike[author],) if author in alike else (),
            chosen=bool(target.options.authors),
            entries=len(draft.credits),
        )
        for author, draft in drafts.items()
    ]
    record = ImportedRepository(
        format=IMPORT_FORMAT,
        name=target.name,
        roots=tuple(match.roots),
        options=target.options,
        tally=Tally(seen=kept + others.total(), counted=kept, **others),
        people=tuple(sorted(people, key=lambda person: person.id)),
        hidden=tuple(sorted(selection.hidden, key=lambda each: each.digests)),
    )
    if target.private:
        names = repository_digests(match.job.name, origin_name(match.clone), url=match.clone.url)
        earlier = _records(match.folders, [target.folder, *target.replaces])
        names.update(*(each.aliases or repository_digests(each.name) for each in earlier))
        about = {"visibility": "counts", "source": match.source, "aliases": tuple(sorted(names))}
        return record.model_copy(update=about)
    changes = [credit.change for _, credit in counted.authored.values()]
    public = {
        "url": match.clone.url,
        "forge": match.job.forge or history.forge,
        "evidence": None if history.outline else Evidence.of(changes),
        "last": max((change.date for change in changes), default=None),
        "versions": tuple(survey.versions),
        "years": tuple(survey.years),
        "components": tuple(survey.components),
    }
    record = record.model_copy(update=public)
    return blanked(record, NameFinder(selection.aliases).blank) if selection.aliases else record
