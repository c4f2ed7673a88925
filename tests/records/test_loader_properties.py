import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support.records import ANN

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.strings import printable
from portfolio_gen.records.files.lines import with_lines
from portfolio_gen.records.files.reading import parse_record
from portfolio_gen.records.files.yaml_loader import load

texts = st.text(min_size=1, max_size=12).map(printable).filter(lambda t: t.strip() and t != "<<")
trees = st.recursive(
    texts, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4)
)
PIECES = [*"[]{},:-#&*!|>?'\"\\\n\t ", "<<: ", "&a ", "*a", "- ", ": ", "---\n", "null", "\n  "]


@given(st.dictionaries(texts, trees, max_size=4), st.booleans())
def test_it_reads_what_pyyaml_writes(tree, flow):
    text = yaml.safe_dump(tree, default_flow_style=flow, allow_unicode=True)
    assert load(text.encode(), "f") == (tree, [])


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, len(ANN)), st.sampled_from(PIECES)), max_size=5))
def test_a_mistyped_record_gives_a_record_or_a_problem(slips):
    text = ANN
    for at, piece in slips:
        text = text[:at] + piece + text[at:]
    record, problems = parse_record(text.encode(), "f", PersonRecord)
    assert record or problems


@pytest.mark.parametrize("flow", [True, False])
def test_every_field_is_found_on_its_line(tmp_path, flow):
    tree = {"a": [{"b": ["v1", "v2"], "c": {"d": "v3"}}, "v4"], "e": "v5"}
    paths = [("a", 0, "b", 0), ("a", 0, "b", 1), ("a", 0, "c", "d"), ("a", 1), ("e",)]
    text = yaml.safe_dump(tree, default_flow_style=flow, width=5)
    (file := tmp_path / "f.yaml").write_text(text)
    for problem in with_lines(Problem(str(file), p, f"v{n}") for n, p in enumerate(paths, 1)):
        assert problem.message in text.splitlines()[problem.line - 1]
