"""What an import says when it is done."""

import json
import re
from collections.abc import Iterator, Sequence

from portfolio_gen.history.importer import Outcome
from portfolio_gen.history.people.joining import Join
from portfolio_gen.history.people.lookalikes import Pair
from portfolio_gen.text.wording import plural


def totals(outcomes: Sequence[Outcome]) -> Iterator[str]:
    """A commit that several repositories have counts, as on the site, in the most visible."""
    taken: set[str] = set()
    whole, everyone = [0] * 6, set()
    for outcome in sorted(outcomes, key=lambda o: o.record.visibility != "public"):
        record, tally = outcome.record, outcome.record.tally
        copies = len(outcome.keys & taken)
        taken |= outcome.keys
        parts = tally.counted - copies, tally.merges, tally.bots, tally.duplicates + copies
        figures = [tally.seen, *parts, tally.left_out]
        whole = [a + b for a, b in zip(whole, figures, strict=True)]
        everyone |= {member.id for member in record.people}
        yield _equation(record.name, figures, len(record.people))
    if len(outcomes) > 1:
        yield _equation("In all", whole, len(everyone))


def _equation(name: str, figures: Sequence[int], people: int) -> str:
    seen, counted, merges, bots, duplicates, left_out = figures
    return (
        f"{name}: {plural(seen, 'commit')} seen = {counted:,} counted + {plural(merges, 'merge')} "
        f"+ {bots:,} by bots + {plural(duplicates, 'duplicate')} + {left_out:,} left out; "
        f"{plural(people, 'person')}"
    )


def publication(outcomes: Sequence[Outcome]) -> Iterator[str]:
    visibilities = {outcome.record.visibility for outcome in outcomes}
    if "public" in visibilities:
        yield (
            "A build will publish names, organizations, repository names and links, and each "
            "commit's title, date and size; never addresses or code.\n"
            "For work that must stay private, import again with --private: monthly figures only."
        )
    if "counts" in visibilities:
        yield "Of a private repository, only people's names and monthly figures are stored."


def merge_counts(joins: int, likely: int) -> str:
    return (
        f"{plural(joins, 'address')} joined to a person by name; "
        f"{plural(likely, 'likely pair')} left apart. --merges lists them."
    )


def merge_list(joins: Sequence[Join], likely: Sequence[Pair]) -> Iterator[str]:
    """Valid YAML, whose lines can be copied to site.yaml."""
    yield "# Alike, but not joined. To join a pair, copy its line to site.yaml."
    yield "same_person:"
    for name, first, second, (one, other) in likely:
        yield f"  - [{_quoted(first)}, {_quoted(second)}]  # {name}: {one:,} and {other:,} commits"
    yield "# Joined by name. To part a pair, copy its line to site.yaml and import again."
    yield "different_people:"
    for name, first, second in joins:
        if all(re.fullmatch(r"[^\s@]+@[^\s@]+", address) for address in (first, second)):
            yield f"  - [{_quoted(first)}, {_quoted(second)}]  # {name}"
        else:
            yield f"  # {name}: <{first}> and <{second}>; to part them, use .mailmap"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
