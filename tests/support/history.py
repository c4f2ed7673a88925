"""A repository's history as import reads it, before anything is counted or stored."""

import os
from unittest.mock import patch

from portfolio_gen.history.commits.reading import read_history
from portfolio_gen.history.git.clone import open_clone


def history_of(repo):
    with patch.dict(os.environ, XDG_CACHE_HOME=str(repo.path.parent / "cache")):
        return read_history(open_clone(str(repo.path)), [])


def changes_of(repo):
    """By title."""
    return {change.title: change for change in history_of(repo).graph.ordered}
