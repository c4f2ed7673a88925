"""Which replies are kept."""

import json

import pytest

from portfolio_gen.narrate.checks import Refused
from portfolio_gen.narrate.material import ShownCommit
from portfolio_gen.narrate.questions import GradesQuestion, SummaryQuestion

MONTH = SummaryQuestion(
    "",
    ("statements", "pieces", "skills"),
    (
        ShownCommit("aaaaaa1", "feature", "Add a Kafka parser for Python 3.12", ("Rust",)),
        ShownCommit("aaaaaa2", "perf", "Make parse_rows 40% faster with 2 threads", ()),
    ),
)
GRADES = GradesQuestion("Add retries", "File: net.py\n+def fetch(url, attempts=3):")


def summary(text="Added a parser.", commits=("c1",), **more):
    return json.dumps({"statements": [{"commits": commits, "text": text}], **more})


def grades(reason, grade=4):
    rest = dict.fromkeys(("maintainability", "architecture", "performance"))
    return json.dumps({"correctness": {"reason": reason, "grade": grade}, **rest})


@pytest.mark.parametrize(
    "text",
    [
        "Added a Kafka parser in Rust, for Python 3.12.",
        "Built a parser API that does less I/O.",
        "Sped up parse_rows by 40% with two threads.",
        "Merged the parsers into one.",
        "Replaced a parser that led to crashes.",
        "Made parse_rows 40 percent faster.",
    ],
)
def test_a_faithful_statement_is_kept_with_the_shas_it_cites(text):
    (statement,) = MONTH.accept(summary(text, ["c2", "c1", "c2"]))["statements"]
    assert (statement.text, statement.commits) == (text, ("aaaaaa2", "aaaaaa1"))


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (summary(commits=[]), "cites no commit"),
        (summary(commits=["c1", "c3"]), "not in the data"),
        (summary(commits=["aaaaaa1"]), "not in the data"),
        (summary("Added 7 parsers."), "figure"),
        (summary("Added seven parsers."), "figure"),
        (summary("Added a parser in one commit."), "figure"),
        (summary("Added dozens of parsers."), "figure"),
        (summary("Doubled the parser's speed."), "figure"),
        (summary("Made the parser 40% faster."), "figure"),
        (summary("Made parse_rows 2x faster.", ["c2"]), "figure"),
        (summary("Added a parser with Alice."), "name"),
        (summary("Added a parser. Alice tested it."), "name"),
        (summary("Added a parser on Kubernetes."), "name"),
        (summary("Added a parser, parse_all."), "name"),
        (summary("Added a parser written by AI."), "name"),
        (summary("Alice added a parser."), "verb"),
        (summary("Ahmed added a parser."), "verb"),
        (summary("Added a parser of his own."), "pronoun"),
        (summary("Added a parser, I think."), "pronoun"),
        (summary("Added a parser (c1)."), "prompt"),
        (summary("Added a parser for [name]."), "prompt"),
        (summary("Added a parser, per the provided commits."), "prompt"),
        (summary("Added a **parser**."), "markup"),
        (summary("Added a parser, see https://x.example."), "link"),
        (summary("Added an excellent parser."), "praise"),
        (summary("Led work on the parser."), "role"),
        (summary("Created the project and its parser."), "role"),
        (summary("Added a billing dashboard."), "key word"),
        (summary(skills=[{"commits": ["c9"], "text": "Parsers"}]), "not in the data"),
        (summary(pieces=[{"commits": ["c1", "c2"], "text": "Alice's parser"}]), "name"),
        (summary("Added a parser" + " again" * 100), "shape"),
        (summary(" \x00"), "shape"),
        (summary("Added a parser \ud800"), "shape"),
        (summary()[:-5], "shape"),
        ("Sure! I added a parser.", "shape"),
        ('{"statements":' * 5000 + "}", "shape"),
        ("{}", "no statement"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_summary_is_refused(reply, fault):
    with pytest.raises(Refused, match=fault):
        MONTH.accept(reply)


def test_thoughts_and_fences_around_the_json_are_passed_over():
    reply = f"<think>Maybe {{this}}?</think>\n```json\n{summary('added a parser')}\n```"
    assert MONTH.accept(reply)["statements"][0].text == "Added a parser."


def test_poor_names_are_left_out_and_the_rest_is_kept():
    pieces = [{"commits": ["c1"], "text": "Parser"}, {"commits": ["c1", "c2"], "text": "Parsing"}]
    named = "Leadership", "Kafka", "Kafka.", "Added a Kafka parser for Python"
    skills = [{"commits": ["c1"], "text": text} for text in named]
    kept = MONTH.accept(summary(pieces=pieces, skills=skills))
    assert [each.text for each in (*kept["pieces"], *kept["skills"])] == ["Parsing", "Kafka"]


def test_a_dimension_that_does_not_apply_stays_empty_and_ai_usage_is_never_taken():
    reply = json.loads(grades("It limits fetch to three attempts."))
    reply["ai_usage"] = {"reason": "It looks generated.", "grade": 5}
    assert list(GRADES.accept(json.dumps(reply))) == ["correctness"]


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (grades("It limits fetch.", 6), "shape"),
        (grades("It limits fetch.", True), "shape"),
        (grades("It has an evident fault."), "rubric"),
        (grades("It is good."), "nothing in the diff"),
        (grades("Alice limits fetch."), "start"),
        (grades("It makes fetch 90% safer."), "figure"),
        ("{}", "shape"),
    ],
    ids=lambda value: value[:60],
)
def test_a_grade_is_refused(reply, fault):
    with pytest.raises(Refused, match=fault):
        GRADES.accept(reply)
