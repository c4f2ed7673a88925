"""Who works with whom. The cost for one person does not grow with the number of people."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from portfolio_gen.views.addresses import Ref, label_ref
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import PersonSummary

Key = TypeVar("Key", bound=Hashable)
CLOSEST = 12
_LATEST_MONTHS = 8


class Network(Struct, array_like=True):
    people: int
    same_organization: int
    closest: list[tuple[PersonLink, int | str]]  # With the shared changes, or where they meet.
    groups: list[tuple[Ref, int]]  # Where the rest are listed, and how many others are there.


class _Groups(Generic[Key]):
    """Groups of people, who are known by their positions in the list of people."""

    def __init__(self, memberships: Iterable[Iterable[Key]]) -> None:
        self.members: dict[Key, list[int]] = {}
        for person, keys in enumerate(memberships):
            for key in keys:
                self.members.setdefault(key, []).append(person)

    def around(self, key: Key, person: int) -> list[int]:
        """A dozen members next to a person, so that a newcomer changes only a few pages."""
        members = self.members[key]
        start = min(bisect_left(members, person) - CLOSEST // 2, len(members) - CLOSEST - 1)
        return members[max(0, start) : max(0, start) + CLOSEST + 1]


def networks(everyone: Sequence[PersonSummary]) -> Iterator[Network]:
    refs = [_groups_of(summary) for summary in everyone]
    groups = _Groups([ref.href for ref in own] for own in refs)
    months = _Groups(
        ((s.path, m) for s in summary.contributions for m in s.months) for summary in everyone
    )
    works = _Groups(
        ((s.path, w) for s in summary.contributions for w in s.shared) for summary in everyone
    )
    # A group as the bits of one number makes counting a union of them a single operation.
    masks = {href: _mask(members) for href, members in groups.members.items()}

    for person, summary in enumerate(everyone):
        together: list[int] = []
        for own in summary.contributions:
            for work in own.shared:
                if len(works.members[own.path, work]) > 1:
                    together += works.around((own.path, work), person)
        reasons: dict[int, int | str] = dict(_most_common(together))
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
            reasons.setdefault(other, where[other])
        reached = 0
        for ref in refs[person]:
            reached |= masks[ref.href]
            if len(reasons) <= CLOSEST:
                for other in groups.around(ref.href, person):
                    reasons.setdefault(other, ref.name)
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
