"""Runs one function over many jobs on every core, where the work is worth the processes."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(
    work: Callable[[Job], Result], jobs: Sequence[Job], *, parallel: bool, afresh: bool = False
) -> Iterator[Result]:
    """`map`, in order. `work` is sent to each process once, so it may carry shared state.

    It must be picklable, as must jobs and results: macOS and Windows spawn their processes.
    With `afresh` every system does, so that workers hold no copy of a large process.
    """
    processes = min(cores(), len(jobs), 16)
    if not parallel or processes < 2:
        return map(work, jobs)
    from portfolio_gen.runtime.pool import pooled

    return pooled(work, jobs, processes, afresh)
