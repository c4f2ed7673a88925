from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.forge.remotes import is_url
from portfolio_gen.history import report
from portfolio_gen.history.importer import Importer, Outcome
from portfolio_gen.history.people.lookalikes import Pair, lookalikes
from portfolio_gen.history.sources import (
    Opened,
    Wanted,
    choose,
    fuller,
    listed_sources,
    open_source,
)
from portfolio_gen.model import parsing
from portfolio_gen.model.errors import InvalidRecords, UserError
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.folder import read_settings
from portfolio_gen.records.files.imported import folder_of
from portfolio_gen.records.identity.claims import read_claims
from portfolio_gen.runtime.progress import track

_WRONG_USAGE = 2


def run(options: Namespace) -> int | None:
    try:
        given = _given(options)
    except ValueError as error:
        messages.error(str(error))
        return _WRONG_USAGE
    profiles = Path(options.profiles)
    settings = read_settings(profiles)
    if settings.since and settings.until and settings.since > settings.until:
        raise UserError("site.yaml: since is after until, which leaves no commit; swap them")
    listed = listed_sources(settings.sources, profiles)
    chosen = choose(given, options.repos, listed)
    if not (chosen or options.merges or options.shard):
        raise UserError("nothing to import; name a path or URL, or list `sources` in site.yaml")
    if given.private:
        public = {wanted.place for wanted in listed if not wanted.private}
        for label in (wanted.label for wanted in chosen if wanted.place in public):
            messages.warn(f"{label}: add `private: true` in site.yaml, or a refresh will fail")
    index, shards = options.shard or (1, 1)

    profiles.mkdir(parents=True, exist_ok=True)
    importer = Importer(profiles, settings, read_claims(profiles))
    failed: list[Wanted] = []
    sources = _open(chosen[index - 1 :: shards], profiles, failed)
    outcomes = []
    # Ids are given in the order of the folders, which is how a build settles those of shards.
    for folder in track(sorted(sources, key=lambda path: path.name), len(sources), "Importing"):
        with _trying(sources[folder].wanted, failed):
            outcomes.append(importer.run(sources[folder], sources))
            for warning in outcomes[-1].warnings:
                messages.warn(f"{sources[folder].wanted.label}: {warning}")

    hinted = [pair for outcome in outcomes for pair in outcome.nicknames]
    likely = lookalikes(importer.known.folders, hinted, importer.said, settings.same_person)
    _report(outcomes, likely, list_merges=options.merges)
    if failed and outcomes:
        labels = ", ".join(wanted.label for wanted in failed)
        messages.error(f"not imported, with any earlier records kept: {labels}")
    return 1 if failed else None


def _given(options: Namespace) -> Wanted:
    """The options, as a source that has no location yet."""
    if options.name is not None and len(options.repos) != 1:
        raise ValueError("--name needs exactly one REPO; for several, use `sources` in site.yaml")
    return Wanted(
        "",
        name=None if options.name is None else parsing.repository(printable(options.name)),
        authors=tuple(parsing.address(address.strip()) for address in options.author),
        private=options.private,
    )


def _open(chosen: Sequence[Wanted], profiles: Path, failed: list[Wanted]) -> dict[Path, Opened]:
    sources: dict[Path, Opened] = {}
    for wanted in chosen:
        if is_url(wanted.location):
            messages.say(f"Fetching {wanted.label}")
        with _trying(wanted, failed):
            source = open_source(wanted)
            folder = folder_of(profiles, source.name)
            sources[folder] = fuller(sources[folder], source) if folder in sources else source
    return sources


@contextmanager
def _trying(wanted: Wanted, failed: list[Wanted]) -> Iterator[None]:
    """One repository's failure does not stop the others."""
    try:
        yield
    except InvalidRecords:
        raise
    except (UserError, OSError) as error:
        messages.error(f"{wanted.label}: {error}")
        failed.append(wanted)


def _report(outcomes: Sequence[Outcome], likely: Sequence[Pair], *, list_merges: bool) -> None:
    joins = list(dict.fromkeys(join for outcome in outcomes for join in outcome.joins))
    for line in report.totals(outcomes):
        messages.say(line)
    if list_merges:
        print(*report.merge_list(joins, likely), sep="\n")
    elif outcomes and (joins or likely):
        messages.say(report.merge_counts(len(joins), len(likely)))
    for line in report.publication(outcomes):
        messages.say(line)
