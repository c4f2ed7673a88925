"""profiles/site.yaml."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from portfolio_gen.model.fields import (
    Address,
    AnyDay,
    Colour,
    Extra,
    Flag,
    Items,
    Label,
    Line,
    Record,
    RepositoryName,
    Text,
    Url,
    Words,
)
from portfolio_gen.model.repository import ParsedForge
from portfolio_gen.model.teams import ParsedTeam


def _one_list(value: object) -> object:
    """[a, b] can only mean [[a, b]]: alone, neither would say anything."""
    is_flat = isinstance(value, list) and all(type(v) is str and "," not in v for v in value)
    return [value] if value and is_flat else value


_OrOneList = BeforeValidator(_one_list)


class Source(Record):
    """A repository, or all of one owner's, that `import` reads when it is given none."""

    repo: Line = Field("", description="A URL, or a path from the folder that holds profiles/.")
    owner: Url | None = Field(
        None, description="A user or organization on a forge: all its public repositories."
    )
    exclude: Words[Label] = Field(
        (), description="With `owner`: names to leave out, with * for any text."
    )
    forge: ParsedForge | None = Field(
        None, description="The forge's software, where the host's name does not tell."
    )
    name: RepositoryName | None = Field(None, description="Replaces the name taken from origin.")
    author: Words[Address] = Field((), description="Keep only the person with these addresses.")
    private: Flag | None = Field(
        None, description="true: store only figures, without its name. false: publish it."
    )
    label: Label | None = Field(None, description="A name for private work, shown on the page.")
    branch: Label | None = Field(None, description="Read this instead of the default branch.")

    @model_validator(mode="after")
    def _is_one_or_many(self) -> Self:
        if bool(self.repo) == bool(self.owner):
            raise ValueError("a source needs either `repo` or `owner`; give one of them")
        if self.owner and self.name:
            raise ValueError("an owner has many repositories, so one `name` cannot fit; remove it")
        if self.repo and self.exclude:
            raise ValueError("`exclude` leaves out some of an `owner`'s repositories; remove it")
        return self


def _source(value: object) -> object:
    return {"repo": value} if isinstance(value, str) else value


class SkillRule(Record):
    """How import recognises a skill."""

    paths: Words[Line] = Field((), description="Patterns, as in .gitignore.")
    words: Words[Label] = Field((), description="Whole words or phrases in commit titles.")


class Settings(Record):
    """profiles/site.yaml. Optional."""

    title: Label | None = Field(None, description="The site's name.")
    description: Text | None = Field(None, description="Markdown for the home page.")
    footer: Text | None = Field(None, description="Markdown for the foot of every page.")
    base_url: Url | None = Field(
        None, description="Where the site is published. Turns on the sitemap and the feed."
    )
    accent: Colour = Field("#4f46e5", description="Made lighter or darker where text needs it.")
    logo: Line | None = Field(None, description="An image, as a path inside the profiles folder.")
    css: Line | None = Field(None, description="A style sheet inside the profiles folder.")
    cards: Flag = Field(True, description="Write card.svg for each developer.")
    profile_json: Flag = Field(True, description="Write profile.json for each developer.")
    organizations: dict[Label, Words[Label]] = Field(
        {}, description="Names for organizations, each with its domains."
    )
    teams: dict[Label, ParsedTeam] = Field({}, description="Teams by name, each with its members.")
    extra: Extra = Field({}, description="Your own fields, for your own templates.")

    sources: Items[
        Annotated[Source, BeforeValidator(_source, json_schema_input_type=Source | str)]
    ] = Field((), description="What `import` refreshes.")
    avatars: Flag = Field(False, description="`sync` stores people's pictures from the forge.")
    bots: Words[Label] = Field(
        (), description="More bots: names or addresses, with * for any text."
    )
    ignore_paths: Words[Line] = Field(
        (), description="Files whose lines do not count: patterns, as in .gitignore."
    )
    since: AnyDay | None = Field(
        None, description="Import leaves out commits authored before this."
    )
    until: AnyDay | None = Field(None, description="Import leaves out commits authored after this.")
    skills: dict[Label, SkillRule] = Field(
        {}, description="More skills for import to find, or more signs of known ones."
    )
    components: dict[RepositoryName, dict[Label, Words[Line]]] = Field(
        {}, description="For each repository, names for its parts, with patterns as in .gitignore."
    )
    same_person: Annotated[Items[Words[Label]], _OrOneList] = Field(
        (), description="Lists of imported ids or addresses that are one person."
    )
    different_people: Annotated[Items[Words[Address]], _OrOneList] = Field(
        (), description="Lists of addresses that import must not join by name."
    )
