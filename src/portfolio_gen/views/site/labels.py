"""Names that people spell in several ways, such as those of organizations and skills."""

from collections import Counter
from collections.abc import Iterable

from portfolio_gen.views.addresses import Ref, label_ref


def ranked(names: Iterable[str], section: str) -> list[tuple[Ref, int]]:
    """Labels by how many people have them, each in its most common spelling."""
    found: dict[str, tuple[Ref, int]] = {}
    for name, count in Counter(filter(None, names)).most_common():
        ref = label_ref(section, name)
        first, before = found.get(ref.href, (ref, 0))
        found[ref.href] = first, before + count
    return sorted(found.values(), key=lambda pair: (-pair[1], pair[0].href))
