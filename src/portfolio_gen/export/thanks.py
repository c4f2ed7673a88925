"""Thanks for a release, in Markdown for its notes."""

from collections.abc import Iterator

from portfolio_gen.export import markdown as md
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.text import reports as words
from portfolio_gen.text.wording import listing
from portfolio_gen.views.site.delivered import Delivered
from portfolio_gen.views.site.releases import ReleaseView, latest_version


def thanks(repository: str, release: ReleaseView) -> str:
    return md.document(_blocks(repository, release))


def _blocks(repository: str, release: ReleaseView) -> Iterator[str]:
    yield f"## {md.text(repository)} {md.text(release.tag)}"
    if not release.people:
        yield words.NOBODY_SHOWN
        return
    yield md.text(words.thanks(len(release.people), release.previous, release.folder))
    if release.work:
        yield f"### {words.MAIN_WORK}"
        yield md.items(map(item, release.work))
    for key, faces in release.groups.items():
        yield f"### {words.GROUPS[key]}"
        yield md.text(", ".join(dict.fromkeys(face.name for face in faces)))


def item(piece: Delivered, *more: str) -> str:
    people = listing([md.text(face.name) for face in piece.people])
    facts = filter(None, (people, *more, md.link(piece.label, piece.url)))
    return f"{md.title(piece.title)} ({'; '.join(facts)})"


def tag_named(wanted: str | None, repository: Repository) -> str:
    if not repository.versions:
        raise UserError(
            f"{repository.name} has no releases: the import found no version tag, like v1.2.0; "
            "tag one or run `git fetch --tags`, and import again"
        )
    latest = latest_version(repository.versions).tag
    tags = {version.tag.lower(): version.tag for version in repository.versions}
    asked = (wanted or latest).lower()
    if found := tags.get(asked) or tags.get(f"v{asked}") or tags.get(asked.removeprefix("v")):
        return found
    advice = suggestion(asked, tags.values()) or f"; the latest is {latest}"
    raise UserError(f"{repository.name} has no release {wanted!r}{advice}")
