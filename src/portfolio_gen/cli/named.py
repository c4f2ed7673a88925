"""Finds what an argument names, for the commands that share it."""

from argparse import Namespace
from collections.abc import Collection
from pathlib import Path

from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.parsing import suggestion


def templates_of(options: Namespace) -> Path | None:
    folder = Path(options.templates) if options.templates else None
    if folder and not folder.is_dir():
        raise UserError(f"{folder} is not a folder of templates")
    return folder


def is_named(path: str, wanted: str) -> bool:
    return repository_path(wanted) in (path, path.rpartition("/")[2])


def path_named(wanted: str, public: Collection[str]) -> str:
    """By its whole name, or by its last part where only one has that."""
    found = [path for path in public if is_named(path, wanted)]
    if repository_path(wanted) in found:
        return repository_path(wanted)
    if len(found) == 1:
        return found[0]
    advice = f"; write {' or '.join(found)}" if found else suggestion(wanted, sorted(public))
    if not advice and 0 < len(public) <= 5:
        advice = f"; import it first, or write {' or '.join(sorted(public))}"
    raise UserError(f"no public repository is called {wanted!r}{advice or '; import it first'}")
