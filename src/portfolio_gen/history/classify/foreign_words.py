"""The common verbs of commit titles in languages other than English."""

import re
from collections.abc import Iterator

from portfolio_gen.history.classify.words import listed
from portfolio_gen.model.fields import Kind
from portfolio_gen.model.names import fold

# Chinese, Japanese and Korean do not set these apart with spaces, so they match anywhere.
_ANYWHERE: dict[Kind, dict[int, str]] = {
    "feature": {
        6: """新增, 新功能, 新特性, 增加, 添加, 支持, 支援, 实现, 實現, 實作, 引入, 追加, 実装,
            導入, 新機能, サポート, 추가, 구현, 지원, 도입""",
        3: "加入, 允许, 提供, 集成, 增强, ように",
    },
    "fix": {
        7: "修复, 修復, 解决, 解決, 纠正, 不具合, バグ, 버그, 해결, 고침",
        5: "修正, 崩溃, 防止, 避免, 不生效, 无法, 直す, 直し, クラッシュ, 오류, 방지",
        3: "问题, 問題, 错误, 錯誤, 报错, 수정",
    },
    "perf": {7: "性能, 效能, 提速, 加速, 高速化, パフォーマンス, 성능, 最適化, 최적화"},
    "refactor": {
        7: "重构, 重構, 重命名, 简化, 代码优化, 优化代码, リファクタ, 리팩토링, 리팩터링",
        4: "删除, 刪除, 移除, 去除, 去掉, 清理, 整理, 削除, 移動, 삭제, 제거, 정리",
    },
    "test": {8: "单元测试, 测试用例, 單元測試, 单测", 5: "测试, 測試, テスト, 테스트"},
    "docs": {9: "注释, 註解, 文档, 错别字, 拼写, ドキュメント, コメント, 誤字, 문서, 주석, 오타"},
    "build": {6: "升级, 升級, 依赖"},
    "chore": {7: "格式化, 代码格式, 版本号, 发布, リリース, フォーマット, 릴리스"},
}
# The beginnings of words, without Latin accents: Spanish, Portuguese, French, Italian, German,
# Dutch, Polish, Russian, Ukrainian, Turkish, Indonesian and Vietnamese. A $ ends the word.
_BEGINNINGS: dict[Kind, dict[int, str]] = {
    "feature": {
        6: """agreg, anad, adicion, implementa$, implementar$, implementac, implementad, ajout,
            aggiun, hinzu, hinzugef, implementier, toegevoegd, toevoeg, doda, добав, реализ, дода,
            реаліз, ekle, tambah, menambah, them moi, nueva funcion, nova funcional, nouvelle""",
    },
    "fix": {
        7: """corrig, correg, correcc, correcao, correcoes, correz, corrett, arregl, solucion,
            consert, repar$, reparer, repare$, risol, beheb, behob, korrigier, korrektur, gefixt,
            opgelost, napraw, popraw, исправ, поправ, почин, фикс, пофикс, виправ, duzelt, perbaik,
            memperbaik, sua loi, correction de, correction du, correction des""",
        3: "fehler, ошибк, помилк, erreur, hata$",
    },
    "perf": {7: "optimiza$, optimizar, optimizac, otimiz, optimier, ottimizz, оптимиз, ускор"},
    "refactor": {
        7: "refactoriza, refator, refactoris, refaktor, рефактор, limpieza, nettoy, aufgeraumt",
        4: "elimina$, eliminar, eliminad, supprim, rimoss, entfern, usun, удал, видал, hapus",
    },
    "docs": {9: "documentac, documentaz, dokument, документац, опечат, tippfehler"},
}
_MEANINGS = {
    phrase: (points, kind)
    for table in (_ANYWHERE, _BEGINNINGS)
    for kind, levels in table.items()
    for points, phrases in levels.items()
    for phrase in (each.removesuffix("$") for each in listed(phrases))
}


def _choice(table: dict[Kind, dict[int, str]]) -> str:
    phrases = [
        each for levels in table.values() for text in levels.values() for each in listed(text)
    ]
    return "|".join(sorted(phrases, key=len, reverse=True)).replace("$", r"\b")


_UNSPACED = re.compile(f"({_choice(_ANYWHERE)})")
_SPACED = re.compile(rf"\b({_choice(_BEGINNINGS)})\w*")


def foreign_words(title: str) -> Iterator[tuple[int, Kind, str]]:
    """The points, the kind and the word, once for each word."""
    plain = fold(title)
    found = [*_SPACED.finditer(plain), *(() if plain.isascii() else _UNSPACED.finditer(plain))]
    for phrase, match in {match[1]: match for match in found}.items():
        yield *_MEANINGS[phrase], match[0][:40]
