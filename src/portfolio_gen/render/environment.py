"""Jinja, set up so that every value is escaped in every kind of file."""

from collections.abc import MutableMapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from portfolio_gen.model.rubric import RUBRIC
from portfolio_gen.model.strings import clip
from portfolio_gen.render import charts, colours
from portfolio_gen.render.compiler import compiler_for
from portfolio_gen.render.markdown import to_html
from portfolio_gen.text import wording


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each page copies them, which is slow for the chain that Jinja would make."""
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
        optimized=False,  # Folding constants costs more at the start than it ever saves.
    )
    jinja.code_generator_class = compiler_for(folders[-1])
    jinja.globals.update(site=site, rubric=RUBRIC)
    jinja.filters.update(
        markdown=to_html,
        number=lru_cache(maxsize=4096)("{:,}".format),
        decimal="{:g}".format,
        plural=wording.plural,
        noun=wording.noun,
        month=wording.short_month,
        day=wording.short_day,
        kind=wording.KIND_NAMES.__getitem__,
        clip=clip,
        hue=colours.hue,
        shades=colours.accent_shades,
        monthly_chart=charts.monthly_chart,
        day_calendar=charts.day_calendar,
    )
    return jinja
