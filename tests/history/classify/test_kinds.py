import random
from typing import get_args

import pytest

from portfolio_gen.history.classify import kind_table
from portfolio_gen.history.classify.kinds import kind_of, kind_of_title
from portfolio_gen.history.classify.words import listed, words
from portfolio_gen.model.fields import LONGEST_LABEL, Kind

SOURCE = ["src/engine.py"]


@pytest.mark.parametrize(
    "title, kind, why",
    [
        ("feat(api)!: page results", "feature", "feat: prefix"),
        ("Fix: add a lock", "fix", "Fix: prefix"),
        ("fix: revert to the old default", "fix", "fix: prefix"),
        ("ENH: tapered windows", "feature", "ENH: prefix"),
        ("[CONV] [BUG] Stride when w=1", "fix", "[BUG] prefix"),
        ("OPS-12: perf: one pass", "perf", "perf: prefix"),
        ("feat：潮汐表", "feature", "feat: prefix"),
        ("【修复】潮汐表", "fix", "[修复] prefix"),
        ("TIDE-12 | feat(api): ranges", "feature", "feat: prefix"),
        ("(TIDE-20) feat: a panel", "feature", "feat: prefix"),
        ("Merged PR 77: fix: a panel", "fix", "fix: prefix"),
        ("🔧 fix: the port", "fix", "fix: prefix"),
        ("🐛 Empty carts", "fix", "🐛 prefix"),
        ("♻️ Carts", "refactor", "♻ prefix"),
        (":sparkles: Carts", "feature", ":sparkles: prefix"),
        ("Feature/dark mode (#4)", "feature", "Feature/ prefix"),
        ('Revert "feat: add a cache"', "revert", '"revert" in the title'),
        ('chore: Revert "Add a cache"', "revert", '"revert" in the title'),
        ("v2.1.0-rc1", "chore", "the title is a version"),
        ("Add prefix option", "feature", '"add" in the title'),
        ("parser: added a strict mode", "feature", '"added" in the title'),
        ("OPS-12. Implemented paging", "feature", '"implemented" in the title'),
        ("Add a parser and tests", "feature", '"add" in the title'),
        ("Add missing include", "fix", '"add missing" in the title'),
        ("Fixed crash on empty input", "fix", '"fixed" in the title'),
        ("Export doesn’t close the file", "fix", '"doesn\'t" in the title'),
        ("KeyError in the loader", "fix", "an exception in the title"),
        ("Sped along by a faster hash", "perf", '"faster" in the title'),
        ("Speeding up the tokenizer", "perf", '"speeding up" in the title'),
        ("Cleaned up the loader", "refactor", '"cleaned up" in the title'),
        ("Stop using the global pool", "refactor", '"stop using" in the title'),
        ("Fix typos", "docs", '"typos" in the title'),
        ("Fixed warnings", "chore", '"fixed warnings" in the title'),
        ("Bump zlib to 1.3", "build", '"bump" in the title'),
        ("Prefix and fixture notes", "other", None),
        ("Update engine.py", "other", None),
        ("", "other", None),
    ],
)
@pytest.mark.parametrize("paths", [SOURCE, []])
def test_titles(title, kind, why, paths):
    assert kind_of(title, "", paths, len(paths), 0) == (kind, why)


@pytest.mark.parametrize(
    "paths, kind, why",
    [
        (["tests/test_a.py", "a_test.go"], "test", "only test files"),
        (["docs/guide.md"], "docs", "only documentation files"),
        ([".github/workflows/ci.yml"], "ci", "only CI files"),
        (["CHANGELOG.md", "Cargo.toml"], "build", "build files and no source code"),
        ([".gitignore", ".vscode/settings.json"], "chore", "only tool settings"),
        (["charts/web/values.yaml"], "fix", '"fix" in the title'),
        (["tests/test_a.py", "docs/a.md", "a.py"], "fix", '"fix" in the title'),
    ],
)
def test_files_outrank_words_only_where_the_product_is_untouched(paths, kind, why):
    assert kind_of("Fix the timeout", "", paths, 3, 1) == (kind, why)


def test_a_prefix_outranks_files():
    assert kind_of("feat: a guide", "", ["docs/guide.md"], 90, 0) == ("feature", "feat: prefix")


@pytest.mark.parametrize(
    "paths, added, removed, kind, why",
    [
        (SOURCE, 200, 4, "feature", "mostly new code"),
        ([*SOURCE, "tests/test_engine.py"], 400, 4, "feature", "mostly new code"),
        ([*SOURCE, "docs/engine.md"], 15, 2, "feature", "new code with documentation"),
        ([*SOURCE, "tests/test_engine.py"], 40, 2, "other", None),
        (SOURCE, 2, 2, "other", None),
        (SOURCE, 10, 90, "refactor", "more lines removed than added"),
        (SOURCE, 60, 50, "other", None),
        (SOURCE, 0, 0, "other", None),
    ],
)
def test_size_decides_where_words_do_not(paths, added, removed, kind, why):
    assert kind_of("Tide tables", "", paths, added, removed) == (kind, why)


def test_a_small_change_is_a_fix_only_with_a_word_that_points_there():
    narrow = [*SOURCE, "tests/test_engine.py"], 40, 2
    assert kind_of("Tables after dusk", "", *narrow) == ("fix", "a narrow change with a test")
    assert kind_of("Tables after dusk", "", SOURCE, 2, 2) == ("fix", "a small change to code")
    assert kind_of("潮汐表", "", *narrow) == kind_of("潮汐表", "", SOURCE, 2, 2) == ("other", None)


@pytest.mark.parametrize(
    "kind, titles",
    {
        "feature": """新增导出功能, 検索機能を追加, 검색 기능 추가, Añadir la búsqueda,
            Ajout de la recherche, Suche hinzugefügt, Добавлен поиск,
            Adiciona a busca, Arama eklendi, 给Export添加Excel""",
        "fix": """修复导出时的崩溃, 修复新增用户的问题, 検索の不具合を修正,
            검색 버그 수정, Corrección del menú,
            Исправлена ошибка, Fehler behoben, Naprawiono eksport, 导出bug, Sửa lỗi tìm kiếm""",
        "refactor": "重构导出, 検索をリファクタリング, Refatora a busca, Удалён старый код",
        "other": "Reparent the widgets, Dodge the tide, 导出",
    }.items(),
)
def test_the_verbs_of_other_languages(kind, titles):
    found = {title: kind_of(title, "", SOURCE, 3, 1)[0] for title in listed(titles)}
    assert found == dict.fromkeys(found, kind)


@pytest.mark.parametrize(
    "title, kind",
    [
        *(("Fix the scheduler", "fix"), ("feat: tides", "feature"), ("Add tides", "feature")),
        *(("Use the new pool", None), ("Tides", None), ('Revert "Add tides"', "revert")),
    ],
)
def test_a_requests_title_states_a_kind_only_in_clear_words(title, kind):
    assert kind_of_title(title) == kind


def test_a_body_tips_a_decision_and_never_outvotes_a_title():
    body = "The crash was a leak, a bug and a regression."
    assert kind_of("Tide tables", body, [], 0, 0) == ("fix", '"crash" in the message')
    assert kind_of("Add tide tables", body, [], 0, 0)[0] == "feature"


@pytest.mark.parametrize("table", [kind_table.FIRST_WORD, kind_table.IN_TITLE, kind_table.IN_BODY])
def test_every_entry_can_match_and_has_one_meaning(table):
    entries = [e for levels in table.values() for text in levels.values() for e in listed(text)]
    assert len(entries) == len(set(entries))
    assert entries == [" ".join(words(entry)) for entry in entries]


def test_any_text_gets_a_kind_and_a_reason_that_a_record_can_hold():
    pieces = [*"[]():!/ \n#-", "fix", "Revert", "feat", "🐛", "İ", "A-1", "x" * 5000, "(" * 5000]
    chance = random.Random(7)
    for _ in range(2000):
        title = "".join(chance.choices(pieces, k=chance.randrange(9)))
        kind, why = kind_of(title, title, [title], chance.randrange(300), chance.randrange(300))
        assert kind in get_args(Kind)
        assert why is None if kind == "other" else 0 < len(why) <= LONGEST_LABEL
