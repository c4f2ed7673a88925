"""Creates files, and never replaces one."""

import os
from pathlib import Path

from portfolio_gen.model.errors import UserError
from portfolio_gen.runtime.files import write_whole


def create(path: Path, content: str) -> bool:
    """False if anything has that name already, even a link that leads nowhere."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        blocker = next(parent for parent in path.parents if os.path.lexists(parent))
        raise UserError(f"{blocker} is in the way, and is not a folder; move it") from None
    if is_free := not os.path.lexists(path):
        write_whole(path, content.encode())
    return is_free
