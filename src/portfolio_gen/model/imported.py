"""profiles/imported/<folder>/repository.yaml. Beside it, each person has an ordinary record."""

from typing import Annotated

from pydantic import Field

from portfolio_gen.model.evidence import Evidence
from portfolio_gen.model.fields import (
    Count,
    Day,
    Digest,
    Flag,
    Items,
    Label,
    Record,
    RepositoryName,
    Url,
)
from portfolio_gen.model.repository import (
    Component,
    ParsedForge,
    ParsedVisibility,
    Tally,
    Version,
    Year,
)

IMPORT_FORMAT = 2


class ImportedPerson(Record):
    """One person, whose work is in developers/<id>.yaml."""

    id: Annotated[str, Field(pattern=r"^[^\s/\\.:]{1,90}$")]
    name: Label
    digests: Annotated[tuple[Digest, ...], Field(min_length=1)] = Field(
        description="Stand for the person's addresses. Entries that share one are one person."
    )
    aliases: tuple[Digest, ...] = Field((), description="Stand for all their names and logins.")
    logins: tuple[Label, ...] = Field((), description="On the forge, the latest first.")
    domains: tuple[Label, ...] = Field((), description="Of the addresses of their commits.")
    alike: tuple[Digest, ...] = Field(
        (), description="Of people whose address is much like theirs."
    )
    chosen: Flag = Field(False, description="The user asked for this person with --author.")
    entries: Count = Field(description="The commits in their file, which shows that it is whole.")


class OptOut(Record):
    """All that is kept of a hidden person: enough to go on leaving them out."""

    digests: tuple[Digest, ...]
    aliases: tuple[Digest, ...] = ()
    names: tuple[Digest, ...] = Field((), description="For a record that gives no address.")


class ImportOptions(Record):
    """What the import was told. The next one starts from this."""

    authors: tuple[Digest, ...] = Field((), description="Keep only the people with these digests.")
    branch: Label | None = Field(None, description="For a private repository, its name's digest.")
    label: Label | None = Field(None, description="The owner's name for private work.")
    public: Flag = Field(False, description="The user said that it may be published.")
    source: Digest | None = Field(None, description="Stands for its entry in `sources`.")
    listed: tuple[Label, ...] = Field((), description="The options that came from that entry.")

    def remembered(self) -> "ImportOptions":
        """What came from site.yaml holds only while site.yaml says it."""
        return self.model_copy(
            update={name: None for name in ("branch", "label") if name in self.listed}
        )


class ImportedRepository(Record):
    format: Count = Field(description="The version of the imported files' format.")
    name: RepositoryName
    url: Url | None = None
    forge: ParsedForge | None = None
    visibility: ParsedVisibility = "public"
    source: Digest | None = Field(
        None, description="Recognises a private repository, by its root commit and origin's name."
    )
    aliases: tuple[Digest, ...] = Field((), description="Stand for a private repository's names.")
    roots: tuple[Digest, ...] = Field((), description="Stand for its first commits.")
    options: ImportOptions = ImportOptions()
    tally: Tally
    evidence: Evidence | None = Field(None, description="The rates of everyone's commits.")
    last: Day | None = Field(None, description="The day of its latest commit.")
    years: Items[Year] = ()
    versions: Items[Version] = Field((), description="By package, and then in version order.")
    components: Items[Component] = ()
    people: Items[ImportedPerson] = ()
    hidden: Items[OptOut] = ()
