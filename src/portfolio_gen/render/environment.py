"""Jinja, set up so that every value is escaped in every kind of file."""

import html
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Getattr

from portfolio_gen.figures import wording
from portfolio_gen.model.rubric import RUBRIC
from portfolio_gen.model.text import clip
from portfolio_gen.render import charts, colours
from portfolio_gen.render.markdown import to_html


def environment(folders: Sequence[Path], site: object) -> Environment:
    ours = PrefixLoader({"theme": FileSystemLoader(folders[-1])})
    jinja = Environment(
        loader=ChoiceLoader([FileSystemLoader(folders, encoding="utf-8-sig"), ours]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    jinja.code_generator_class = _compiler(folders[-1])
    jinja.globals.update(site=site, rubric=RUBRIC)
    jinja.filters.update(
        markdown=lru_cache(maxsize=8)(to_html),  # A summary is also the page's description.
        text=html.escape,  # Several times quicker than autoescape, for the loop over commits.
        number="{:,}".format,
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


def _compiler(ours: Path) -> type[CodeGenerator]:
    class Compiler(CodeGenerator):
        """In our own templates `a.b` is always an attribute, so it needs no look-up at run time."""

        def visit_Getattr(self, node: Getattr, frame: Frame) -> None:
            if self.filename and Path(self.filename).is_relative_to(ours):
                self.visit(node.node, frame)
                self.write(f".{node.attr}")
            else:
                super().visit_Getattr(node, frame)

    return Compiler
