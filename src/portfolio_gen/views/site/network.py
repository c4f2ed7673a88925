"""Who works with whom. The cost for one person does not grow with the number of people."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from portfolio_gen.views.addresses import Ref, label_ref
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import PersonSummary
from portfolio_gen.views.site.collaboration import CLOSEST, Connection, Groups, Together

_LATEST_MONTHS = 8


class Network(Struct, array_like=True):
    people: int
    same_organization: int
    closest: list[tuple[PersonLink, Connection]]
    groups: list[tuple[Ref, int]]  # Where the rest are listed, and how many others are there.


def networks(everyone: Sequence[PersonSummary]) -> Iterator[Network]:
    refs = [_groups_of(summary) for summary in everyone]
    groups = Groups([ref.href for ref in own] for own in refs)
    months = Groups(
        ((s.path, m) for s in summary.contributions for m in s.months) for summary in everyone
    )
    together = Together(everyone)
    # A group as the bits of one number makes counting a union of them a single operation.
    masks = {href: _mask(members) for href, members in groups.members.items()}

    for person, summary in enumerate(everyone):
        reasons = together.closest(person)
        latest = sorted(
            (m, s.path, s.ref.name)
            for s in summary.contributions
            for m in list(s.months)[-_LATEST_MONTHS:]
        )
        alongside: list[int] = []
        where: dict[int, str] = {}
        for month, path, name in latest[-_LATEST_MONTHS:]:
            near = months.around((path, month), person)
            alongside += near
            where.update(dict.fromkeys(near, name))
        for other, _ in _most_common(alongside):
            reasons.setdefault(other, Connection(group=where[other]))
        reached = 0
        for ref in refs[person]:
            reached |= masks[ref.href]
            if len(reasons) <= CLOSEST:
                for other in groups.around(ref.href, person):
                    reasons.setdefault(other, Connection(group=ref.name))
        reasons.pop(person, None)

        sizes = [(ref, len(groups.members[ref.href]) - 1) for ref in refs[person]]
        yield Network(
            people=max(0, reached.bit_count() - 1),
            same_organization=sizes[-1][1] if summary.face.organization else 0,
            closest=[(everyone[other].face, why) for other, why in list(reasons.items())[:CLOSEST]],
            groups=[(ref, others) for ref, others in sizes if others],
        )


def _groups_of(summary: PersonSummary) -> list[Ref]:
    """The organization comes last."""
    refs = [own.ref for own in summary.contributions]
    organization = summary.face.organization
    return [*refs, label_ref("organizations", organization)] if organization else refs


def _most_common(people: list[int]) -> list[tuple[int, int]]:
    return Counter(people).most_common()[: CLOSEST + 1] if people else []


def _mask(members: list[int]) -> int:
    bits = bytearray(members[-1] // 8 + 1)
    for member in members:
        bits[member // 8] |= 1 << member % 8
    return int.from_bytes(bits, "little")
