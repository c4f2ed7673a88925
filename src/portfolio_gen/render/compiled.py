"""Keeps the theme's compiled templates. Compiling takes longer than rendering a small site."""

import sys
from importlib.util import cache_from_source
from pathlib import Path

from jinja2.bccache import Bucket, BytecodeCache

from portfolio_gen.model.names import digest
from portfolio_gen.runtime.cache import program_digest, recall, remember


class Compiled(BytecodeCache):
    """They go where Python keeps its own bytecode, so nothing in the user's cache is ever run."""

    def __init__(self, theme: Path) -> None:
        self._theme = theme

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        """The file to keep it in. The user's templates have none."""
        is_ours = filename and Path(filename).is_relative_to(self._theme)
        return cache_from_source(self._theme / f"{digest(name)}.py") if is_ours else ""

    def load_bytecode(self, bucket: Bucket) -> None:
        stored = recall(Path(bucket.key), tuple[str, str, bytes]) if bucket.key else None
        if stored and stored[:2] == (program_digest(), str(self._theme)):
            bucket.bytecode_from_string(stored[2])  # Jinja checks that the source is the same.

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.key and not sys.dont_write_bytecode:
            code = bucket.bytecode_to_string()
            remember(Path(bucket.key), (program_digest(), str(self._theme), code))
