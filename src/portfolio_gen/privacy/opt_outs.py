"""Who has opted out, under every name and address that the records know."""

from collections.abc import Container, Iterable, Mapping, Sequence

from msgspec import Struct

from portfolio_gen.identity.people import Entry, digests_of
from portfolio_gen.identity.rules import Claim
from portfolio_gen.identity.signatures import full_name
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.imported import OptOut
from portfolio_gen.model.names import digest


class OptOuts(Struct):
    digests: set[str] = set()  # Whoever has one of these is hidden.
    aliases: set[str] = set()


def name_keys(id: str, names: Iterable[str]) -> set[str]:
    """The digests by which a record without addresses finds its person."""
    full = filter(None, map(full_name, names))
    return {digest(f"id {id}"), *(digest(f"name {name}") for name in full)}


def opt_outs_of(
    claims: Sequence[Claim],
    owned: Mapping[str, list[Entry]],
    stored: Sequence[OptOut],
    problems: list[Problem] | None,
    with_namesakes: Container[str],
) -> OptOuts:
    """`owned` is the imported work of each record, by its id; `stored` is what imports left out.

    `problems` is None on a site without imports, where a record has nobody to match.
    """
    by_digest: dict[str, list[OptOut]] = {}
    for each in stored:
        for key in (*each.digests, *each.names):
            by_digest.setdefault(key, []).append(each)
    found = OptOuts()
    for claim in (claim for claim in claims if claim.hidden):
        entries = owned.get(claim.id, [])
        keys = digests_of(entries) | (set(claim.digests) or name_keys(claim.id, [claim.name]))
        left_out = [each for key in keys for each in by_digest.get(key, ())]
        found.digests.update(keys, *(each.digests for each in left_out))
        found.aliases.update(claim.aliases, *(each.aliases for each in left_out))
        if problems is None or entries or left_out or claim.has_work:
            continue
        if not claim.digests:
            advice = "name this file after the folder of their page, or list their emails"
            message = f"this matches no imported person, so it hides nobody; {advice}"
            problems.append(Problem(claim.file, ("hidden",), message))
        elif claim.has_emails and claim.id in with_namesakes:
            message = (
                "these match no imported person, but a page has this name; add the address of "
                "its commits, or give that other person a record of their own"
            )
            problems.append(Problem(claim.file, ("emails",), message))
        elif claim.has_emails:
            message = "these match no imported person; if this one has commits, check them"
            problems.append(Problem(claim.file, ("emails",), message, warning=True))
    return found
