"""Thanks for a release, in Markdown for its notes."""

from collections.abc import Iterator

from portfolio_gen.export import markdown as md
from portfolio_gen.text import reports as words
from portfolio_gen.text.wording import listing
from portfolio_gen.views.site.delivered import Delivered
from portfolio_gen.views.site.releases import ReleaseView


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
