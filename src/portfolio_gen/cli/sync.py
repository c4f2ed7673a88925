import sys
import time
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from portfolio_gen.cli import messages
from portfolio_gen.forge.api.errors import Unsupported
from portfolio_gen.forge.api.hosts import Hosts
from portfolio_gen.forge.sync.folder import SyncedFolder
from portfolio_gen.forge.sync.reading import Step
from portfolio_gen.forge.sync.repository import Outcome, sync_repository
from portfolio_gen.history.folders import opened_folders
from portfolio_gen.history.forges import Hosted, connect, hosted, update_synced
from portfolio_gen.history.removing import folders_named
from portfolio_gen.model.errors import UserError
from portfolio_gen.records.files.folder import require
from portfolio_gen.records.index import Index
from portfolio_gen.runtime import progress
from portfolio_gen.text.wording import plural

_LINE_EVERY = 10  # seconds, where there is no terminal for a bar


def run(options: Namespace) -> int | None:
    require(profiles := Path(options.profiles))
    update_synced(profiles)  # A killed run may have left work, and it shows who is hidden.
    with opened_folders(profiles) as folders:
        index = folders.index
        named = {each for name in options.repositories for each in folders_named(name, folders)}
    if not index.imported:
        raise UserError("nothing is imported yet; run `portfolio-gen import` first")
    failed = []
    try:
        with connect(messages.say) as hosts:
            for each in hosted(index):
                wanted = each.folder in named or not named
                if wanted and index.visibility(each.record.name) != "hidden":
                    failed += [] if _sync(each, index, hosts, full=options.full) else [each]
    finally:
        update_synced(profiles, syncing=True)
    if failed:
        names = ", ".join(each.record.name for each in failed)
        messages.error(f"not synced: {names}. What was read is kept; run this again to continue.")
    return 1 if failed else None


def _sync(each: Hosted, index: Index, hosts: Hosts, *, full: bool) -> bool:
    name = each.record.name
    if not each.url:
        advice = "list it in `sources`" if each.record.source else "import a clone with an origin"
        messages.warn(f"{name} is not synced: its address on a forge is not known; {advice}")
        return True
    try:
        reader, path = hosts.repository(each.url, each.forge)
        folder = SyncedFolder(index, each.folder.name, each.record)
        with _Progress(name) as shown:
            outcome = sync_repository(reader, path, folder, shown.show, full=full)
    except Unsupported as reason:
        messages.warn(f"{name} is not synced: {reason}")
        return True
    except UserError as error:
        messages.error(f"{name}: {error}")
        return False
    messages.say(f"{name}: {_summary(outcome)}")
    if outcome.found.name.lower() != path.lower():
        now = "has a new name" if each.record.source else f"is now {outcome.found.name}"
        messages.warn(f"{name} {now} on its forge; import it from its new address")
    if outcome.found.private and each.record.url and not each.record.options.public:
        messages.warn(
            f"{name} is private on its forge, so the site now shows only its figures. Its imported "
            "records still hold its titles: import it again with --private, or with --public"
        )
    return True


def _summary(outcome: Outcome) -> str:
    before, after = outcome.before, outcome.after
    if (before.pull_requests, before.issues) == (after.pull_requests, after.issues):
        return "nothing new"
    reviews = sum(len(request.reviews) for request in after.pull_requests)
    requests = plural(len(after.pull_requests), "merged pull request")
    return f"{requests}, {plural(reviews, 'review')}, {plural(len(after.issues), 'issue')}"


class _Progress(ExitStack):
    """A bar in a terminal, and a line now and then in a log."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._due = name, 0.0
        self._bar: Any = None

    def show(self, step: Step) -> None:
        if progress.quiet or step.done in (0, step.total):
            return
        label = f"{self._name}: {step.label}"
        if sys.stderr.isatty():
            from tqdm import tqdm

            if self._bar is None or self._bar.desc != label:
                self.close()
                tqdm.monitor_interval = 0  # Its thread would make a later fork unsafe.
                bar = tqdm(desc=label, total=step.total, initial=step.done, leave=False, unit="")
                self._bar = self.enter_context(bar)
            self._bar.update(step.done - self._bar.n)
        elif step.total and time.monotonic() > self._due:
            self._due = time.monotonic() + _LINE_EVERY
            messages.say(f"{label}: {step.done:,} of {step.total:,}")
