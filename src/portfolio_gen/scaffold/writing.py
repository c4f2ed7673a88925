"""Creates files, and never replaces one."""

import os
from pathlib import Path

from portfolio_gen.model.errors import UserError


def create(path: Path, content: str) -> bool:
    """False if anything has that name already, even a link that leads nowhere."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        blocker = next(parent for parent in path.parents if os.path.lexists(parent))
        raise UserError(f"{blocker} is in the way, and is not a folder; move it") from None
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # The next run would keep a file that was cut short.
        raise
    return True
