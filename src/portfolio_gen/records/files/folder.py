"""What is where in the profiles folder."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from portfolio_gen.model.errors import Problem, UserError, refuse
from portfolio_gen.model.names import repository_path, slug
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.settings import Settings
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.reading import read_bytes, read_record

_ENDINGS = (".yaml", ".yml")
_COPIES = ("~", ".bak", ".orig", ".swp", ".tmp", ".md")  # Backups and notes.
_FOLDERS = ("developers", "repositories", "imported", "synced", "narrated")
_LITTER = (".", "~", "#")  # Editors' and file managers' own files start so.


def require(profiles: Path) -> None:
    if not profiles.is_dir():
        raise UserError(
            f"{profiles} is not a folder; run `portfolio-gen init`, or name one with --profiles"
        )


def settings_file(profiles: Path) -> Path | None:
    found = sorted(p for p in profiles.glob("[sS]ite.*") if p.suffix.lower() in _ENDINGS)
    if len(found) > 1:
        raise UserError(f"{found[0]} and {found[1]} both hold settings; keep one")
    if found and leads_outside(found[0], profiles):
        raise UserError(f"{found[0]}: {OUTSIDE}")
    return found[0] if found else None


def read_settings(profiles: Path) -> Settings:
    if (file := settings_file(profiles)) is None:
        return Settings()
    settings, problems = read_record(file, Settings)
    refuse(problems)
    return settings or Settings()


OUTSIDE = "this is not a file inside the profiles folder; put a copy there"


def leads_outside(path: Path, profiles: Path) -> bool:
    """Records come from strangers, and a link could bring any of this machine's files in."""
    real = Path(os.path.realpath(path))
    return not (real.is_relative_to(profiles.resolve()) and os.path.isfile(real))  # noqa: PTH113 - never raises


def developer_files(profiles: Path, problems: list[Problem], below: str = "") -> dict[str, str]:
    """By id."""
    folder = profiles / below / "developers"
    return _files(profiles, folder, lambda name: slug(name.rpartition("/")[2]), problems)


def repository_files(profiles: Path, problems: list[Problem], below: str = "") -> dict[str, str]:
    """By the repository's path. Model-written files are already named by it."""
    folder = profiles / below / "repositories"
    return _files(profiles, folder, str if below else repository_path, problems)


def strays(profiles: Path) -> Iterator[Problem]:
    """Records in a wrong place are never read, and one of them may be a privacy rule."""
    for path in sorted(profiles.iterdir()):
        if path.name.startswith(_LITTER) or path.name in _FOLDERS:
            continue
        if path.is_dir() and (advice := suggestion(path.name, _FOLDERS)):
            yield Problem(str(path), (), f"this folder is not read{advice}")
        elif path.is_dir() and not path.is_symlink():
            for name, entry in _walk(str(path), ""):
                if name.lower().endswith(_ENDINGS):
                    yield from _unread(entry, "move it to developers/ or repositories/")
        elif path.suffix.lower() in _ENDINGS and path.stem.lower() != "site":
            message = "this file is not read; name it site.yaml, or move it to developers/"
            yield Problem(str(path), (), message)


def _files(
    profiles: Path, folder: Path, identify: Callable[[str], str], problems: list[Problem]
) -> dict[str, str]:
    files: dict[str, str] = {}
    for name, entry in _walk(str(folder), ""):
        stem, ending = os.path.splitext(name)  # noqa: PTH122 - pathlib is slow on 20,000 files
        # A repository may be called .github, but ._name is what macOS leaves on shared disks.
        dotted = folder.name == "repositories" and entry.name[1:2].isalnum()
        if entry.name.startswith(_LITTER) and not (dotted and ending.lower() in _ENDINGS):
            continue
        plain = entry.is_file(follow_symlinks=False)
        if ending.lower() not in _ENDINGS:
            if not name.lower().endswith(_COPIES):
                problems += _unread(entry, "a record is a file whose name ends in .yaml")
        elif not plain and leads_outside(Path(entry.path), profiles):
            problems.append(Problem(entry.path, (), OUTSIDE))
        elif (other := files.setdefault(identify(printable(stem)), entry.path)) != entry.path:
            message = f"this has the same id as {other}; rename one, or join the two"
            problems.append(Problem(entry.path, (), message))
    if files and not folder.resolve().is_relative_to(profiles.resolve()):
        problems.append(Problem(str(folder), (), OUTSIDE))
        return {}
    return files


def _unread(entry: os.DirEntry[str], advice: str) -> Iterator[Problem]:
    """Only a file that looks like a record matters, and one with a privacy rule is an error."""
    text = (
        read_bytes(entry.path).replace(b"\0", b"") if entry.is_file(follow_symlinks=False) else b""
    )
    rule = re.search(rb"(?m)^\W{0,9}(hidden|visibility)\W?:", text)
    if rule or entry.is_dir() or re.search(rb"(?m)^\W{0,9}(name|url|description)\W?:", text):
        yield Problem(entry.path, (), f"this is not read; {advice}", warning=not rule)


def _walk(folder: str, prefix: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    if not Path(folder).is_dir():
        return
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        name = prefix + entry.name
        if not entry.is_dir(follow_symlinks=False):
            yield name, entry
        elif entry.name != ".git":
            yield from _walk(entry.path, f"{name}/")
