"""A person's latest months, as entries for the feed."""

from msgspec import Struct

from portfolio_gen.model.strings import clip
from portfolio_gen.model.work import Counts
from portfolio_gen.text.summaries import month_summary
from portfolio_gen.text.wording import without_backticks
from portfolio_gen.views.person.history import MonthView
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.prose import Prose

_MONTHS = 6
_REPOSITORIES = 5


class FeedEntry(Struct, gc=False, array_like=True):
    face: PersonLink
    month: str
    date: str
    counts: Counts
    href: str
    texts: list[Prose]


def feed_entries(person: PersonView) -> list[FeedEntry]:
    return [_entry(person, month) for month in person.months[:_MONTHS]]


def _entry(person: PersonView, month: MonthView) -> FeedEntry:
    summaries = map(month_summary, month.work[:_REPOSITORIES])
    texts = [Prose(each.source, clip(_plain(each), 400), each.model) for each in summaries]
    href = person.folder + month.href
    return FeedEntry(person.face, month.key, month.last_day, month.counts, href, texts)


def _plain(prose: Prose) -> str:
    return prose.text if prose.source == "written" else without_backticks(prose.text)
