"""The field types that records are made of, with their limits."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationError,
    ValidationInfo,
)
from pydantic_core import CoreSchema, core_schema

from portfolio_gen.model import parsing

LONGEST_LINE = 1_000
LONGEST_LABEL = 200
LONGEST_TEXT = 20_000
MOST_LABELS = 500
MOST_ITEMS = 100_000
_ENOUGH_ERRORS = 5_000  # Far more than are shown, though each list around an error counts it.


# With defer_build, a command pays only for the models that it uses.
STRICT = ConfigDict(extra="forbid", str_strip_whitespace=True, defer_build=True)


class Record(BaseModel):
    model_config = STRICT | ConfigDict(frozen=True)


class Parsed:
    """Reads a field with a function from `parsing`, remembering the answers: values repeat.

    Imported files are JSON and hold clean values, which `clean` checks without calling Python.
    """

    def __init__(
        self, parse: Callable[[str], object], clean: CoreSchema | None = None, **json_schema: object
    ) -> None:
        self.clean, self.json_schema = clean, json_schema
        self.parse = lru_cache(maxsize=1 << 15)(parse)

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        typed: CoreSchema = core_schema.str_schema(
            max_length=2 * LONGEST_LINE, coerce_numbers_to_str=True
        )
        if source is bool:  # Import makes its records from Python's own values.
            truth = core_schema.no_info_after_validator_function(str, core_schema.bool_schema())
            typed = core_schema.union_schema([typed, truth], custom_error_type="string_type")
        parsed = core_schema.no_info_after_validator_function(self.parse, typed)
        return core_schema.json_or_python_schema(
            self.clean or parsed, parsed, serialization=core_schema.simple_ser_schema("any")
        )

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> dict[str, Any]:
        return dict(self.json_schema)


def one_of(words: object, **synonyms: str) -> Parsed:
    """Reads a `Literal` type in any case, and by its synonyms."""
    known = list(get_args(words))
    return Parsed(parsing.choice(known, **synonyms), core_schema.literal_schema(known), enum=known)


def _as_list(value: object) -> object:
    """`skills: Go, Rust` means the same as `skills: [Go, Rust]`."""
    if isinstance(value, str):
        return [part for part in value.split(", " if "://" in value else ",") if part.strip()]
    return value


class _OrText:
    """Applies `_as_list` to what people write, and tells editors what it allows."""

    @staticmethod
    def __get_pydantic_core_schema__(source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        items = handler(source)
        written = core_schema.no_info_before_validator_function(_as_list, items)
        return core_schema.json_or_python_schema(items, written)

    @staticmethod
    def __get_pydantic_json_schema__(schema: CoreSchema, handler: GetJsonSchemaHandler) -> object:
        return {"anyOf": [handler(schema), {"type": "string"}]}


class _UntilEnoughErrors:
    """pydantic keeps every error, and millions of them fill the memory.

    With a Counter as the context of a validation, later lists are skipped once there are plenty.
    """

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        items = handler(source)
        written = core_schema.with_info_wrap_validator_function(cls._validate, items)
        return core_schema.json_or_python_schema(items, written)

    @staticmethod
    def _validate(
        value: object, validate: Callable[[object], object], info: ValidationInfo
    ) -> object:
        if (found := info.context) is None:
            return validate(value)
        try:
            return validate(value) if found["errors"] < _ENOUGH_ERRORS else ()
        except ValidationError as failure:
            found["errors"] += failure.error_count()
            raise


Item = TypeVar("Item")

# A field reaches pages and exports only if it has one of these types; see privacy/fields.py.
PUBLIC, QUOTED, REPOSITORY_NAMES = "public", "quoted", "repository names"
Public = Annotated[Item, PUBLIC]
Quoted = Annotated[Item, QUOTED]  # Text from git. It is public without the names of hidden people.
RepositoryNames = Annotated[Item, REPOSITORY_NAMES]  # Public without the private ones.

Items = Annotated[tuple[Item, ...], Field(max_length=MOST_ITEMS), _UntilEnoughErrors]
Words = Annotated[tuple[Item, ...], Field(max_length=MOST_LABELS), _OrText]

Label = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_LABEL)]
Line = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_LINE)]
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
Sha = Annotated[str, StringConstraints(pattern="^[0-9a-fA-F]{7,64}$", to_lower=True)]
Digest = Annotated[str, StringConstraints(pattern="^[0-9a-f]{8,64}$")]
Extra = dict[Label, Any]

Flag = Annotated[bool, Parsed(parsing.flag, core_schema.bool_schema(strict=True), type="boolean")]
_WHOLE = core_schema.int_schema(strict=True, ge=0, lt=10**12)
Count = Annotated[int, Parsed(parsing.count, _WHOLE, type="integer", minimum=0)]
Score = Annotated[float, Parsed(parsing.score, type="number", minimum=0, maximum=100)]
AnyDay = Annotated[str, Parsed(parsing.day, type="string", examples=["2025-09-03"])]
Day = Annotated[str, Parsed(parsing.of_work(parsing.day), type="string")]
MonthKey = Annotated[str, Parsed(parsing.of_work(parsing.month), type="string")]
Url = Annotated[str, Parsed(parsing.url, type="string")]
LinkUrl = Annotated[str, Parsed(parsing.link, type="string")]
Address = Annotated[str, Parsed(parsing.address, type="string")]
Colour = Annotated[str, Parsed(parsing.colour, type="string", examples=["#4f46e5"])]
RepositoryName = Annotated[str, Parsed(parsing.repository, type="string")]

Kind = Literal[
    "feature", "fix", "perf", "refactor", "test", "docs", "build", "ci", "chore", "revert", "other"
]
ParsedKind = Annotated[
    Kind,
    one_of(
        Kind,
        feat="feature",
        features="feature",
        bug="fix",
        bugs="fix",
        bugfix="fix",
        fixes="fix",
        performance="perf",
        refactoring="refactor",
        tests="test",
        doc="docs",
        documentation="docs",
    ),
]
