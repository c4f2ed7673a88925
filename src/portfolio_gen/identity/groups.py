"""The one algorithm that joins: whatever shares a key is one person."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Groups(Generic[Item]):
    """Items are known by their positions. `links` are lists of keys that mean one person."""

    def __init__(
        self,
        items: Sequence[Item],
        keys_of: Callable[[Item], Iterable[str]],
        links: Iterable[Sequence[str]] = (),
    ) -> None:
        self._items = items
        self._groups: dict[Hashable, list[Hashable]] = {}
        for position, item in enumerate(items):
            self.join(position, *keys_of(item))
        for keys in links:
            self.join(*keys)

    def join(self, *members: Hashable) -> None:
        for member in members:
            first = self._groups.setdefault(members[0], [members[0]])
            other = self._groups.setdefault(member, [member])
            if first is not other:
                small, large = sorted((first, other), key=len)
                large += small
                self._groups.update(dict.fromkeys(small, large))

    def together(self, one: Hashable, other: Hashable) -> bool:
        return self._groups[one] is self._groups.get(other)

    def items(self, member: Hashable) -> list[Item]:
        """Those in the group of a position or of a key, in their order."""
        positions = (each for each in self._groups.get(member, ()) if isinstance(each, int))
        return [self._items[position] for position in sorted(positions)]

    def all(self) -> list[list[Item]]:
        """In the order of their first items."""
        found: dict[int, list[Item]] = {}
        for position, item in enumerate(self._items):
            found.setdefault(id(self._groups[position]), []).append(item)
        return list(found.values())
