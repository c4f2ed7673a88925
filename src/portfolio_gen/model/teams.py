"""Teams, as site.yaml lists them."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from portfolio_gen.model.career import Date, EndDate
from portfolio_gen.model.employment import is_between
from portfolio_gen.model.fields import Label, Record, Text, Words


class Member(Record):
    """One stretch of time in a team. Someone who came back is listed twice."""

    id: Label = Field(description="The folder of the person's page.")
    start: Date | None = Field(None, description="A year, a month or a day. Left out: always.")
    end: EndDate = Field(None, description="A year, a month or a day. Left out: until now.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.start and self.end and self.end < self.start[: len(self.end)]:
            raise ValueError(f"{self.end} is before the start, {self.start}; correct one of them")
        return self

    def covers(self, day: str) -> bool:
        return is_between(day, self.start, self.end)


def _member(value: object) -> object:
    return {"id": value} if isinstance(value, str) else value


_Member = Annotated[Member, BeforeValidator(_member, json_schema_input_type=Member | str)]


class Team(Record):
    """People whose work is shown together."""

    description: Text | None = Field(None, description="Markdown.")
    members: Words[_Member] = Field(description="Ids, each with an optional start and end.")


def _team(value: object) -> object:
    return {"members": value} if isinstance(value, list) else value


ParsedTeam = Annotated[Team, BeforeValidator(_team, json_schema_input_type=Team | list[_Member])]
