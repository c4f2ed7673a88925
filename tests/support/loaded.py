"""Importing this does once what each command would do again before its real work.

Loading the program and compiling the theme take most of a short run, and the tests make a
thousand such runs. Tests that start a real process still cover that part.
"""

import pkgutil
from importlib import import_module

from jinja2 import Environment

import portfolio_gen.cli
from portfolio_gen.history.classify.unwritten import is_copied
from portfolio_gen.identity.domains import organization_of
from portfolio_gen.model.fields import Record
from portfolio_gen.model.settings import Settings
from portfolio_gen.render.environment import environment
from portfolio_gen.render.theme import theme_of

_compile, _compiled = Environment.compile, {}


def _compile_once(jinja, source, *args, **options):
    key = type(jinja), source, args, tuple(options.items())
    if key not in _compiled:
        _compiled[key] = _compile(jinja, source, *args, **options)
    return _compiled[key]


def _compile_theme():
    jinja = environment(theme_of(Settings(), None, None).folders, site=None)
    for name in jinja.list_templates(["html", "xml", "svg"]):
        if not name.startswith("theme/"):
            jinja.get_template(name)


def _build_models(model):
    model.model_rebuild()
    for each in model.__subclasses__():
        _build_models(each)


Environment.compile = _compile_once
for _module in pkgutil.iter_modules(portfolio_gen.cli.__path__):
    import_module(f"portfolio_gen.cli.{_module.name}")
_compile_theme()
_build_models(Record)
organization_of("ann@acme.example")
is_copied("engine.py")
