"""Every person on a page or in an export has passed through `publish`."""

from collections.abc import Sequence

from msgspec import structs

from portfolio_gen.model.contribution import Commit, Merge, Release
from portfolio_gen.model.merged import Contribution, Credits, Month, Person, Repository
from portfolio_gen.model.person import Highlight, PersonRecord
from portfolio_gen.model.repository import SECRECY, Visibility
from portfolio_gen.privacy.fields import blanked, publish_in_place, published
from portfolio_gen.privacy.names import BLANK
from portfolio_gen.privacy.policy import Policy

Cited = list[tuple[Repository, Commit]]


def publish(
    id: str,
    written: PersonRecord | None,
    imported: Sequence[tuple[Visibility, PersonRecord]],
    work: Sequence[Contribution],
    highlights: Sequence[tuple[Highlight, Cited]],
    policy: Policy,
) -> Person | None:
    """None for someone who is hidden, or who is known only from hidden repositories."""
    work = [own for own in work if _visibility(own) != "hidden"]
    credits = [
        Credits(own.repository, [published(p, policy.blank, bool) for p in own.shipped], each.roles)
        for visibility, each in imported
        for own in each.contributions
        if visibility == "public" and (own.shipped or each.roles)
    ]
    if (written and written.hidden) or not (written or work or credits):
        return None
    labels = {own.label.lower() for own in work if own.label}

    def is_private(name: str) -> bool:
        return name.lower() not in labels and policy.is_private(name)

    record = published(_about(written, imported), policy.blank, is_private)
    person = Person(id, record, record.organization, [], [], [], credits=credits)
    for own in work:
        public = _visibility(own) == "public"
        person.work.append(_whole(own, policy) if public else _figures_only(own))
        for commit in own.commits:
            if commit.quality and public:
                person.scores.append((commit.sha, commit.quality))
            elif commit.quality:
                person.scores.append(("", commit.quality.model_copy(update={"source": "private"})))
    person.highlights = [
        (published(highlight, policy.blank, policy.is_private), cited)
        for highlight, cited in highlights
        if _is_about_public_work(highlight, cited, policy)
    ]
    return person


def _visibility(own: Contribution) -> Visibility:
    return own.repository.visibility if own.repository else "counts"


def _about(
    written: PersonRecord | None, imported: Sequence[tuple[Visibility, PersonRecord]]
) -> PersonRecord:
    """A name or a domain that is known only from a private repository would give it away."""
    public = [record for visibility, record in imported if visibility == "public"]
    records = [written, *public] if written else public
    first = records[0] if records else min(imported, key=lambda pair: SECRECY[pair[0]])[1]
    stated = {
        field: next(filter(None, (getattr(record, field) for record in records)), None)
        for field in ("handle", "organization", "avatar")
    }
    roles = {role.lower(): role for record in reversed(records) for role in record.roles}
    in_order = dict.fromkeys(role.lower() for record in records for role in record.roles)
    return first.model_copy(update={**stated, "roles": tuple(map(roles.get, in_order))})


def _whole(own: Contribution, policy: Policy) -> Contribution:
    publish_in_place((*own.commits, *own.assists), Commit, policy.blank)
    publish_in_place(own.merges, Merge, policy.blank)
    publish_in_place(own.releases, Release, policy.blank)
    own.facts = [published(fact, policy.blank, policy.is_private) for fact in own.facts]
    if policy.people:
        own.facts = [fact for fact in own.facts if _has_a_name(fact.component or "")]
        for commit in (*own.commits, *own.assists):
            commit.components = tuple(filter(_has_a_name, commit.components))
    return own


def published_repository(repository: Repository, policy: Policy) -> Repository:
    """Its records may be older than an opt-out."""
    if not (blank := policy.blank):
        return repository
    components = (blanked(each, blank) for each in repository.components.values())
    return structs.replace(
        repository,
        components={each.name: each for each in components if _has_a_name(each.name)},
        versions=tuple(blanked(each, blank) for each in repository.versions),
    )


def _has_a_name(component: str) -> bool:
    """One that was named after a hidden person would give sentences like "Created …"."""
    return BLANK not in component


def _figures_only(own: Contribution) -> Contribution:
    """It is made anew, so whatever is not named here stays private."""
    months = {key: Month(month.counts) for key, month in own.months.items()}
    return Contribution(
        None, own.counts, months, own.coauthored, own.reviewed, own.stated, label=own.label
    )


def _is_about_public_work(highlight: Highlight, cited: Cited, policy: Policy) -> bool:
    texts = (value for _, value in highlight if isinstance(value, str))
    return not (
        any(repository.visibility != "public" for repository, _ in cited)
        or (highlight.repository and policy.is_private(highlight.repository))
        or any(map(policy.is_named_in, texts))
    )
