"""A repository's hand-written record, and the figures that import adds to it."""

from typing import Annotated, Literal

from pydantic import Field

from portfolio_gen.model.fields import (
    Count,
    Day,
    Extra,
    Flag,
    Label,
    Quoted,
    Record,
    Text,
    Url,
    one_of,
)

Visibility = Literal["public", "counts", "hidden"]
SECRECY: dict[Visibility, int] = {"public": 0, "counts": 1, "hidden": 2}
ParsedVisibility = Annotated[Visibility, one_of(Visibility)]
Forge = Literal["github", "gitlab", "bitbucket", "bitbucket-server", "gitea", "azure", "gitiles"]
ParsedForge = Annotated[Forge, one_of(Forge, forgejo="gitea", bitbucketserver="bitbucket-server")]


class RepositoryRecord(Record):
    """profiles/repositories/<owner>/<name>.yaml. Optional."""

    url: Url | None = Field(None, description="Its page on a forge. Commits link below it.")
    forge: ParsedForge | None = Field(
        None, description="The forge's software, where the host's name does not tell."
    )
    description: Text | None = Field(None, description="Markdown.")
    visibility: ParsedVisibility = Field(
        "public", description="counts: figures only, with no name, title or link. hidden: left out."
    )
    label: Label | None = Field(None, description="With `counts`: the name shown for this work.")
    extra: Extra = Field({}, description="Your own fields, for your own templates.")


class Tally(Record):
    """What became of every commit: seen = counted + merges + bots + duplicates + left_out."""

    seen: Count = 0
    counted: Count = 0
    merges: Count = 0
    bots: Count = 0
    duplicates: Count = 0
    left_out: Count = 0


class Component(Record):
    """A named part of a repository. Its figures cover everyone, also people who are not stored."""

    name: Quoted[Label]
    parent: Quoted[Label | None] = Field(None, description="The component that it is a part of.")
    path: Quoted[Label | None] = Field(None, description="Its folder or main file.")
    commits: Count = Field(description="Those of the components inside it included.")
    last: Day = Field(description="The day of the latest of them.")
    active: Count = Field(0, description="How many people know it and are still active.")
    removed: Flag = Field(False, description="None of its files exists any more.")


class Version(Record):
    """A release. Who took part in it is in each person's own file."""

    tag: Quoted[Label]
    date: Day
    previous: Quoted[Label | None] = Field(None, description="Its work is `previous..tag`.")
    package: Quoted[Label | None] = Field(None, description="The tag's prefix, in a monorepo.")
    folder: Quoted[Label | None] = Field(None, description="Only work in it is the package's.")
    early: Flag = Field(False, description="It is a pre-release.")


class Year(Record):
    """Everyone's work in one year, to tell how large one person's part of it was."""

    year: Count
    merges: Count = Field(0, description="Pull requests and patches that others merged.")
    releases: Count = 0
    squashes: Count = Field(0, description="Pull requests of which git does not name the merger.")
