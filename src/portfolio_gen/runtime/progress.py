"""A progress bar for work that turns out to be long, in a terminal only."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_PATIENCE = 0.4  # seconds; shorter work shows no bar and does not pay for loading one

quiet = False


def track(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    rest, done, start = iter(items), 0, time.monotonic()
    if quiet or not sys.stderr.isatty():
        yield from rest
        return
    for done, item in enumerate(rest, 1):  # noqa: B007
        yield item
        if time.monotonic() - start > _PATIENCE:
            break
    if done < total:
        from tqdm import tqdm

        tqdm.monitor_interval = 0  # Its thread would make a later fork unsafe.
        layout = "{desc} {bar:30} {n:,}/{total:,}, {remaining} left"
        yield from tqdm(rest, label, total, leave=False, initial=done, bar_format=layout)
    else:
        yield from rest
