"""A person's files in, the person out."""

import os
from collections.abc import Iterator, Mapping
from operator import attrgetter

from msgspec import Struct

from portfolio_gen.identity.people import PersonFiles
from portfolio_gen.model.contribution import Commit, ContributionRecord
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Contribution, Person
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import NarratedPerson
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.person import STARTER_NAME, PersonRecord
from portfolio_gen.model.repository import SECRECY
from portfolio_gen.model.synced import SyncedPerson
from portfolio_gen.privacy.publish import publish
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import check_image
from portfolio_gen.records.files.imported import DAMAGED
from portfolio_gen.records.files.reading import capped, parse_record, read_bytes
from portfolio_gen.records.files.synced import DAMAGED as SYNCED_DAMAGED
from portfolio_gen.records.files.yaml_loader import load
from portfolio_gen.records.merging.affiliations import add_affiliations
from portfolio_gen.records.merging.collecting import Work, path_of
from portfolio_gen.records.merging.copies import remove_copies, secrecy
from portfolio_gen.records.merging.counting import count, unlisted_counts
from portfolio_gen.records.merging.handwritten import Handwritten
from portfolio_gen.records.merging.highlights import cited_highlights
from portfolio_gen.records.merging.narratives import add_narratives
from portfolio_gen.records.merging.synced import add_synced


class Merged(Struct):
    person: Person | None = None  # None if hidden, or if there is an error.
    problems: list[Problem] = []
    named: list[str] = []  # The path of every repository with a contribution, private ones too.
    # For each repository's tally: imported commits that count there, and ones that count elsewhere.
    counted: dict[str, int] = {}
    duplicates: dict[str, int] = {}


def contents_of(files: PersonFiles) -> dict[str, bytes]:
    return {file: read_bytes(file) for file in files.files}


def merge(files: PersonFiles, contents: Mapping[str, bytes], catalog: Catalog) -> Merged:
    merged, work = Merged(), Work(catalog)
    prefix = os.path.join(catalog.profiles, "synced", "")  # noqa: PTH118
    from_git = [each for each in files.imported if not each[0].startswith(prefix)]
    imported = list(_imported_records(from_git, contents, merged.problems))
    for record in imported:
        work.add_imported(record.contributions[0])
    for path in (path for path, _ in files.imported if path.startswith(prefix)):
        synced, found = parse_record(contents[path], path, SyncedPerson)
        if synced and not found:
            add_synced(work, synced)
            imported.append(_person_of(synced, catalog))
        else:
            merged.problems.append(Problem(path, (), SYNCED_DAMAGED))

    across_fields: list[Problem] = []
    handwritten, written = Handwritten(work, files.written or "", across_fields), None
    if file := files.written:
        written, found = parse_record(contents[file], file, PersonRecord)
        merged.problems += found
        if written:
            handwritten.add(written, load(contents[file], file)[0] if imported else None)
    merged.named = sorted(work.by_path)
    counted = _count(work, handwritten, merged)
    highlights = []
    if written:
        if written.highlights:
            highlights = list(cited_highlights(written.highlights, counted, handwritten, catalog))
        _check_jobs(written, work, handwritten)
        avatar = not written.hidden and written.avatar
        if fault := avatar and check_image(catalog.profiles, avatar):
            handwritten.report(("avatar",), fault)
        if written.starter and written.name == STARTER_NAME and imported:
            written = written.model_copy(update={"name": imported[0].name})
    if not (written and written.hidden):  # Their record may speak of commits that hide removed.
        _add_once(across_fields, merged.problems)
    if not all(problem.warning for problem in merged.problems):
        return merged

    about = [(catalog.repository(r.contributions[0].repository).visibility, r) for r in imported]
    merged.person = person = publish(files.id, written, about, counted, highlights, catalog.policy)
    if person:
        add_affiliations(person, written, catalog.organizations, catalog.settings)
    elif written:
        merged.counted, merged.duplicates = {}, {}  # A hidden person's commits are left out.
    if person and (file := files.narrated):
        narrated, found = parse_record(contents[file], file, NarratedPerson)
        merged.problems += found
        if narrated:
            add_narratives(person, narrated)
    return merged


def _imported_records(
    files: list[tuple[str, int]], contents: Mapping[str, bytes], problems: list[Problem]
) -> Iterator[PersonRecord]:
    """The largest first: it has the best claim to the person's name and organization."""
    for file, entries in sorted(files, key=lambda item: -item[1]):
        record, found = parse_record(contents[file], file, PersonRecord)
        problems += found
        if record and len(record.contributions) == 1:
            months = record.contributions[0].months
            listed = [commit for month in months for commit in month.commits]
            whole = len(listed) + sum(len(m.keys) + len(m.private) for m in months) == entries
            if whole and all(commit.date and commit.title for commit in listed):
                yield record
                continue
        problems.append(Problem(file, (), DAMAGED))


def _person_of(synced: SyncedPerson, catalog: Catalog) -> PersonRecord:
    """It comes after the imported records, so the name in a person's commits wins."""
    wanted = catalog.settings.avatars and synced.avatar
    avatar = wanted if wanted and not check_image(catalog.profiles, wanted) else None
    where = (ContributionRecord(repository=synced.repository),)
    return PersonRecord(name=synced.name, handle=synced.handle, avatar=avatar, contributions=where)


def _count(work: Work, handwritten: Handwritten, merged: Merged) -> list[Contribution]:
    """Those that have anything left once copies are removed, the most visible first."""
    everything = sorted(work.by_path.values(), key=lambda own: (secrecy(own), path_of(own)))
    for own in everything:
        imported = sorted([c for c in own.commits if c.key], key=attrgetter("date", "sha"))
        own.commits = imported + [commit for commit in own.commits if not commit.key]
    before = [_imported_and_authored(own) for own in everything]
    remove_copies(everything)
    seen: dict[str, Commit | None] = {}
    if work.unlisted:
        shown = (own for own in everything if secrecy(own) < SECRECY["hidden"])
        seen = {c.key: c for own in shown for c in own.commits if c.key}
    for own, with_copies in zip(everything, before, strict=True):
        path = path_of(own)
        if with_copies:
            merged.counted[path] = _imported_and_authored(own)
            merged.duplicates[path] = with_copies - merged.counted[path]
        count(own, unlisted_counts(work.unlisted.get(path, ()), seen), handwritten)
    return [
        own
        for own in everything
        if own.months
        or own.assists
        or own.reviewed
        or own.merges
        or own.releases
        or path_of(own) in handwritten.stated
    ]


def _check_jobs(record: PersonRecord, work: Work, handwritten: Handwritten) -> None:
    labels = {own.label.lower() for own in work.by_path.values() if own.label}
    for section, jobs in (("experience", record.experience), ("volunteering", record.volunteering)):
        for number, job in enumerate(() if record.hidden else jobs):
            for index, name in enumerate(job.repositories):
                if name.lower() not in labels and repository_path(name) not in work.by_path:
                    advice = suggestion(name, [*work.by_path, *sorted(labels)])
                    message = "this person has no work in a repository with this name or label"
                    at = section, number, "repositories", index
                    handwritten.report(at, message + advice, warning=True)


def _imported_and_authored(own: Contribution) -> int:
    return sum([commit.role == "author" for commit in own.commits if commit.key])


def _add_once(more: list[Problem], problems: list[Problem]) -> None:
    """One message for each field: a date that is invalid is not also missing."""
    reported = {problem.path for problem in problems}
    for problem in capped(more):
        if problem.path not in reported:
            problems.append(problem)
            reported.add(problem.path)
