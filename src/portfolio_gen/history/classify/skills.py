"""The skills that a person's commits show."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from portfolio_gen.history.classify.paths import is_unwritten, purpose
from portfolio_gen.history.classify.skill_table import SKILLS
from portfolio_gen.history.classify.words import Phrases, listed, name_words, words
from portfolio_gen.model.names import label_slug
from portfolio_gen.model.settings import SkillRule

# A commit gives a skill a point for its title and a point for its files.
_POINTS_NEEDED = 2
# The longer the history, the more often a word turns up by chance.
_COMMITS_PER_POINT = 50
_MOST_POINTS_NEEDED = 10
# A sweep through the tree touches everything and shows nothing.
_FILES_PER_MATCH = 5
_MOST_PER_COMMIT = 4


class Skills:
    def __init__(self, extra: Mapping[str, SkillRule]) -> None:
        in_titles: dict[str, set[str]] = defaultdict(set)
        in_paths: dict[str, set[str]] = defaultdict(set)
        self._files: dict[str, set[str]] = defaultdict(set)
        self._patterns: list[tuple[str, Callable[[str], bool]]] = []
        self._known: dict[str, frozenset[str]] = {}

        # A known skill that site.yaml spells differently takes that spelling.
        spelling = {label_slug(name): name for name in (*SKILLS, *extra)}
        for name, signs in SKILLS.items():
            skill = spelling[label_slug(name)]
            _enter(in_titles, _plain(listed(signs.words) + listed(signs.titles)), skill)
            _enter(in_paths, listed(signs.words), skill)
            _enter(self._files, listed(signs.files), skill)
        for name, rule in extra.items():
            skill = spelling[label_slug(name)]
            _enter(in_titles, _plain(rule.words), skill)
            if rule.paths:
                self._patterns.append((skill, _matcher(rule.paths)))
        self._in_titles, self._in_paths = Phrases(in_titles), Phrases(in_paths)

    def for_person(self, commits: Sequence[tuple[str, Sequence[str]]]) -> list[tuple[str, ...]]:
        """Each commit's skills, given the titles and paths of one person in one repository."""
        shown = [self._of_title(title) + self._of_files(paths) for title, paths in commits]
        points = Counter([skill for skills in shown for skill in skills])
        needed = min(_POINTS_NEEDED + len(commits) // _COMMITS_PER_POINT, _MOST_POINTS_NEEDED)

        def strongest(skills: list[str]) -> tuple[str, ...]:
            kept = {skill for skill in skills if points[skill] >= needed}
            ranked = sorted(kept, key=lambda skill: (-skills.count(skill), -points[skill], skill))
            return tuple(sorted(ranked[:_MOST_PER_COMMIT]))

        return [strongest(skills) if skills else () for skills in shown]

    def _of_title(self, title: str) -> list[str]:
        return list({skill for *_, found in self._in_titles.find(words(title)) for skill in found})

    def _of_files(self, paths: Sequence[str]) -> list[str]:
        found = [skill for path in paths for skill in self._of_path(path)]
        return [
            skill for skill in set(found) if found.count(skill) * _FILES_PER_MATCH >= len(paths)
        ]

    def _of_path(self, path: str) -> frozenset[str]:
        if (known := self._known.get(path)) is None:
            known = self._known[path] = frozenset(self._read_path(path))
        return known

    def _read_path(self, path: str) -> Iterable[str]:
        yield from (skill for skill, matches in self._patterns if matches(path))
        if is_unwritten(path):
            return
        for sign in _file_signs(path.lower()):
            yield from self._files.get(sign, ())
        if purpose(path) == "code":
            for *_, found in self._in_paths.find(name_words(path.rpartition(".")[0])):
                yield from found


def _enter(table: dict[str, set[str]], signs: Iterable[str], skill: str) -> None:
    for sign in signs:
        table[sign].add(skill)


def _plain(phrases: Iterable[str]) -> list[str]:
    return [" ".join(words(phrase)) for phrase in phrases]


def _file_signs(path: str) -> list[str]:
    """Every way in which the table can name this file."""
    *folders, name = path.split("/")
    return [
        name,
        f"*.{name.rpartition('.')[2]}" if "." in name else name,
        f"{name.rpartition('.')[0]}.*",
        "/".join(folders[:2]) + "/",
        *(f"{folder}/" for folder in folders),
    ]


def _matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec  # Slow to import, and most sites have no patterns.

    return GitIgnoreSpec.from_lines(patterns).match_file
