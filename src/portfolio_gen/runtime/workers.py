"""Runs one function over many jobs on every core, where the work is worth the processes."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from portfolio_gen.model.errors import UserError

Job = TypeVar("Job")
Result = TypeVar("Result")

_work: Callable[[Any], Any]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(
    work: Callable[[Job], Result], jobs: Sequence[Job], *, parallel: bool
) -> Iterator[Result]:
    """`map`, in order. `work` is sent to each process once, so it may carry shared state.

    It must be picklable, as must jobs and results: macOS and Windows spawn their processes.
    """
    processes = min(cores(), len(jobs), 16)
    if not parallel or processes < 2:
        yield from map(work, jobs)
        return

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, initializer=_start, initargs=(work,))
    try:
        for results in pool.map(_run, _batches(jobs, processes)):
            yield from results
    except BrokenProcessPool:
        raise UserError("a worker process died, perhaps for lack of memory; run again") from None
    except BaseException:
        from multiprocessing import active_children

        for child in active_children():
            child.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(jobs: Sequence[Job], processes: int) -> Iterator[Sequence[Job]]:
    """Small at first: callers put their largest jobs there, so that all cores end together."""
    start = 0
    while start < len(jobs):
        size = min(1 + start // (processes * 8), 64)
        yield jobs[start : start + size]
        start += size


def _start(work: Callable[[Any], Any]) -> None:
    from threading import Thread

    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for everyone.
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Sequence[Any]) -> list[Any]:
    return [_work(job) for job in batch]
