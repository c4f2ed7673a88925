"""Carries out a plan, several requests at once. Each answer is stored as it comes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.pool import ThreadPool
from threading import Lock

from portfolio_gen.model.errors import UserError
from portfolio_gen.narrate.asking import ask
from portfolio_gen.narrate.endpoint import Completer, Unanswered
from portfolio_gen.narrate.planning import Options, Plan
from portfolio_gen.narrate.store import Store
from portfolio_gen.narrate.tasks import Task
from portfolio_gen.runtime.cache import cache_folder
from portfolio_gen.runtime.lock import locked
from portfolio_gen.runtime.progress import track

_MOST_FAILURES_IN_A_ROW = 3  # One request that always fails must not block those after it.


class Run:
    def __init__(self, store: Store, options: Options, warn: Callable[[str], None]) -> None:
        self._store, self._options, self._warn = store, options, warn
        self._counting = Lock()
        self._failures_in_a_row = 0
        self._stopped = False
        self.kept = self.replies = 0
        self.dropped = Counter[str]()  # By reason.
        self.failure: Exception | None = None

    def ask_all(self, server: Completer, tasks: Sequence[Task], jobs: int) -> None:
        """After a failure no request starts, but those under way cost money, and are kept."""
        self._store.require_writable(task.file for task in tasks)
        # Unlike an executor's threads, these do not hold up the exit after Ctrl-C.
        with ThreadPool(min(jobs, len(tasks))) as pool:
            done = pool.imap_unordered(lambda task: self._try(server, task), tasks)
            for _ in track(done, len(tasks), "Asking"):
                pass

    def clean_up(self, plan: Plan) -> None:
        for file, entries in plan.moved.items():
            self._store.change(file, add=entries)
        for file, stale in plan.stale.items():
            self._store.change(file, remove=stale)
        self._store.tidy()

    def _try(self, server: Completer, task: Task) -> None:
        if self._stopped:
            return
        try:
            with _locked_request(task.blank.request):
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
        stored = (e for e in self._store.read(task.file) if e.request == task.blank.request)
        if any(map(self._options.is_answer, stored)):
            return  # By another run.
        entry, replies = ask(server, task, self._options.reasoning)
        self._store.change(task.file, add=[entry])
        with self._counting:
            self._failures_in_a_row = 0
            self.replies += replies
            if entry.dropped:
                self.dropped[entry.dropped] += 1
            else:
                self.kept += 1


@contextmanager
def _locked_request(request: str) -> Iterator[None]:
    """Two runs take turns at a request, so only one sends it. Without a cache folder, both may."""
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
