"""Follows source files through renames."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Mapping, Sequence

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.facts.names import is_nameless
from portfolio_gen.history.facts.writing import File, Writing
from portfolio_gen.titles.releases import is_release

_A_PIECE, _MUCH = 10, 200  # lines
_MOST_SOURCES, _FEW, _ONE_LINE_REPLACED = 5, 5, 2


def follow(
    changes: Sequence[Change], authors: Mapping[str, str], today: Collection[str]
) -> list[File]:
    """`authors` are ids by sha, and `today` the paths that exist."""
    files: list[File] = []
    by_path: dict[str, File] = {}  # Old paths stay, for the branches that still use them.
    by_name: dict[str, list[File]] = defaultdict(list)
    writing, test_folders = Writing(), _test_folders(today)
    for change in changes:
        rewritten = _rewritten(change, by_path) if change.created and change.deleted else {}
        author, created, new_files = authors.get(change.sha), {*change.created} - {*rewritten}, []
        for new, file in [(n, by_path.get(old)) for n, old in (change.moved | rewritten).items()]:
            if file:
                if _stem(new) != _stem(file.path):
                    file.taken_over |= author != file.creator or change.removed > _MUCH
                file.path, by_path[new] = new, file
        for file in filter(None, map(by_path.get, change.deleted)):
            file.deleted = change
        removed_from: dict[File, int] = {}
        only_numbers = change.kind == "chore" and is_release(change.title)
        for path, lines in change.files.items():
            if purpose(path) != "code" or path.startswith(test_folders):
                continue
            file, name = by_path.get(path), path.rpartition("/")[2]
            if not (file or path in created):
                earlier = None if path in change.moved else _moved_by_a_merge(path, by_name, today)
                file = by_path[path] = earlier or File(path, path, change)
                files += [file] * (file.first is change)
            elif not file or (path in created and (file.path != path or file.is_over(change))):
                old, file = file, File(path, path, change, first_lines=lines, predecessor=file)
                if old and _has_moved_away(old, path):
                    old.successor = file
                files.append(file)
                by_path[path] = file
                by_name[name].append(file)
                new_files.append(file)
            added = lines - (removed := change.removed_by_file.get(path, 0))
            file.lines += added - removed
            if removed:
                removed_from[file] = removed
            # Lines that replace others may be those lines, indented or formatted anew.
            file.added_by[author] += added - 3 * min(added, removed) // 4
            if author and not (only_numbers and lines <= _A_PIECE):
                file.commits[change.sha] = file.commits.get(change.sha, 0) + lines
        if author:
            sources = _sources(change, author, by_path) if new_files else ()
            for file in new_files:
                file.sources = sources
            writing.judge(change, author, new_files, removed_from)
    for path in (path for path in today if path in by_path or purpose(path) == "code"):
        file = by_path.get(path) or _moved_by_a_merge(path, by_name, today)
        if file and (file.path == path or file.path not in today):
            file.path, file.alive = path, True
    for file in files:
        _forget_version_bumps(file)
    return files


def _has_moved_away(file: File, path: str) -> bool:
    """To another folder, under the same name."""
    name = path.rpartition("/")[2]
    return file.path != path and file.path.rpartition("/")[2] == name and not is_nameless(name)


def _forget_version_bumps(file: File) -> None:
    """Where most commits replace one line, that line is a version number, and they are no work."""
    others = {sha: lines for sha, lines in file.commits.items() if lines != _ONE_LINE_REPLACED}
    if len(file.commits) - len(others) > max(len(others), _FEW):
        file.commits = others


def _rewritten(change: Change, known: Container[str]) -> dict[str, str]:
    """Old paths by new ones. Git sees no rename if much changed, as from Pager.java to Pager.kt."""
    gone = [path for path in change.deleted if path in known]
    new = [path for path in change.created if purpose(path) == "code"]
    counts = Counter(map(_stem, (*gone, *new)))
    old = {_stem(path): path for path in gone if counts[_stem(path)] == 2}
    return {path: old[_stem(path)] for path in new if _stem(path) in old}


def _sources(change: Change, author: str, by_path: Mapping[str, File]) -> tuple[str, ...]:
    """Their paths before the commit."""
    losses = Counter(change.removed_by_file).most_common(_MOST_SOURCES)
    shorter = (path for path, lines in losses if lines >= _A_PIECE and path in by_path)
    return tuple(change.moved.get(p, p) for p in shorter if not by_path[p].is_mainly_by(author))


def _moved_by_a_merge(
    path: str, by_name: Mapping[str, list[File]], today: Collection[str]
) -> File | None:
    """A project that is merged in lands below a folder, and no commit shows that rename."""
    for file in reversed(by_name.get(path.rpartition("/")[2], [])[-20:]):
        if file.lines > 0 and path.endswith(f"/{file.path}") and file.path not in today:
            file.path = path
            return file
    return None


def _stem(path: str) -> str:
    return "".join(filter(str.isalpha, path.rpartition("/")[2].partition(".")[0].lower()))


def _test_folders(paths: Collection[str]) -> tuple[str, ...]:
    """A top folder like `testing` is code in one project and tests in another. Its files tell."""
    votes = Counter[str]()
    for path in paths:
        if "test" in (top := path.partition("/")[0]) and top != path:
            votes[f"{top}/"] += {"test": 1, "code": -1}.get(purpose(path), 0)
    return tuple(top for top, vote in votes.items() if vote > 0)
