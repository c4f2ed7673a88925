"""Who works with whom. The cost for one person does not grow with the number of people."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_
from typing import Generic, TypeVar

from msgspec import Struct

from portfolio_gen.views.addresses import Ref, label_ref
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.site.collaboration import CLOSEST, Connection, Together, around
from portfolio_gen.views.site.ties import Ties

Other = TypeVar("Other", int, PersonLink)
_LATEST_MONTHS = 8
_SMALL = 50  # people. In a larger group, being in it together is no sign of knowing each other.


class Network(Struct, Generic[Other], array_like=True):
    """It is worked out with people's positions in the list of everyone, and shown with links."""

    people: int
    same_organization: int
    closest: list[tuple[Other, Connection]]
    groups: list[tuple[Ref, int]]  # Where the rest are listed, and how many others are there.


def with_links(network: Network[int], faces: Sequence[PersonLink]) -> Network[PersonLink]:
    closest = [(faces[other], why) for other, why in network.closest]
    return Network(network.people, network.same_organization, closest, network.groups)


def networks(everyone: Sequence[Ties]) -> Iterator[Network[int]]:
    refs = [_groups_of(ties) for ties in everyone]
    groups: dict[str, list[int]] = defaultdict(list)
    months: dict[tuple[str, str], list[int]] = defaultdict(list)
    for person, ties in enumerate(everyone):
        for ref in refs[person]:
            groups[ref.href].append(person)
        for own in ties.work:
            for month in own.months:
                months[own.path, month].append(person)
    together = Together(everyone)
    # A group as the bits of one number makes counting a union of them a single operation.
    masks = {href: _mask(members) for href, members in groups.items()}

    for person, ties in enumerate(everyone):
        reasons = together.closest(person)
        small = [ref for ref in refs[person] if len(groups[ref.href]) <= _SMALL]
        work = (own for own in ties.work if len(groups[own.ref.href]) <= _SMALL)
        latest = [(m, s.path, s.ref.name) for s in work for m in s.months[-_LATEST_MONTHS:]]
        alongside: list[int] = []
        where: dict[int, str] = {}
        for month, path, name in sorted(latest)[-_LATEST_MONTHS:]:
            near = around(months[path, month], person)
            alongside += near
            where.update(dict.fromkeys(near, name))
        for other, _ in Counter(alongside).most_common()[: CLOSEST + 1]:
            reasons.setdefault(other, Connection(group=where[other]))
        for ref in small:
            if len(reasons) <= CLOSEST:
                for other in around(groups[ref.href], person):
                    reasons.setdefault(other, Connection(group=ref.name))
        reasons.pop(person, None)

        reached = reduce(or_, (masks[ref.href] for ref in refs[person]), 0)
        sizes = [(ref, len(groups[ref.href]) - 1) for ref in refs[person]]
        yield Network(
            people=max(0, reached.bit_count() - 1),
            same_organization=sizes[-1][1] if ties.organization else 0,
            closest=list(islice(reasons.items(), CLOSEST)),
            groups=[(ref, others) for ref, others in sizes if others],
        )


def _groups_of(ties: Ties) -> list[Ref]:
    """The organization comes last."""
    refs = [own.ref for own in ties.work]
    return [*refs, label_ref("organizations", ties.organization)] if ties.organization else refs


def _mask(members: list[int]) -> int:
    bits = bytearray(members[-1] // 8 + 1)
    for member in members:
        bits[member // 8] |= 1 << member % 8
    return int.from_bytes(bits, "little")
