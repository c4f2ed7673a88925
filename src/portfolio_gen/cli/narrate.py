import json
from argparse import Namespace
from pathlib import Path

from portfolio_gen.cli import messages
from portfolio_gen.model.errors import Problem
from portfolio_gen.model.fields import LONGEST_LABEL
from portfolio_gen.narrate.endpoint import body_of, checked_url, read_key
from portfolio_gen.narrate.planning import Options, Plan, plan
from portfolio_gen.narrate.running import Run
from portfolio_gen.narrate.store import Store
from portfolio_gen.narrate.subjects import Scope
from portfolio_gen.records.files import folder
from portfolio_gen.text.wording import plural


def run(options: Namespace) -> int | None:
    model = options.model.strip()
    if not (0 < len(model) <= LONGEST_LABEL and options.model.isprintable()):
        raise messages.WrongUsage(f"--model needs 1 to {LONGEST_LABEL} printable characters")
    url, key = checked_url(options.endpoint), read_key()
    scope = Scope(options.developer, options.since, options.until)
    chosen = Options(
        model, scope, options.scores, options.repo, options.retry_dropped, options.reasoning
    )
    folder.require(profiles := Path(options.profiles))
    store = Store(profiles)
    warnings: list[Problem] = []
    due = plan(store, chosen, warnings, messages.warn)
    messages.problems(warnings)
    if options.dry_run:
        _show(due, url, chosen)
        return None

    work = Run(store, chosen, messages.warn)
    if due.tasks:
        from portfolio_gen.narrate.server import Server  # The client is slow to import.

        messages.say(f"Sending {plural(len(due.tasks), 'request')} to {url}.")
        work.ask_all(Server(url, key, options.timeout, messages.say), due.tasks, options.jobs)
    if work.replies or not work.failure:
        work.clean_up(due)
        _report(work, due)
    if work.failure:
        messages.failure(work.failure)
        messages.say("Finished work is kept; run again for the rest.")
    return 1 if work.failure else None


def _show(due: Plan, url: str, chosen: Options) -> None:
    """One JSON document, with each request's body on a line."""
    bodies = (body_of(chosen.model, task.question, chosen.reasoning) for task in due.tasks)
    address = json.dumps(f"{url}/chat/completions")
    print(f'{{"url": {address}, "count": {len(due.tasks)}, "requests": [')
    for number, body in enumerate(bodies, 1):
        print(json.dumps(body, ensure_ascii=False) + "," * (number < len(due.tasks)))
    print("]}")
    messages.say(f"{plural(len(due.tasks), 'request')} would be sent; {due.unchanged:,} unchanged.")


def _report(work: Run, due: Plan) -> None:
    dropped = work.dropped.total()
    for reason, count in work.dropped.most_common():
        messages.warn(f"{count:,} dropped because {reason}")
    messages.say(f"{work.kept:,} written, {dropped:,} dropped, {due.unchanged:,} unchanged.")
    if work.replies:
        messages.say(f"Replies that passed the checks: {work.kept:,} of {work.replies:,}.")
    if dropped:
        messages.say("Pages keep their usual text for those; --retry-dropped asks again.")
    if stale := sum(map(len, due.stale.values())):
        messages.say(f"Cleared {plural(stale, 'text')} that no longer fit the records.")
