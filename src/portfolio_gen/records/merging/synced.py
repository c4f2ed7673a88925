"""Adds what the forge says to a person's imported work. It wins over what import guessed."""

from portfolio_gen.model.contribution import Commit, ContributionRecord
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.synced import SyncedPerson, SyncedRequest
from portfolio_gen.records.merging.collecting import Work


def add_synced(work: Work, record: SyncedPerson) -> None:
    own = work.open(ContributionRecord(repository=record.repository))
    _correct_commits(own, record)
    # A trailer in a commit may name the same review.
    reviewed = {review.work for review in record.reviews}
    own.commits = [c for c in own.commits if c.role != "reviewer" or c.work not in reviewed]
    own.commits += record.reviews
    wrong = set(record.wrong_merges)
    merges = [*(merge for merge in own.merges if merge.sha not in wrong), *record.merges]
    own.merges = sorted(merges, key=lambda merge: merge.date)
    own.issues += record.issues
    own.reviewed += sum(month.reviews for month in record.months)


def _correct_commits(own: Contribution, record: SyncedPerson) -> None:
    requests = {sha: request for request in record.pull_requests for sha in request.commits}
    wrong = set(record.wrong_numbers)
    for commit in own.commits:
        if request := requests.get(commit.sha):
            _put_in(commit, request)
        elif commit.sha in wrong:
            # Commits that had one number stay one piece of work, which now has no link.
            commit.work = f"Other {commit.work}"


def _put_in(commit: Commit, request: SyncedRequest) -> None:
    if commit.work != request.key:
        commit.work, commit.helped = request.key, request.helped
        commit.work_title = commit.work_kind = None
    commit.work_title = request.title or commit.work_title
    commit.shared = commit.shared or request.shared
    if request.label and request.kind and len(request.commits) == 1 and not commit.helped:
        commit.kind, commit.why = request.kind, "label of the pull request"
    if not commit.helped:  # Whoever adds a test to a feature has not made a feature.
        commit.work_kind = request.kind if request.label else commit.work_kind or request.kind
