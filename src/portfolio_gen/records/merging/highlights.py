"""Ties a person's highlights to their commits, and holds back those about private work."""

from bisect import bisect_left
from collections.abc import Iterator

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.person import Commit, Highlight, PersonRecord
from portfolio_gen.records.merging.ledger import Ledger
from portfolio_gen.records.merging.settling import Settlement


def public_highlights(
    record: PersonRecord, settlement: Settlement, ledger: Ledger
) -> Iterator[tuple[Highlight, list[tuple[Repository, Commit]]]]:
    if not record.highlights:
        return
    commits: dict[str, tuple[Repository, Commit] | None] = {
        commit.sha: None
        for account in ledger.accounts.values()
        if account.repository.visibility != "public"
        for commit in (*account.imported, *account.written)
    }
    for own in settlement.work:
        if own.repository:
            commits |= {
                commit.sha: (own.repository, commit) for commit in (*own.commits, *own.assists)
            }
    shas = sorted(commits)
    private = [a for a in ledger.accounts.values() if a.repository.visibility != "public"]
    urls = tuple(f"{a.repository.url.rstrip('/')}/".lower() for a in private if a.repository.url)
    unlisted = any(account.unlisted for account in private)
    for number, highlight in enumerate(record.highlights):
        place = ledger.repositories.get(repository_path(highlight.repository or "?"))
        if (place and place.visibility != "public") or f"{highlight.url}/".lower().startswith(urls):
            continue
        cited = []
        for index, sha in enumerate(highlight.commits):
            at = bisect_left(shas, sha)
            near = shas[max(0, at - 1) : at + 1]
            if same := [known for known in near if known.startswith(sha) or sha.startswith(known)]:
                cited.append(commits[same[0]])
            else:
                path = ("highlights", number, "commits", index)
                message = "none of this person's listed commits has this sha; check it"
                if unlisted:
                    message += ". It may be private work, so the highlight is held back"
                    cited.append(None)
                ledger.problems.append(Problem(ledger.file, path, message, warning=True))
        if None not in cited:
            yield highlight, list(filter(None, cited))
