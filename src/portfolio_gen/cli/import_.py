from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.history import report
from portfolio_gen.history.forges import (
    imported_owners_jobs,
    logins_jobs,
    owners_jobs,
    update_synced,
)
from portfolio_gen.history.importer import Outcome
from portfolio_gen.history.run import Run
from portfolio_gen.history.sources import Job, listed_jobs, locations_of, named_jobs, refresh_jobs
from portfolio_gen.identity.pairs import likely_pairs
from portfolio_gen.model import parsing
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.fields import LONGEST_LABEL
from portfolio_gen.model.settings import Settings
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.folder import read_settings
from portfolio_gen.records.files.replacing import folders_in
from portfolio_gen.records.index import Index
from portfolio_gen.runtime.lock import locked


def run(options: Namespace) -> int | None:
    try:
        given = _given(options)
    except ValueError as error:
        raise messages.WrongUsage(error) from None
    profiles = Path(options.profiles)
    settings = read_settings(profiles)
    if settings.since and settings.until and settings.since > settings.until:
        raise UserError("site.yaml: since is after until, which leaves no commit; swap them")
    refreshing = not (options.repos or options.login)
    listed, whole = _listed(profiles, settings, ask_forges=refreshing)
    jobs = _jobs(options, given, listed, profiles)
    if not (jobs or whole):
        return 1
    if not (jobs or options.merges or options.shard or (profiles / "imported").exists()):
        raise UserError("nothing to import; name a path or URL, or list `sources` in site.yaml")
    _compare_with_settings(given, jobs, listed)

    profiles.mkdir(parents=True, exist_ok=True)
    number, shards = options.shard or (1, 1)
    own = jobs[number - 1 :: shards]
    work = Run(profiles, messages.say, messages.warn, messages.error)
    if shards > 1:
        work.of_other_shards = {job.source for job in listed} - {job.source for job in own}
        work.of_other_shards |= {None} if number > 1 else set()
    try:
        # Only one shard drops records, or their changes could not all be applied.
        work.run(own, listed, drop=refreshing and whole and number == 1)
    finally:
        if shards == 1:  # Shards would all change the same files. The sync after them does it.
            update_synced(profiles)
    with locked(profiles, shared=True):
        _report(work.outcomes, Index(profiles), list_merges=options.merges)
    if not (jobs or options.merges or options.shard):
        messages.say("Nothing to refresh. Name a repository once, or list it in `sources`.")
    if work.failed and work.outcomes:
        names = ", ".join(job.shown for job in work.failed)
        messages.error(f"not imported, with any earlier records kept: {names}")
    if not whole:
        messages.error("an owner's repositories could not be listed, so no records were removed")
    return 1 if work.failed or not whole else None


def _jobs(options: Namespace, given: Job, listed: list[Job], profiles: Path) -> list[Job]:
    if not (options.repos or options.login):
        stored = {folder.name for folder in folders_in(profiles / "imported")}
        by_hand = {name: at for name, at in locations_of(profiles).items() if name in stored}
        return refresh_jobs(given, listed, by_hand)
    jobs = named_jobs(given, options.repos, listed)
    if options.login:
        for job in logins_jobs(given, options.login, Index(profiles), messages.say):
            jobs += named_jobs(job, [job.location], listed)
    return jobs


def _listed(profiles: Path, settings: Settings, *, ask_forges: bool) -> tuple[list[Job], bool]:
    """The jobs from `sources`, and whether every owner's list is complete."""
    owned: list[Job] = []
    whole = True
    if any(source.owner for source in settings.sources):
        with locked(profiles, shared=True):
            index = Index(profiles)
        if ask_forges:
            owned, whole = owners_jobs(index, messages.say, messages.error)
        else:
            owned = imported_owners_jobs(index)
    return listed_jobs(settings.sources, profiles, owned), whole


def _given(options: Namespace) -> Job:
    """The options, as a job that has no location yet."""
    if options.name is not None and len(options.repos) != 1:
        raise ValueError("--name needs exactly one REPO; for several, use `sources` in site.yaml")
    if options.login and (options.everyone or options.name or options.branch):
        raise ValueError("--login cannot be used with --everyone, --name or --branch")
    for option in ("public", "everyone", "label", "branch"):
        if getattr(options, option) and not options.repos:
            raise ValueError(f"--{option} needs a REPO to apply to")
    return Job(
        "",
        name=None if options.name is None else parsing.repository(printable(options.name)),
        authors=tuple(parsing.address(address.strip()) for address in options.author),
        everyone=options.everyone,
        private=True if options.private else False if options.public else None,
        label=_text(options.label, "--label"),
        branch=_text(options.branch, "--branch"),
    )


def _text(value: str | None, option: str) -> str | None:
    text = None if value is None else " ".join(printable(value).split())
    if text is not None and not 0 < len(text) <= LONGEST_LABEL:
        raise ValueError(f"{option} needs a text of 1 to {LONGEST_LABEL} characters")
    return text


def _compare_with_settings(given: Job, jobs: Sequence[Job], listed: Sequence[Job]) -> None:
    """Where an option contradicts site.yaml, the next refresh would undo it."""
    entries = {job.source: job for job in listed}
    for job in (job for job in jobs if job.source):
        entry = entries[job.source]
        if given.private is False and entry.private:
            raise UserError(
                f"{job.shown}: site.yaml says `private: true`; change that to publish it"
            )
        if given.private and entry.private is False:
            raise UserError(f"{job.shown}: site.yaml says `private: false`; change that instead")
        if given.private and not entry.private:
            messages.warn(f"{job.shown}: add `private: true` in site.yaml, or a refresh will fail")
        if entry.listed_authors and (
            given.everyone or set(given.authors) - set(entry.listed_authors)
        ):
            messages.warn(f"{job.shown}: the next refresh goes back to the `author` in site.yaml")


def _report(outcomes: Sequence[Outcome], index: Index, *, list_merges: bool) -> None:
    joins = list(dict.fromkeys(join for outcome in outcomes for join in outcome.joins))
    likely = likely_pairs(index.entries(), index.rules)
    for line in report.totals(outcomes, report.copies_elsewhere(index)):
        messages.say(line)
    if list_merges:
        print(*report.merge_list(joins, likely), sep="\n")
    elif outcomes and (joins or likely):
        messages.say(report.merge_counts(len(joins), len(likely)))
    for line in (*report.ids_of_authors(outcomes, index), *report.publication(outcomes, index)):
        messages.say(line)
