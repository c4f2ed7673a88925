"""Where caches live, and what invalidates all of them."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, msgpack
from xxhash import xxh3_128, xxh3_128_digest

import portfolio_gen

Entry = TypeVar("Entry")


def fingerprint(content: bytes | memoryview) -> bytes:
    """Tells whether content has changed. A rebuild takes it of every record and page."""
    return xxh3_128_digest(content)


def cache_folder(*parts: str) -> Path:
    """A folder in the user's cache. It may not exist yet."""
    if home := os.environ.get("XDG_CACHE_HOME"):
        return Path(home, "portfolio-gen", *parts).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("portfolio-gen").joinpath(*parts)


def files_below(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """In a fixed order and without hidden files. It follows links, but never in a circle."""
    if (real := folder.resolve()) not in above:
        for path in sorted(folder.glob("[!.]*")):
            if path.is_file():
                yield path
            elif path.is_dir() and path.name != "__pycache__":
                yield from files_below(path, (*above, real))


def folder_digest(folder: Path) -> str:
    """Changes with the name or the content of any file below a folder."""
    whole = xxh3_128()
    for path in files_below(folder):
        whole.update(os.fsencode(path.relative_to(folder)) + b"\0")
        whole.update(fingerprint(path.read_bytes()))
    return whole.hexdigest()


@cache
def program_digest() -> str:
    """The program's version, told by its source and by when its libraries were installed."""
    libraries = ("jinja2", "markdown", "markupsafe", "PIL", "pydantic", "pymdownx", "typst", "yaml")
    specs = map(find_spec, libraries)
    installed = [Path(spec.origin).stat().st_mtime_ns for spec in specs if spec and spec.origin]
    source = folder_digest(Path(portfolio_gen.__file__).parent)
    return fingerprint(repr((source, installed, sys.version)).encode()).hex()


def remember(path: Path, value: object) -> None:
    """Store a cache entry as plain data, if that can be done: a cache is only ever a speed-up."""
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    try:
        content = msgpack.encode(value)  # Fails on a file's name that is not Unicode.
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.writelines((fingerprint(content), content))
        draft.replace(path)
    except (OSError, UnicodeError):
        with suppress(OSError):
            draft.unlink()


def recall(path: Path, shape: type[Entry]) -> Entry | None:
    """A cache entry, unless it is missing, damaged or of another shape."""
    with suppress(OSError, DecodeError):
        stored = memoryview(path.read_bytes())
        if fingerprint(content := stored[16:]) == stored[:16]:
            return msgpack.decode(content, type=shape)
    return None
