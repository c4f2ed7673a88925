"""Which hand-written record speaks for each imported person."""

from collections import defaultdict
from collections.abc import Sequence

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.names import fold
from portfolio_gen.records.identity.claims import Claim
from portfolio_gen.records.identity.members import Imported


def owners_of(
    people: Sequence[Imported], claims: Sequence[Claim], problems: list[Problem]
) -> dict[str, Claim]:
    """By the imported person's id."""

    def report(claim: Claim, field: str, message: str, *, warning: bool = False) -> None:
        problems.append(Problem(claim.file, (field,), message, warning))

    by_digest: dict[str, Claim] = {}
    for claim in claims:
        for digest in claim.digests:
            if (other := by_digest.setdefault(digest, claim)) is not claim:
                report(claim, "emails", f"{other.file} has one of these too; keep it in one record")
    by_id = {claim.id: claim for claim in claims if not claim.digests}
    hidden = {fold(claim.name): claim for claim in claims if claim.hidden and " " in claim.name}

    owners: dict[str, Claim] = {}
    for person in people:
        found = [by_digest[digest] for digest in person.digests if digest in by_digest]
        found += [by_id[id] for id in person.ids if id in by_id]
        for claim in dict.fromkeys(found):
            if (owner := owners.setdefault(person.id, claim)) is not claim:
                mend = "if they are two people, give each record its emails and import again"
                report(claim, "emails", f"{owner.file} claims the same imported person; {mend}")

    # Folders that were imported apart can know one person by two ids, or two people by one.
    claimed = defaultdict(list, {claim.id: [id] for id, claim in owners.items()})
    for person in (person for person in people if person.id not in owners):
        if claim_by_id := next((by_id[m.id] for _, m in person.seats if m.id in by_id), None):
            owners[person.id] = claim_by_id
            claimed[claim_by_id.id].append(person.id)
        elif namesake := next((hidden[n] for n in map(fold, person.names) if n in hidden), None):
            if namesake.digests:
                fate = "is published; add their address, or give them a record of their own"
            else:
                owners[person.id] = namesake
                fate = "is hidden too; list this person's emails to be exact"
            report(namesake, "hidden", f"{person.id} has this name and {fate}", warning=True)

    ids = {person.id for person in people}
    for claim in claims:
        if len(fits := claimed[claim.id]) > 1:
            report(claim, "emails", f"this id fits {' and '.join(fits)}; list this person's emails")
        elif not fits and claim.id in ids and claim.id not in owners:
            message = f"none is an address of the imported {claim.id}; add one, or rename this file"
            report(claim, "emails", message, warning=True)
    return owners
