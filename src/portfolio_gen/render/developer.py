"""The files of one developer."""

from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from msgspec import json, structs

from portfolio_gen.model.work import Counts
from portfolio_gen.render.markdown import to_html
from portfolio_gen.render.theme import Theme
from portfolio_gen.views.person.card import PersonSummary
from portfolio_gen.views.person.profile import PersonView
from portfolio_gen.views.site.network import Network

# The network takes everyone's records, so it is put between these marks later. Users' text is
# escaped and cannot imitate them.
_OPEN, _CLOSE = b"<!--network-->", b"<!--/network-->"


def page_path(id: str) -> str:
    return f"developers/{id}/index.html"


def convert_markdown(profiles: Iterable[PersonView]) -> None:
    """In one go, ahead of the pages, which then find the texts in `to_html`'s cache."""
    for profile in profiles:
        chapters = (chapter for month in profile.months for chapter in month.chapters)
        for prose in (profile.summary, *(chapter.prose for chapter in chapters)):
            if prose and prose.source == "written":
                to_html(prose.text)


def main_page(theme: Theme, profile: PersonView, *, home: bool = False) -> tuple[str, bytes]:
    """Still without its network. In a site of one person it is also rendered as the home page."""
    path, here = ("index.html", profile.folder) if home else (page_path(profile.face.id), "")
    context = {
        "developer": profile,
        "here": here,
        "anchors": _anchors(profile),
        "commits_by_month": {month.key: month.counts.commits for month in profile.months},
        "month_hrefs": {
            month.key: here + month.href if profile.years else f"#{month.key}"
            for month in profile.months
        },
        "structured_data": _structured_data(theme, profile),
    }
    return path, theme.render("developer.html", path, context)


def other_files(theme: Theme, profile: PersonView) -> Iterator[tuple[str, bytes]]:
    folder = unquote(profile.folder)
    for year in profile.years:
        for volume in year.volumes:
            context = {"developer": profile, "year": year, "volume": volume}
            yield folder + volume.file, theme.render("year.html", folder + volume.file, context)
    if theme.cards:
        path = f"{folder}card.svg"
        yield path, theme.render("card.svg", path, {"developer": profile})


def with_network(theme: Theme, page: bytes, path: str, network: Network) -> bytes:
    """A user's template may have left the marks out."""
    before, opened, rest = page.partition(_OPEN)
    if not opened:
        return page
    section = theme.render("parts/network.html", path, {"network": network})
    return b"".join((before, _OPEN, section, _CLOSE, rest.partition(_CLOSE)[2]))


def profile_json(card: PersonSummary, network: Network) -> bytes:
    face = card.face
    profile = {
        "id": face.id,
        "name": face.name,
        "organization": face.organization or None,
        "languages": [use.name for use in card.languages],
        "skills": [use.name for use in card.skills],
        "totals": structs.asdict(card.totals),
        "quality": card.scores,
        "network": {"people": network.people, "same_organization": network.same_organization},
    }
    return json.format(json.encode(profile)) + b"\n"


def _anchors(profile: PersonView) -> dict[str, str]:
    """Where each figure leads. One that was stated for a whole repository is in no month."""
    names = (*Counts.__struct_fields__, "coauthored", "reviewed")
    anchors = {name: f"#{name}" for name in names} | {"months": "#history"}
    if profile.years or not profile.months:
        anchors = dict.fromkeys(anchors, "#years" if profile.years else "#repositories")
    in_months = Counts.sum(month.counts for month in profile.months)
    for name, count in structs.asdict(in_months).items():
        if count != getattr(profile.totals, name):
            anchors[name] = "#repositories"
    return anchors


def _structured_data(theme: Theme, profile: PersonView) -> dict[str, object]:
    """schema.org's ProfilePage."""
    face, base = profile.face, theme.base_url
    person = {
        "@type": "Person",
        "name": face.name,
        "alternateName": face.handle,
        "description": face.headline,
        "image": base and face.avatar and base + face.avatar,
        "url": base and base + profile.folder,
        "affiliation": face.organization and {"@type": "Organization", "name": face.organization},
        "knowsAbout": [use.name for use in (*profile.languages[:6], *profile.skills[:12])],
        "sameAs": [link.href for link in profile.links if link.href.startswith("http")],
    }
    stated = {key: value for key, value in person.items() if value}
    return {"@context": "https://schema.org", "@type": "ProfilePage", "mainEntity": stated}
