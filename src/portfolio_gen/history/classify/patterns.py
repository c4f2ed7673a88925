"""The path patterns that users write in site.yaml."""

import re
from collections.abc import Callable, Sequence

from portfolio_gen.model.errors import UserError


def path_matcher(setting: str, patterns: Sequence[str]) -> Callable[[str], bool]:
    if not patterns:
        return lambda path: False
    from pathspec import GitIgnoreSpec  # Slow to import, and most sites have no patterns.

    try:
        return GitIgnoreSpec.from_lines(patterns).match_file
    except (ValueError, re.error) as error:
        raise UserError(f"site.yaml: {setting}: {error}; write patterns as in .gitignore") from None
