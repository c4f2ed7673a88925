"""Each person's file in an imported folder. It is made again only if their work has changed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from msgspec import Struct, msgpack, structs

from portfolio_gen.history.classify.skills import Skills
from portfolio_gen.history.counting import Credit
from portfolio_gen.identity.domains import organization_of
from portfolio_gen.model.contribution import Commit, ContributionRecord, MonthRecord, PrivateCommit
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.fields import Kind
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.settings import SkillRule
from portfolio_gen.model.work import counts_of_commits, pieces
from portfolio_gen.privacy.fields import blanked
from portfolio_gen.privacy.names import NameFinder
from portfolio_gen.records.files.reading import LARGEST_FILE
from portfolio_gen.records.files.writing import dump_lines
from portfolio_gen.records.merging.collecting import apply_pull_requests
from portfolio_gen.runtime.cache import fingerprint, program_digest, recall, remember
from portfolio_gen.runtime.workers import spread

_WORTH_PROCESSES = 3000  # commits


class Draft(Struct, array_like=True):
    """A person's record without its months, and what those are made from."""

    record: PersonRecord
    private: bool
    credits: list[Credit]
    languages: dict[str, str | None]  # By path.
    gives_domains: bool


def person_files(
    drafts: Sequence[Draft], rules: Mapping[str, SkillRule], hidden: Sequence[str], cache: Path
) -> list[bytes]:
    """`hidden` are the digests of the names to leave out of titles."""
    keys = list(_keys(drafts, fingerprint(ascii((program_digest(), rules, hidden)).encode())))
    files = recall(cache, dict[bytes, bytes]) or {}
    changed = [at for at, key in enumerate(keys) if key not in files]
    if changed:
        changed.sort(key=lambda at: -len(drafts[at].credits))
        much = sum(len(drafts[at].credits) for at in changed) > _WORTH_PROCESSES
        make = partial(_file, drafts, Skills(rules), NameFinder(hidden))
        files |= zip(
            [keys[at] for at in changed], spread(make, changed, parallel=much), strict=True
        )
        remember(cache, {key: files[key] for key in keys})
    return [files[key] for key in keys]


def _keys(drafts: Sequence[Draft], settings: bytes) -> Iterator[bytes]:
    """A commit is encoded once, however many people share it: it lists them all."""
    encode = msgpack.Encoder(enc_hook=lambda record: record.model_dump_json()).encode
    changes = {credit.change.sha: credit.change for draft in drafts for credit in draft.credits}
    marks = {sha: fingerprint(encode(change)) for sha, change in changes.items()}
    for draft in drafts:
        credits = [structs.replace(each, change=marks[each.change.sha]) for each in draft.credits]
        yield fingerprint(settings + encode(structs.replace(draft, credits=credits)))


def _file(drafts: Sequence[Draft], skills: Skills, hidden: NameFinder, at: int) -> bytes:
    record = record_of(drafts[at], skills)
    content = dump_lines(blanked(record, hidden.blank) if hidden else record)
    if len(content) > LARGEST_FILE:
        raise too_many(record.name)
    return content


def too_many(name: str) -> UserError:
    advice = "set `since` in site.yaml, or list them under `bots`"
    return UserError(f"{name} has more commits than one record holds; {advice}")


def record_of(draft: Draft, skills: Skills) -> PersonRecord:
    credits = sorted(draft.credits, key=lambda credit: credit.change.date)
    commits = list(map(_commit, credits))
    (work,) = draft.record.contributions
    if draft.private:
        apply_pull_requests(work.pull_requests, commits)
        work = ContributionRecord(repository=work.repository, months=_figures(commits))
    else:
        _describe(commits, credits, draft, skills)
        by_month = groupby(commits, key=lambda commit: commit.date[:7])
        months = tuple(MonthRecord(month, commits=tuple(own)) for month, own in by_month)
        work = work.model_copy(update={"months": months})
    return draft.record.model_copy(update={"contributions": (work,)})


def _commit(credit: Credit) -> Commit:
    change = credit.change
    commit = Commit(change.sha, change.date, change.title)
    commit.kind, commit.role, commit.key = change.kind, credit.role, change.key
    commit.work, commit.release = credit.work, credit.release
    commit.added, commit.removed = change.added, change.removed
    commit.ai, commit.reverted, commit.shared = change.ai, change.reverted, credit.shared
    return commit


def _describe(commits: list[Commit], credits: list[Credit], draft: Draft, skills: Skills) -> None:
    """Languages, skills and evidence come only from what the person authored."""
    own = [pair for pair in zip(commits, credits, strict=True) if pair[1].role == "author"]
    shown = skills.for_person([credit.change.signs() for _, credit in own])
    for (commit, credit), names in zip(own, shown, strict=True):
        change = credit.change
        commit.why, commit.note, commit.tests = change.why, change.note, change.tests
        commit.skills, commit.components = names, change.components
        commit.lasting, commit.built_on = credit.lasting, credit.built_on
        commit.moved, commit.deleted = credit.moved, credit.deleted
        commit.mentions, commit.together = credit.mentions, credit.together
        commit.series = credit.series
        commit.languages, commit.language_lines = _languages(change.files, draft.languages)
    for commit, credit in zip(commits, credits, strict=True) if draft.gives_domains else ():
        commit.organization = organization_of(credit.address)


def _figures(commits: list[Commit]) -> tuple[MonthRecord, ...]:
    """In the order of keys, which tells nothing of the order of the work."""
    months: dict[str, list[PrivateCommit]] = defaultdict(list)
    for commit, counts in counts_of_commits(pieces(commits)):
        kind: Kind = "feature" if counts.features else "fix" if counts.bugs else "other"
        months[commit.date[:7]].append(PrivateCommit(commit.key or "", counts.lines, kind))
    return tuple(
        MonthRecord(month, private=tuple(sorted(own, key=lambda commit: commit.key)))
        for month, own in sorted(months.items())
    )


def _languages(
    files: Mapping[str, int], languages: Mapping[str, str | None]
) -> tuple[tuple[str, ...], dict[str, int] | None]:
    lines: dict[str, int] = defaultdict(int)
    for path, count in files.items():
        if language := languages[path]:
            lines[language] += count
    ranked = dict(sorted(lines.items(), key=lambda item: (-item[1], item[0])))
    total = sum(files.values())
    even = all(count * len(ranked) == total for count in ranked.values())
    return tuple(ranked), None if even else ranked
