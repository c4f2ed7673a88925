"""The part of a person's record that git cannot know: jobs, degrees, talks and the like."""

from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from portfolio_gen.model import parsing
from portfolio_gen.model.fields import (
    Address,
    Flag,
    Label,
    Line,
    Parsed,
    Public,
    Record,
    RepositoryNames,
    Text,
    Url,
    Words,
    one_of,
)

MOST_ENTRIES = 200

_A_DATE = {"type": ["string", "integer"], "examples": ["2022", "2022-03", "2022-03-14"]}
Date = Annotated[str, Parsed(parsing.year_month_or_day, None, **_A_DATE)]
EndDate = Annotated[str | None, Parsed(parsing.date_or_now, None, **_A_DATE)]
_Few = Field(max_length=MOST_ENTRIES)


class Entry(Record):
    """What all the entries of a career have."""

    start: Public[Date | None] = Field(None, description="A year, a month or a day.")
    end: Public[EndDate] = Field(None, description="A year, a month or a day. Left out: until now.")
    location: Public[Label | None] = Field(None, description="Where it was.")
    url: Public[Url | None] = Field(None, description="Where to read more.")
    summary: Public[Text | None] = Field(None, description="Markdown.")
    highlights: Public[Annotated[tuple[Text, ...], _Few]] = Field(
        (), description="Points to list under the summary, each in Markdown."
    )

    @field_validator("end")
    @classmethod
    def _not_before_start(cls, end: str | None, others: ValidationInfo) -> str | None:
        start = others.data.get("start")
        if start and end and end < start[: len(end)]:
            raise ValueError(f"{end} is before the start, {start}; correct one of them")
        return end


class Job(Entry):
    """One position at one organization."""

    organization: Public[Label | None] = Field(None, description="The employer or client.")
    title: Public[Label | None] = Field(None, description="Like Staff engineer.")
    repositories: RepositoryNames[Words[Label]] = Field(
        (), description="Names, or labels of private work. The job shows the work of its dates."
    )

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not (self.title or self.organization):
            raise ValueError("a job needs a title or an organization; add one")
        return self


class Education(Entry):
    """A degree or a course."""

    institution: Public[Label] = Field(description="The school or university.")
    degree: Public[Label | None] = Field(None, description="Like MSc.")
    field: Public[Label | None] = Field(None, description="Like Physics.")
    grade: Public[Label | None] = Field(None, description="Like First class, or GPA 3.8.")
    courses: Public[Words[Label]] = Field((), description="Courses that are worth naming.")


class Achievement(Entry):
    """A project, a talk, a publication, an award or a certificate."""

    title: Public[Line] = Field(description="Plain text.")
    date: Public[Date | None] = Field(None, description="For a period, use start and end instead.")
    venue: Public[Line | None] = Field(
        None, description="The conference, the journal, or who gave it."
    )
    skills: Public[Words[Label]] = Field((), description="What it was made with, or is about.")


Section = Literal[
    "summary",
    "experience",
    "highlights",
    "open_source",
    "projects",
    "education",
    "skills",
    "talks",
    "publications",
    "awards",
    "certificates",
    "volunteering",
]
Paper = Literal["a4", "letter"]
_ParsedSection = Annotated[
    Section, one_of(Section, opensource="open_source", about="summary", work="experience")
]


class CvVersion(Record):
    """A CV for one audience. What it leaves unset comes from the version named default."""

    sections: Public[Words[_ParsedSection]] = Field((), description="What to show, in this order.")
    leave_out: Public[Words[Line]] = Field(
        (), description="Titles, organizations, repositories and skills that it does not show."
    )
    headline: Public[Line | None] = Field(None, description="Replaces the record's headline.")
    summary: Public[Text | None] = Field(None, description="Replaces the record's summary.")
    paper: Public[Annotated[Paper, one_of(Paper, usletter="letter")]] = Field(
        "a4", description="The size of the page."
    )
    pages: Public[
        Annotated[int, Parsed(parsing.pages, type="integer", minimum=1, maximum=parsing.MOST_PAGES)]
    ] = Field(2, description="What comes from git is cut to fit this many pages.")


_Jobs = Annotated[tuple[Job, ...], _Few]
_Achievements = Annotated[tuple[Achievement, ...], _Few]


class Career(Record):
    """The fields that a person's record has for its career."""

    experience: Public[_Jobs] = Field((), description="Jobs.")
    education: Public[Annotated[tuple[Education, ...], _Few]] = Field(
        (), description="Degrees and courses."
    )
    projects: Public[_Achievements] = Field((), description="Things that the person made.")
    talks: Public[_Achievements] = Field((), description="Talks and workshops.")
    publications: Public[_Achievements] = Field((), description="Papers, articles and books.")
    awards: Public[_Achievements] = Field((), description="Prizes and grants.")
    certificates: Public[_Achievements] = Field((), description="Exams passed, and licences.")
    volunteering: Public[_Jobs] = Field((), description="Unpaid positions.")
    roles: Public[Words[Label]] = Field((), description="Work besides code, like triage.")
    spoken_languages: Public[Words[Label]] = Field((), description="Like Swedish (native).")
    interests: Public[Words[Label]] = Field((), description="Interests outside work.")
    phone: Label | None = Field(None, description="Only in the PDF of `export cv`.")
    cv_email: Address | None = Field(None, description="Only in `export cv` and `export resume`.")
    cv: Public[Flag] = Field(False, description="True: the site offers the CV as a PDF.")
    cv_versions: Public[dict[Label, CvVersion]] = Field(
        {}, description="CVs for different audiences, by name. The usual one is named default."
    )
