"""Jinja, set up so that every value is escaped in every kind of file."""

from collections.abc import Mapping, MutableMapping, Sequence
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    pass_context,
)

from portfolio_gen.model.rubric import RUBRIC
from portfolio_gen.model.strings import clip
from portfolio_gen.render import charts, colours
from portfolio_gen.render.code import with_code
from portfolio_gen.render.compiled import Compiled
from portfolio_gen.render.developer import columns
from portfolio_gen.render.fitting import fit
from portfolio_gen.render.markdown import to_html, to_text
from portfolio_gen.text import (
    career,
    filters,
    network,
    quality,
    search,
    statements,
    summaries,
    wording,
)
from portfolio_gen.views.person.pieces import merge_links
from portfolio_gen.views.person.view import bare_address

# Imported macros cannot see a page's variables, and they need this one for every link.
_root: ContextVar[str] = ContextVar("root")


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each include and import goes through them, which is slow with Jinja's ChainMap."""
        return {**self.globals, **(d or {})}


def environment(folders: Sequence[Path], site: object) -> Environment:
    ours = PrefixLoader({"theme": FileSystemLoader(folders[-1])})
    jinja = _Environment(
        loader=ChoiceLoader([FileSystemLoader(folders, encoding="utf-8-sig"), ours]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=Compiled(folders[-1]),
        optimized=False,  # Folding constants costs more at the start than it ever saves.
    )
    jinja.globals.update(site=site, rubric=RUBRIC, career_words=career)
    jinja.filters.update(
        url=_url,
        markdown=to_html,
        plain=lambda text: " ".join(to_text(text).split()),
        number=lru_cache(maxsize=4096)("{:,}".format),
        decimal="{:g}".format,
        percent=wording.percent,
        plural=wording.plural,
        noun=wording.noun,
        listing=wording.listing,
        tally=wording.tally,
        assists=wording.assists,
        month=wording.short_month,
        month_name=wording.month_name,
        day=wording.short_day,
        span=lambda months: wording.span(*months) if months else "",
        kind=wording.KIND_NAMES.__getitem__,
        month_summary=summaries.month_summary,
        code=with_code,
        without_backticks=wording.without_backticks,
        claim=statements.claim,
        evidence=statements.evidence,
        label=statements.label,
        brief=statements.brief,
        headline=statements.headline,
        dimension=quality.TITLES.__getitem__,
        score_source=quality.source,
        finding=quality.finding_words,
        merge_links=merge_links,
        person_line=search.person_line,
        connection=network.connection,
        clip=clip,
        fit=fit,
        columns=columns,
        showing=filters.showing,
        address=bare_address,
        hue=lru_cache(maxsize=1024)(colours.hue),
        shades=colours.accent_shades,
        monthly_chart=charts.monthly_chart,
        day_calendar=charts.day_calendar,
    )
    return jinja


def render(jinja: Environment, template: str, context: Mapping[str, Any]) -> str:
    _root.set(context["root"])
    return jinja.get_template(template).render(context)


@pass_context  # Otherwise Jinja would work out a constant's link once, for all pages.
def _url(_: object, href: str) -> str:
    """An `href` as a link from the page that is being rendered. Full addresses stay as they are."""
    return href if ":" in href or href.startswith("#") else _root.get() + href
