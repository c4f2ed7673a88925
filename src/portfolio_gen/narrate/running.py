"""Carries out a plan, several requests at once. Each answer is stored as it comes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.pool import ThreadPool
from threading import Lock

from portfolio_gen.model.errors import UserError
from portfolio_gen.narrate.asking import ask
from portfolio_gen.narrate.endpoint import Completer, Unanswered
from portfolio_gen.narrate.planning import Plan, Wishes
from portfolio_gen.narrate.store import Store
from portfolio_gen.narrate.tasks import Task
from portfolio_gen.runtime.cache import cache_folder
from portfolio_gen.runtime.lock import locked
from portfolio_gen.runtime.progress import track

_MOST_FAILURES_IN_A_ROW = 3  # One request that always fails must not block those after it.


class Run:
    def __init__(self, store: Store, wishes: Wishes, warn: Callable[[str], None]) -> None:
        self._store, self._wishes, self._warn = store, wishes, warn
        self._counting = Lock()
        self._failures_in_a_row = 0
        self._stopped = False
        self.written = self.replies = 0
        self.dropped = Counter[str]()  # By reason.
        self.failure: Exception | None = None

    def ask_all(self, server: Completer, tasks: Sequence[Task], jobs: int) -> None:
        """After a failure no request starts, but those under way are paid for, and so kept."""
        self._store.require_writable(task.shelf for task in tasks)
        # Unlike an executor's threads, these do not hold up the exit after Ctrl-C.
        with ThreadPool(min(jobs, len(tasks))) as pool:
            done = pool.imap_unordered(lambda task: self._try(server, task), tasks)
            for _ in track(done, len(tasks), "Asking"):
                pass

    def clear_up(self, plan: Plan) -> None:
        for shelf, entries in plan.moved.items():
            self._store.change(shelf, add=entries)
        for shelf, stale in plan.stale.items():
            self._store.change(shelf, remove=stale)
        self._store.tidy()

    def _try(self, server: Completer, task: Task) -> None:
        if self._stopped:
            return
        try:
            with _turn_at(task.blank.request):
                self._answer(server, task)
        except Unanswered as error:
            with self._counting:
                self._warn(f"{task.label}: {error}")
                self._failures_in_a_row += 1
                self._stopped |= self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW
                self.failure = self.failure or error
        except (UserError, OSError) as error:
            self._stopped, self.failure = True, error

    def _answer(self, server: Completer, task: Task) -> None:
        stored = (e for e in self._store.read(task.shelf) if e.request == task.blank.request)
        if any(map(self._wishes.is_answer, stored)):
            return  # By another run.
        entry, replies = ask(server, task)
        self._store.change(task.shelf, add=[entry])
        with self._counting:
            self._failures_in_a_row = 0
            self.replies += replies
            if entry.dropped:
                self.dropped[entry.dropped] += 1
            else:
                self.written += 1


@contextmanager
def _turn_at(request: str) -> Iterator[None]:
    """Two runs take turns at a request, so only one pays. Without a cache folder, both may."""
    marker = cache_folder("requests", request)
    with ExitStack() as held:
        with suppress(OSError):
            marker.mkdir(parents=True, exist_ok=True)
            held.enter_context(locked(marker))
        try:
            yield
        finally:
            with suppress(OSError):
                marker.rmdir()
