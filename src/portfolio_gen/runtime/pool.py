"""Worker processes with a pipe each.

The standard pools share one pipe, and wait forever on a worker that was killed while writing.
"""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process, get_context, get_start_method, parent_process
from multiprocessing.connection import wait
from threading import Thread
from typing import Any

from portfolio_gen.model.errors import UserError

_LARGEST_BATCH = 8  # jobs. One may be a page with the summaries of 200 people.


def pooled(
    work: Callable[[Any], Any], jobs: Sequence[Any], count: int, afresh: bool
) -> Iterator[Any]:
    batches = enumerate(_batches(len(jobs), count))
    workers: list[Process] = []
    busy: dict[Any, int] = {}  # The number of the batch at the other end of each pipe.

    # From Python 3.14 on, Linux forks only when asked.
    usual = get_start_method(allow_none=True) or ("fork" if sys.platform == "linux" else None)
    # A copy of a process that has run Typst lacks its threads, and would wait for them.
    context: Any = get_context("spawn" if afresh or "typst" in sys.modules else usual)
    copied = jobs if context.get_start_method() == "fork" else ()  # These need not be sent.

    def feed(pipe: Any) -> None:
        if following := next(batches, None):
            busy[pipe], batch = following
            with _losing_a_worker():
                pipe.send(batch if copied else jobs[batch])

    try:
        pipes = []
        with _without_interrupts():
            for _ in range(count):
                ours, theirs = Pipe()
                worker = context.Process(target=_serve, args=(work, copied, theirs), daemon=True)
                with _losing_a_worker():
                    worker.start()
                theirs.close()
                workers.append(worker)
                pipes.append(ours)
        for pipe in pipes:
            feed(pipe)
        finished: dict[int, list[Any]] = {}
        due = 0
        while busy:
            for ready in wait(list(busy)):
                finished[busy.pop(ready)] = _receive(ready)
                feed(ready)
            while due in finished:
                yield from finished.pop(due)
                due += 1
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()


def _batches(jobs: int, workers: int) -> Iterator[slice]:
    """Smaller toward the end, so that all cores finish together."""
    start = 0
    while start < jobs:
        size = min(1 + (jobs - start) // (workers * 32), _LARGEST_BATCH)
        yield slice(start, start + size)
        start += size


def _receive(pipe: Any) -> list[Any]:
    with _losing_a_worker():
        answer: list[Any] | Exception = pipe.recv()
    if isinstance(answer, Exception):
        raise answer
    return answer


@contextmanager
def _losing_a_worker() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise UserError("a worker process died, perhaps for lack of memory; run again") from None


@contextmanager
def _without_interrupts() -> Iterator[None]:
    """Ctrl-C waits until every worker is known. Workers inherit this, and never see it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(work: Callable[[Any], Any], copied: Sequence[Any], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while batch := pipe.recv():
            try:
                answer: list[Any] | Exception = [*map(work, copied[batch] if copied else batch)]
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = error
            pipe.send(answer)


def _follow_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
