"""What an import says when it is done."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from portfolio_gen.history.importer import Outcome
from portfolio_gen.identity.authors import Join
from portfolio_gen.identity.pairs import Pair
from portfolio_gen.identity.people import digests_of
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.names import repository_path
from portfolio_gen.records.catalog import catalog_of
from portfolio_gen.records.files.imported import keys_in
from portfolio_gen.records.index import Index
from portfolio_gen.records.merging.merge import contents_of, merge
from portfolio_gen.text.wording import listing, plural

_MOST_BRANCHES = 3
_MADE_BY_TOOLS = re.compile(r"gh-pages$|(dependabot|renovate|gh-readonly-queue)/|pre-commit-ci-")


def copies_elsewhere(index: Index) -> Counter[str]:
    """By repository, as the build will find them. Only people with a key twice are merged."""
    catalog, found = catalog_of(index), Counter[str]()
    for files in (files for files in index.owners.files() if len(files.imported) > 1):
        with suppress(OSError):  # The build says which folder is damaged.
            contents = contents_of(files)
            keys = [key for file, _ in files.imported for key in keys_in(contents[file])]
            if len(set(keys)) < len(keys):
                found.update(merge(files, contents, catalog).duplicates)
    return found


def totals(outcomes: Sequence[Outcome], copies: Mapping[str, int]) -> Iterator[str]:
    whole, everyone = [0] * 6, set()
    latest = {outcome.record.name: outcome for outcome in outcomes}
    for outcome in latest.values():
        record, tally = outcome.record, outcome.record.tally
        elsewhere = copies.get(repository_path(record.name), 0)
        parts = tally.counted - elsewhere, tally.merges, tally.bots, tally.duplicates + elsewhere
        figures = [tally.seen, *parts, tally.left_out]
        whole = [a + b for a, b in zip(whole, figures, strict=True)]
        everyone |= {person.id for person in record.people}
        yield _equation(record.name, figures, len(record.people))
        yield from (f"  {line}" for line in _notes(outcome))
    if len(latest) > 1:
        yield _equation("In all", whole, len(everyone))


def _equation(name: str, figures: Sequence[int], people: int) -> str:
    seen, counted, merges, bots, duplicates, left_out = figures
    return (
        f"{name}: {plural(seen, 'commit')} seen = {counted:,} counted + {plural(merges, 'merge')} "
        f"+ {bots:,} by bots + {plural(duplicates, 'duplicate')} + {left_out:,} left out; "
        f"{plural(people, 'person')}"
    )


def _notes(outcome: Outcome) -> Iterator[str]:
    record, job = outcome.record, outcome.job
    newer = [name for name in outcome.newer_branches if not _MADE_BY_TOOLS.match(name)]
    # A CI log may be public, and the name of a private repository's branch may be a secret.
    is_private = record.visibility != "public"
    secret = is_private and job.source
    read = (
        "Read the chosen branch."
        if secret and record.options.branch
        else f"Read the branch {outcome.branch}."
    )
    if newer:
        names = newer[:_MOST_BRANCHES] + ["others"] * (len(newer) > _MOST_BRANCHES)
        where = "other branches" if secret else listing(names)
        read += f" Newer work on {where} is left out; --branch reads another branch."
    yield read
    if not (outcome.before or job.name or record.url or "/" in record.name or is_private):
        yield "It has no origin, so it has its folder's name; --name OWNER/NAME gives it another."
    if before := outcome.before or next(iter(outcome.replaced), None):
        yield from _changes(outcome, before)
    elif record.options.authors and not (job.authors or job.listed_authors):
        yield "Kept only the authors of a repository with this history; --everyone keeps everyone."


def _changes(outcome: Outcome, before: ImportedRepository) -> Iterator[str]:
    record, job = outcome.record, outcome.job
    if (fewer := before.tally.seen - record.tally.seen) > 0:
        yield f"This history has {plural(fewer, 'commit')} fewer than the one that it replaces."
    if not record.options.authors:
        return
    if not (job.authors or job.listed_authors):
        yield "Kept only the authors of the earlier import; --everyone keeps everyone."
    elif record.options.authors != before.options.authors:
        kept = {digest for person in record.people for digest in person.digests}
        if removed := sum(kept.isdisjoint(person.digests) for person in before.people):
            yield f"Keeping only the chosen authors removed {plural(removed, 'person')}."


def warnings(outcome: Outcome) -> Iterator[str]:
    for old in outcome.replaced:
        if outcome.record.visibility != "public":
            yield f"removed its public records, {old.name}; version control may still hold them"
        else:
            yield f"its records were under {old.name}, and are now under {outcome.record.name}"
    doubt = "the same repository" if outcome.record.visibility == "public" else "no public upstream"
    for other in outcome.public_relatives:
        yield (
            f"{other.name} publishes some of the same commits; if that is {doubt}, "
            f"run `portfolio-gen remove {other.name}`"
        )


def ids_of_authors(outcomes: Sequence[Outcome], index: Index) -> Iterator[str]:
    """Whoever names a person with --author will next need their id."""
    named = (outcome.record for outcome in outcomes if outcome.job.authors)
    digests = {each for record in named for person in record.people for each in person.digests}
    for id, entries in index.people.items() if digests else ():
        if not digests.isdisjoint(digests_of(entries)):
            owner = index.owners.by_person.get(id)
            yield f"{entries[0][2].name} has the id {owner.id if owner else id}."


def publication(outcomes: Sequence[Outcome], index: Index) -> Iterator[str]:
    visibilities = set()
    for record in (outcome.record for outcome in outcomes):
        if rule := index.privacy_rules.get(repository_path(record.name)):
            yield f"{rule} keeps {record.name} off the site. Its full records are stored."
        else:
            visibilities.add(record.visibility)
    if "public" in visibilities:
        yield (
            "A build will publish names, organizations, repository names and links, and each "
            "commit's title, date and size; never addresses or code.\n"
            "For work that must stay private, import again with --private to keep only figures."
        )
    if "counts" in visibilities:
        yield "Of a private repository, only people's names and figures are stored."


def merge_counts(joins: int, likely: int) -> str:
    return (
        f"{plural(joins, 'address')} joined to a person by name; "
        f"{plural(likely, 'likely pair')} not joined. --merges lists them."
    )


def merge_list(joins: Sequence[Join], likely: Sequence[Pair]) -> Iterator[str]:
    """Valid YAML, whose lines can be copied to site.yaml."""
    yield "# Each pair may be one person. To join a pair, copy its line to site.yaml."
    yield "same_person:"
    for name, first, second, (one, other) in likely:
        yield f"  - [{_quoted(first)}, {_quoted(second)}]  # {name}: {one:,} and {other:,} commits"
    yield "# Joined by name. To separate a pair, copy its line to site.yaml and import again."
    yield "different_people:"
    for name, first, second in joins:
        if all(re.fullmatch(r"[^\s@]+@[^\s@]+", address) for address in (first, second)):
            yield f"  - [{_quoted(first)}, {_quoted(second)}]  # {name}"
        else:
            yield f"  # {name}: <{first}> and <{second}>; to separate them, use .mailmap"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
