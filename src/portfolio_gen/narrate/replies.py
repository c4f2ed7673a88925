"""The shapes of replies: as JSON Schema for the server, and as models for what comes back."""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from portfolio_gen.model.rubric import RUBRIC
from portfolio_gen.model.strings import printable
from portfolio_gen.narrate.checks import Refused
from portfolio_gen.narrate.prompts import LISTS

Schema = Mapping[str, object]
Reply = TypeVar("Reply", bound=BaseModel)
MOST_CITATIONS = 12


def _one_line(text: str) -> str:
    if not (line := " ".join(printable(text).split())):
        raise ValueError("empty")
    return line


Sentence = Annotated[str, Field(max_length=400), AfterValidator(_one_line)]


class Claim(BaseModel):
    commits: list[str]
    text: Sentence


class Summary(BaseModel):
    statements: list[Claim] = []
    pieces: list[Claim] = []
    skills: list[Claim] = []


class Grade(BaseModel):
    reason: Sentence
    grade: Annotated[int, Field(ge=1, le=5, strict=True)]


class Grades(BaseModel):
    correctness: Grade | None
    maintainability: Grade | None
    architecture: Grade | None
    performance: Grade | None


def parse(reply: str, shape: type[Reply]) -> Reply:
    """Without a schema to hold them, models think aloud first and put fences around JSON."""
    reply = reply.rpartition("</think>")[2]
    try:
        return shape.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError:
        raise Refused("it is not JSON of the shape that was asked for") from None


# Written out, because servers agree only on a small part of JSON Schema, without references.
def summary_schema(lists: Sequence[str], ids: Sequence[str]) -> Schema:
    cited = _array({"type": "string", "enum": list(ids)}, 1, min(len(ids), MOST_CITATIONS))
    claim = _object(commits=cited, text={"type": "string"})
    return _object(**{name: _array(claim, *LISTS[name][:2]) for name in lists})


def grades_schema() -> Schema:
    grade = _object(reason={"type": "string"}, grade={"type": "integer", "enum": [1, 2, 3, 4, 5]})
    return _object(**{name: {"anyOf": [grade, {"type": "null"}]} for name in RUBRIC})


def _array(item: Schema, fewest: int, most: int) -> Schema:
    return {"type": "array", "items": item, "minItems": fewest, "maxItems": most}


def _object(**fields: Schema) -> Schema:
    closed = {"required": list(fields), "additionalProperties": False}
    return {"type": "object", "properties": fields, **closed}
