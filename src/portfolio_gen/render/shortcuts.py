"""Jinja with shorter paths for what pages do millions of times. The output is the same."""

from collections.abc import MutableMapping
from types import FunctionType
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import BlockReference, Context, Macro
from markupsafe import Markup, escape


def escaped(value: object) -> str:
    """Output is only joined, so text with nothing to escape need not become a Markup."""
    if type(value) is str:
        if not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value):
            return value
    elif type(value) is Markup:
        return value
    elif type(value) is int:
        return str(value)
    return escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Only where there is no such attribute does Jinja look for an item of that name."""
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else environment.getattr(owner, {node.attr!r}))")


def _is_plain_function(called: object) -> bool:
    """Jinja's decorators, such as `pass_context`, leave an attribute on a function."""
    return type(called) is FunctionType and not vars(called)


class _Context(Context):
    def call(self, called: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Jinja would find out at each call whether to pass a context, which takes long."""
        if type(called) is Macro:
            args = self.eval_ctx, *args
        elif type(called) is not BlockReference and not _is_plain_function(called):
            return super().call(called, *args, **kwargs)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return called(*args, **kwargs)


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each include and import goes through them, which is slow with Jinja's ChainMap."""
        return {**self.globals, **(d or {})}
