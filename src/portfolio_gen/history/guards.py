"""Refuses an import that would publish private work, or lose another repository's records."""

from collections.abc import Collection
from pathlib import Path

from portfolio_gen.forge.remotes import is_url
from portfolio_gen.history.git.fetching import needs_credentials
from portfolio_gen.history.matching import Match, Target
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.repository import SECRECY

_CHOOSE = "add --private or --public, or give `private: true` or `private: false` in site.yaml"


class Outdated(UserError):
    """The clone only lacks commits that the records have, so there is nothing to import."""


def guard_privacy(match: Match, target: Target) -> None:
    job, folders = match.job, match.folders
    if job.label and not target.private:
        raise UserError(
            "a label names private work; add --private, or `private: true` in site.yaml"
        )
    if target.private or job.private is False:
        return
    own = SECRECY[folders.index.visibility(target.name)]
    for folder in dict.fromkeys([*match.related, *match.same_location]):
        record = folders.records[folder]
        # A new repository at an old path is private too if its history may have been rewritten.
        if folders.secrecy(record) <= own or _is_published_already(match, target, folder):
            continue
        if record.visibility == "public":
            rule = folders.index.privacy_rules[repository_path(record.name)]
            raise UserError(
                f"it shares history with {record.name}, which {rule} keeps private; import it with "
                f"--name {record.name}, or publish it with --public (`private: false` in site.yaml)"
            )
        raise UserError(f"it shares history with the private repository in {folder}; {_CHOOSE}")
    stated = target.options.public or own
    if is_url(job.location) and not stated and needs_credentials(job.location):
        raise UserError(f"it cannot be read without credentials, so it may be private; {_CHOOSE}")


def _is_published_already(match: Match, target: Target, private: Path) -> bool:
    """The public upstream of a private fork is refreshed without asking again."""
    folders = match.folders
    before = folders.records.get(target.folder)
    if not before or target.folder not in match.related or private in match.same_location:
        return False
    if target.folder in match.same_location:
        return True
    new = match.keys - folders.keys(target.folder)
    from_the_forge = is_url(match.job.location) and before.url
    return match.has_url(before) and bool(from_the_forge or new.isdisjoint(folders.keys(private)))


def guard_records(
    match: Match, target: Target, kept: set[str], behind: bool, listed: Collection[str | None]
) -> None:
    """`kept` are the keys to store; `behind` says that it looks like an old checkout."""
    job, folders, folder = match.job, match.folders, target.folder
    if not (before := folders.records.get(folder)) or before.options.source not in listed:
        return
    same_url = match.has_source(before) if target.private else match.has_url(before)
    from_the_forge = is_url(job.location) and same_url and match.clone.url
    same = (
        folder in match.same_location and (same_url or folder in match.related)
    ) or from_the_forge
    other = "give this one another name with --name, or run `portfolio-gen remove` on the first"
    if same and folder not in folders.written and (job.branch or not behind):
        return  # A force-push replaces the records.
    if folder not in match.related and not same:
        raise UserError(f"{before.name} holds a repository with another history; {other}")
    if folder in folders.written and before.options.authors != target.options.authors:
        raise UserError(f"it was just imported as {before.name} with other authors; list it once")
    if not (lost := folders.keys(folder) - match.keys):
        return
    if kept <= folders.keys(folder) and not job.branch:
        raise Outdated(
            f"it lacks {len(lost):,} of the imported commits and has no new ones, so the records "
            f"are kept; update it, or run `portfolio-gen remove {before.name}` and import it again"
        )
    if folder in folders.written or not (same or (same_url and match.clone.url)):
        raise UserError(f"{before.name} holds commits that this repository lacks; {other}")
