"""Divides a repository into components: as finely as their size and activity justify."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os.path import commonpath

from portfolio_gen.history.classify.changelog_entries import form_of
from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.patterns import path_matcher
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.dates import days_between
from portfolio_gen.history.facts.names import Parts, names_of, parts_of
from portfolio_gen.history.facts.writing import File
from portfolio_gen.model.components import SUPPORTING, is_generic
from portfolio_gen.titles.releases import is_release

_COMMITS_PER_COMMIT_NEEDED = 500  # In a larger repository, a component needs more commits.
_FEWEST_COMMITS, _ENOUGH_COMMITS = 3, 25
_FEWEST_LINES, _ENOUGH_LINES = 40, 300
_SPLIT_AT_COMMITS, _SPLIT_AT_LINES = 40, 2000
_MOST_COMPONENTS = 400
_LARGE_PAST = 0.01  # of all commits, for a folder that was removed
_GAP = 365  # days
_BROAD = 12  # A commit that touches more components than this is about none of them.


@dataclass(eq=False, slots=True)
class Part:
    """A component while it is being worked out."""

    name: str
    parent: "Part | None" = None
    files: list[File] = field(default_factory=list)  # Those of the components inside it too.
    # By sha, in the order of the history: the share of the commit's code that is in it.
    commits: dict[str, float] = field(default_factory=dict)
    broad_commits: list[str] = field(default_factory=list)  # Too broad to be about it.
    first_files: list[File] = field(default_factory=list)  # Those that were written for it.

    @property
    def is_taken_over(self) -> bool:
        """It is one file, or a file and its header, which has changed its name and its owner."""
        return len(self.files) <= 2 and any(file.taken_over for file in self.files)

    @property
    def is_removed(self) -> bool:
        return bool(self.files) and not any(file.alive for file in self.files)

    @property
    def first_file(self) -> File | None:
        """Where all of its files were once deleted, those that came later began it anew."""
        files = [file for file in self.first_files if file.first_lines or file.commits]
        first, until = None, ""
        for file in sorted(files, key=lambda file: file.first.committed):
            began = file.first.committed
            first = file if began[:7] > until or (file.predecessor and began >= until) else first
            until = max(until, file.until)
        return first if any(file.alive for file in files) else None

    @property
    def path(self) -> str | None:
        paths = [file.home for file in self.files if file.alive]
        stems = {path.rpartition(".")[0] for path in paths}
        return paths[0] if len(stems) == 1 else commonpath(paths) if paths else None


def components_of(
    files: Sequence[File],
    changes: Sequence[Change],
    project: str,
    stated: Mapping[str, Sequence[str]],
) -> list[Part]:
    """Also gives each change its components. Those that site.yaml names take their files first."""
    named = [(Part(name), path_matcher(f"components.{name}", own)) for name, own in stated.items()]
    homes: dict[File, list[Part]] = {}
    for file in files:
        homes[file] = [part for part, matches in named if matches(file.path)]
        for part in homes[file]:
            part.files.append(file)
            part.first_files.append(file)
    found = _from_paths([file for file in files if not homes[file]], project, len(changes), homes)

    touched: dict[str, Counter[Part]] = defaultdict(Counter)
    code = Counter[str]()
    for file, parts in homes.items():
        for sha, lines in file.commits.items():
            code[sha] += lines
            for part in parts:
                touched[sha][part] += lines
    supporting = {kind: Part(name) for kind, name in SUPPORTING.items()}
    for change in changes:
        parts = [part for part, _ in touched[change.sha].most_common()]
        parts += [p for p, matches in named if p not in parts and any(map(matches, change.files))]
        if not parts and change.tests is None and not is_release(change.title):
            kinds = Counter(purpose(path) for path in change.files if not form_of(path))
            parts = [supporting[kind] for kind, _ in kinds.most_common(1) if kind in supporting]
        while len(parts) > _BROAD and any(part.parent for part in parts):
            parts = list(dict.fromkeys(part.parent or part for part in parts))
        parts = parts if len(parts) <= _BROAD else []
        change.components = tuple(dict.fromkeys(part.name for part in parts))
        shares = Counter[Part]()
        for inner, lines in touched[change.sha].items():
            for part in _with_parents([inner]):
                shares[part] += lines
        for part in _with_parents(parts):
            part.commits[change.sha] = shares[part] / code[change.sha] if part in shares else 1
        for part in (part for part in shares if change.sha not in part.commits):
            part.broad_commits.append(change.sha)
    return _one_for_each_name([*(part for part, _ in named), *found, *supporting.values()])


def _from_paths(
    files: list[File], project: str, commits: int, homes: dict[File, list[Part]]
) -> list[Part]:
    commits_by_path = {f.first_path: 0 for f in files} | {f.home: len(f.commits) for f in files}
    parts = parts_of(commits_by_path, project)
    began_in = _by_folder(files, lambda file: parts[file.first_path])
    inside = _by_folder(files, lambda file: parts[file.home])
    inside = {key: _since_the_last_gap(own) for key, own in inside.items()}
    chosen = _chosen(inside, commits)
    found = {key: Part(name, files=inside[key]) for key, name in names_of(chosen, project).items()}

    for key, part in found.items():
        around = (key[:n] for n in range(len(key) - 1, 0, -1))
        part.parent = next((found[each] for each in around if each in found), None)
        part.first_files = _written_for(key, part.files, parts, began_in)
    for part in found.values():  # The parts inside a folder come after it.
        homes |= {file: [part] for file in part.files}
    return list(found.values())


def _by_folder(files: list[File], parts: Callable[[File], Parts]) -> dict[Parts, list[File]]:
    """Each file is under its own name, and under those of all folders around it."""
    found: dict[Parts, list[File]] = defaultdict(list)
    for file in files:
        for depth in range(1, len(own := parts(file)) + 1):
            found[own[:depth]].append(file)
    return found


def _since_the_last_gap(files: list[File]) -> list[File]:
    """What was gone for long before these files came was another thing with the same name."""
    since = until = ""
    for file in sorted(files, key=lambda file: file.first.committed):
        if file.first.committed > until > "" and days_between(until, file.first.committed) > _GAP:
            since = file.first.committed
        until = max(until, file.until)
    return [file for file in files if file.first.committed >= since]


def _chosen(inside: Mapping[Parts, list[File]], total: int) -> list[Parts]:
    needed = min(max(_FEWEST_COMMITS, total // _COMMITS_PER_COMMIT_NEEDED), _ENOUGH_COMMITS)
    sizes: dict[Parts, tuple[int, int]] = {}
    removed: set[Parts] = set()
    for key in sorted(inside, key=len):
        above = sizes.get(key[:-1], (0, 0))
        is_small = above[0] < _SPLIT_AT_COMMITS and above[1] < _SPLIT_AT_LINES
        if len(key) > 1 and (is_small or key[:-1] in removed):
            continue
        alive = [file for file in inside[key] if file.alive]
        commits = len({sha for file in inside[key] for sha in file.commits})
        lines = sum(file.lines for file in alive)
        small = needed == _FEWEST_COMMITS
        is_folder = any(f"/{key[-1]}/" in f"/{file.path}" for file in alive)
        was_large = commits >= max(_ENOUGH_COMMITS, _LARGE_PAST * total) and inside[key][2:]
        if not alive and was_large and not is_generic(key[-1]):
            sizes[key] = commits, 0
            removed.add(key)
        elif alive and (
            (commits >= needed and lines >= _FEWEST_LINES)
            or (lines >= _ENOUGH_LINES and commits >= needed // 3)
            or (small and len(key) == 1 and (is_folder or lines >= _FEWEST_LINES))
        ):
            sizes[key] = commits, lines
    # A folder that only holds one other component adds nothing to it.
    wrappers = {key[:-1] for key in sizes if len(inside[key]) == len(inside.get(key[:-1], ()))}
    kept = sorted(sizes.keys() - wrappers, key=lambda key: (-sizes[key][0], key))
    return sorted(kept[:_MOST_COMPONENTS])


def _written_for(
    key: Parts, files: list[File], parts: Mapping[str, Parts], began_in: Mapping[Parts, list[File]]
) -> list[File]:
    """Empty for a folder that began by taking in files from elsewhere: nobody created that."""
    oldest = _oldest(files)
    now, then = parts[oldest.home], parts[oldest.first_path]
    before = began_in.get(then[: max(0, len(then) - len(now) + len(key))], [])
    renamed = 2 * len(set(files).intersection(before)) > len(before)
    return files if now == key or then[: len(key)] == key or renamed else []


def _oldest(files: Iterable[File]) -> File:
    """Not by the author's date, which a commit keeps when it is rebased years later."""
    return min(files, key=lambda file: file.first.committed)


def _with_parents(parts: Iterable[Part]) -> Iterable[Part]:
    for start in parts:
        part: Part | None = start
        while part:
            yield part
            part = part.parent


def _one_for_each_name(parts: list[Part]) -> list[Part]:
    """A folder may be called "documentation", or have a name from site.yaml."""
    found: dict[str, Part] = {}
    for part in parts:
        if (first := found.setdefault(part.name, part)) is not part:
            first.commits |= part.commits
    return [part for part in found.values() if part.commits]
