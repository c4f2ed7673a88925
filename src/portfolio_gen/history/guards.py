"""Refuses an import that would publish private work, or lose another repository's records."""

from collections.abc import Collection
from pathlib import Path

from portfolio_gen.forge.remotes import is_url
from portfolio_gen.history.git.fetching import needs_credentials
from portfolio_gen.history.matching import Match, Target, kept_authors
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.repository import SECRECY

_CHOOSE = "add --private or --public, or give `private: true` or `private: false` in site.yaml"
_RENAME = "give this one another name with --name, or run `portfolio-gen remove` on the first"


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
    secrecy = SECRECY[folders.index.visibility(target.name)]
    # What is new at a private repository's location may be its history, rewritten.
    for folder in dict.fromkeys([*match.related, *match.same_location]):
        more_private = folders.secrecy(match.records[folder]) > secrecy
        if more_private and not _is_public_upstream(match, target, folder):
            raise UserError(_why_private(match, folder))
    stated = target.options.public or secrecy
    if is_url(job.location) and not stated and needs_credentials(job.location):
        raise UserError(f"it cannot be read without credentials, so it may be private; {_CHOOSE}")


def _why_private(match: Match, folder: Path) -> str:
    relation = "shares history with" if folder in match.related else "is in the location of"
    if match.is_private(folder):
        return f"it {relation} the private repository in {folder}; {_CHOOSE}"
    name = match.records[folder].name
    rule = match.folders.index.privacy_rules[repository_path(name)]
    return (
        f"it {relation} {name}, which {rule} keeps private; import it with "
        f"--name {name}, or publish it with --public (`private: false` in site.yaml)"
    )


def _is_public_upstream(match: Match, target: Target, private: Path) -> bool:
    """One that is published already is refreshed without asking again."""
    if target.folder not in match.related or private in match.same_location:
        return False
    if match.clone.url and match.has_origin(private) and not target.options.public:
        return False
    same_origin = match.has_origin(target.folder)
    same_location = target.folder in match.same_location
    if same_origin and match.clone.url and (same_location or is_url(match.job.location)):
        return True  # The fork's commits that it has were merged on its public forge.
    new = match.keys - match.folders.keys(target.folder)
    return (same_origin or same_location) and new.isdisjoint(match.folders.keys(private))


def guard_records(
    match: Match, target: Target, kept: set[str], behind: bool, listed: Collection[str | None]
) -> None:
    """`kept` are the keys to store; `behind` says that it looks like an old checkout."""
    job, folder = match.job, target.folder
    before = match.records.get(folder)
    if not before or before.options.source not in listed:
        return  # The folder is free, or its repository has left `sources`.
    same = _is_same_repository(match, folder)
    just_written = folder in match.folders.written
    other_authors = kept_authors(before, match.folders) != target.options.authors

    if same and not just_written and (job.branch or not behind):
        return  # After a force-push, the records follow.
    if not (same or folder in match.related):
        raise UserError(f"{before.name} holds a repository with another history; {_RENAME}")
    if just_written and other_authors:
        raise UserError(f"it was just imported as {before.name} with other authors; list it once")
    if not (missing := match.missing(folder)):
        return
    if not (job.branch or _has_new_commits(match, folder, kept)):
        # It is an error only if the user asked for a change that now cannot be made.
        raise (UserError if other_authors and (job.authors or job.everyone) else Outdated)(
            f"it lacks {len(missing):,} of the imported commits and has no new ones, so the "
            f"records are kept; update it, or run `portfolio-gen remove {before.name}` and "
            "import it again"
        )
    if just_written or not (same or (match.clone.url and match.has_origin(folder))):
        raise UserError(f"{before.name} holds commits that this repository lacks; {_RENAME}")


def _is_same_repository(match: Match, folder: Path) -> bool:
    """Not merely another clone of it, which may be out of date."""
    if folder in match.same_location:
        return match.has_origin(folder) or folder in match.related
    return bool(is_url(match.job.location) and match.clone.url and match.has_origin(folder))


def _has_new_commits(match: Match, folder: Path, kept: set[str]) -> bool:
    """After --author the records lack other people's commits, however old those are."""
    new, before = kept - match.folders.keys(folder), match.records[folder]
    if not kept_authors(before, match.folders):
        return bool(new)
    stored = {digest for person in before.people for digest in person.digests}
    changes = (change for change in match.graph.ordered if change.key in new)
    return any(address_digest(change.author.address) in stored for change in changes)
