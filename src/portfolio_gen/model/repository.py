"""A repository's records: the one that people write, and the one that import writes."""

from typing import Annotated, Literal

from pydantic import Field

from portfolio_gen.model.evidence import Evidence
from portfolio_gen.model.fields import (
    Count,
    Digest,
    Extra,
    Items,
    Label,
    Record,
    RepositoryName,
    Text,
    Url,
    one_of,
)

IMPORT_FORMAT = 1

Visibility = Literal["public", "counts", "hidden"]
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
    extra: Extra = Field({}, description="Your own fields, for your own templates.")


class Tally(Record):
    """What became of every commit: seen = counted + merges + bots + duplicates + left_out."""

    seen: Count = 0
    counted: Count = 0
    merges: Count = 0
    bots: Count = 0
    duplicates: Count = 0
    left_out: Count = 0


class ImportedPerson(Record):
    """One person in an imported folder, whose work is in developers/<id>.yaml beside it."""

    id: Annotated[str, Field(pattern=r"^[^\s/\\.:]{1,90}$")]
    name: Label
    digests: Annotated[tuple[Digest, ...], Field(min_length=1)] = Field(
        description="Stand for the person's addresses. Members who share one are one person."
    )
    entries: Count = Field(
        description="The commits and keys in the person's file, which shows that it is whole."
    )


class ImportedRepository(Record):
    """profiles/imported/<folder>/repository.yaml. Written by import."""

    format: Count = Field(description="The version of the imported files' format.")
    name: RepositoryName
    url: Url | None = None
    visibility: ParsedVisibility = "public"
    source: Digest | None = Field(
        None, description="Recognises a private repository, by its root commit and origin's name."
    )
    tally: Tally
    evidence: Evidence | None = Field(None, description="The rates of everyone's commits.")
    people: Items[ImportedPerson] = ()
