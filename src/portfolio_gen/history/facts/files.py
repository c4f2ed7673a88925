"""Follows source files through renames."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.facts.writing import File, Writing

_MUCH = 200  # lines


def follow(
    changes: Sequence[Change], authors: Mapping[str, str], today: Collection[str]
) -> list[File]:
    """`authors` are ids by sha, and `today` the paths that exist."""
    files: list[File] = []
    by_path: dict[str, File] = {}  # Old paths stay, for the branches that still use them.
    by_name: dict[str, list[File]] = defaultdict(list)
    writing, test_folders = Writing(), _test_folders(today)
    for change in changes:
        author, created, new_files = authors.get(change.sha), set(change.created), []
        for new, file in [(new, by_path.get(old)) for new, old in change.moved.items()]:
            if file:
                if _stem(new) != _stem(file.path):
                    file.taken_over |= author != file.creator or change.removed > _MUCH
                file.path, by_path[new] = new, file
        for file in filter(None, map(by_path.get, change.deleted)):
            file.deleted = change
        removed_from: dict[File, int] = {}
        for path, lines in change.files.items():
            if purpose(path) != "code" or path.startswith(test_folders):
                continue
            file, name = by_path.get(path), path.rpartition("/")[2]
            if not (file or path in created):
                earlier = None if path in change.moved else _moved_by_a_merge(path, by_name, today)
                file = by_path[path] = earlier or File(path, path, change)
                files += [file] * (file.first is change)
            elif not file or (path in created and file.path != path):
                moved, file = file, File(path, path, change, first_lines=lines)
                if moved and moved.path.rpartition("/")[2] == name:
                    moved.successor = file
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
            if author:
                file.commits[change.sha] = lines
        if author:
            writing.judge(change, author, new_files, removed_from)
    for path in (path for path in today if path in by_path or purpose(path) == "code"):
        file = by_path.get(path) or _moved_by_a_merge(path, by_name, today)
        if file and (file.path == path or file.path not in today):
            file.path, file.alive = path, True
    return files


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
