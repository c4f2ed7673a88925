"""The skills that one title or one path points to."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.patterns import path_matcher
from portfolio_gen.history.classify.skill_table import SKILLS
from portfolio_gen.history.classify.unwritten import is_copied
from portfolio_gen.history.classify.words import Phrases, listed, name_words, words
from portfolio_gen.model.names import label_slug
from portfolio_gen.model.settings import SkillRule

WORD_POINTS = 1
FILE_POINTS = 2  # A .cu file is GPU work, where the word "warp" only may be.


class SkillSigns:
    """The built-in table together with the rules of site.yaml."""

    def __init__(self, extra: Mapping[str, SkillRule]) -> None:
        in_titles: dict[str, set[str]] = defaultdict(set)
        in_paths: dict[str, set[str]] = defaultdict(set)
        self._files: dict[str, set[str]] = defaultdict(set)
        self._patterns: list[tuple[str, Callable[[str], bool]]] = []
        self._known: dict[str, dict[str, int]] = {}

        self._spellings = {label_slug(name): name for name in (*SKILLS, *extra)}
        for name, signs in SKILLS.items():
            skill, anywhere = self.spelling(name), _with_plurals(signs.words)
            _enter(in_titles, anywhere + _with_plurals(signs.titles), skill)
            _enter(in_paths, anywhere, skill)
            _enter(self._files, listed(signs.files), skill)
        for name, rule in extra.items():
            skill = self.spelling(name)
            _enter(in_titles, [" ".join(words(phrase)) for phrase in rule.words], skill)
            if rule.paths:
                self._patterns.append((skill, path_matcher(f"skills.{name}.paths", rule.paths)))
        self._in_titles, self._in_paths = Phrases(in_titles), Phrases(in_paths)

    def spelling(self, skill: str) -> str:
        """A known skill that site.yaml spells differently takes that spelling."""
        return self._spellings[label_slug(skill)]

    def of_title(self, title: str) -> dict[str, int]:
        return _points(self._in_titles, words(title))

    def of_path(self, path: str) -> dict[str, int]:
        if path not in self._known:
            self._known[path] = self._read_path(path)
        return self._known[path]

    def _read_path(self, path: str) -> dict[str, int]:
        by_file = [skill for skill, matches in self._patterns if matches(path)]
        if not is_copied(path):
            by_file += [skill for key in _keys(path) for skill in self._files.get(key, ())]
        said = name_words(path.rpartition(".")[0]) if _is_own_code(path) else []
        return _points(self._in_paths, said) | dict.fromkeys(by_file, FILE_POINTS)


def _is_own_code(path: str) -> bool:
    return purpose(path) == "code" and not is_copied(path)


def _points(phrases: Phrases[set[str]], said: list[str]) -> dict[str, int]:
    return {skill: WORD_POINTS for _, _, skills in phrases.find(said) for skill in skills}


def _enter(table: dict[str, set[str]], signs: Iterable[str], skill: str) -> None:
    for sign in signs:
        table[sign].add(skill)


def _with_plurals(entries: str) -> list[str]:
    """Not for acronyms, where an s makes another word: "ros" and "ross"."""
    phrases = listed(entries)
    return phrases + [phrase + "s" for phrase in phrases if len(phrase) > 3]


def _keys(path: str) -> list[str]:
    """Every way in which the table can name this file."""
    *folders, name = path.lower().split("/")
    stem, *endings = name.split(".")
    keys = [name, "/".join(folders[:2]) + "/", *(f"{folder}/" for folder in folders)]
    if endings:
        keys += [f"*.{endings[-1]}", "*." + ".".join(endings[-2:])]
        keys += [".".join([stem, *endings[:-1], "*"])]
    return keys
