"""What a developer's page and profile.json hold beside the view."""

from collections.abc import Sequence

from msgspec import json, structs

from portfolio_gen.model.work import Counts
from portfolio_gen.render.page import Page
from portfolio_gen.render.theme import Theme
from portfolio_gen.text.statements import headline
from portfolio_gen.views.person.filters import FIGURES
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import PersonSummary
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.site.network import Network

# The network takes everyone's records, so it is put between these marks later. Users' text is
# escaped and cannot imitate them.
_OPEN, _CLOSE = b"<!--network-->", b"<!--/network-->"
_SIDE = ("skills", "roles", "network")


def developer_context(person: PersonView, theme: Theme, here: str) -> dict[str, object]:
    """`here` leads from the page to the person's folder."""
    return {
        "developer": person,
        "here": here,
        "anchors": _anchors(person, here),
        "commits_by_month": {month.key: month.counts.commits for month in person.months},
        "month_hrefs": {
            month.key: here + month.href if person.years else f"#{month.key}"
            for month in person.months
        },
        "structured_data": _structured_data(theme, person),
    }


def columns(sections: Sequence[str]) -> tuple[list[str], list[str]]:
    """The sections of the side column and of the main one. The totals stand above both."""
    main = [name for name in sections if name not in _SIDE and name != "totals"]
    return [name for name in sections if name in _SIDE], main


def with_network(theme: Theme, page: bytes, path: str, network: Network[PersonLink]) -> bytes:
    """A user's template may have left the marks out."""
    before, opened, rest = page.partition(_OPEN)
    if not opened:
        return page
    section = theme.render(Page(path, "parts/network.html", {"network": network}))
    return b"".join((before, _OPEN, section, _CLOSE, rest.partition(_CLOSE)[2]))


def profile_json(person: PersonSummary, network: Network[PersonLink]) -> bytes:
    face = person.face
    figures = {
        "id": face.id,
        "name": face.name,
        "organization": face.organization or None,
        "languages": [use.name for use in person.languages],
        "skills": [use.name for use in person.skills],
        "known_for": person.known_for,
        "totals": structs.asdict(person.totals),
        "quality": person.scores,
        "network": {"people": network.people, "same_organization": network.same_organization},
    }
    return json.format(json.encode(figures)) + b"\n"


def _anchors(person: PersonView, here: str) -> dict[str, str]:
    """Where each figure leads. One that was stated for a whole repository is in no month."""
    anchors = {name: f"#{name}" for name in FIGURES} | {"months": "#history"}
    if person.years or not person.months:
        anchors = dict.fromkeys(anchors, "#years" if person.years else "#repositories")
    in_months = Counts.sum(month.counts for month in person.months)
    for name, count in structs.asdict(in_months).items():
        if count != getattr(person.totals, name):
            anchors[name] = "#repositories"
    anchors["repositories"] = "#repositories"
    # Where the owner has left a section out, a figure leads to a year's page or nowhere.
    for section, anchor in (("history", "#years"), ("repositories", "#repositories")):
        if section not in person.sections:
            hrefs = {name: here + href for name, href in person.filters.hrefs.items()}
            anchors |= {name: hrefs.get(name, "") for name, to in anchors.items() if to == anchor}
    return anchors


def _structured_data(theme: Theme, person: PersonView) -> dict[str, object]:
    """schema.org's ProfilePage."""
    face, base = person.face, theme.base_url
    facts = {
        "@type": "Person",
        "name": face.name,
        "alternateName": face.handle,
        "description": face.headline or headline(person.known_for),
        "image": base and face.avatar and base + face.avatar,
        "url": base and base + person.folder,
        "affiliation": face.organization and {"@type": "Organization", "name": face.organization},
        "knowsAbout": [use.name for use in (*person.languages[:6], *person.skills[:12])],
        "sameAs": [link.href for link in person.links if link.href.startswith("http")],
    }
    stated = {key: value for key, value in facts.items() if value}
    return {"@context": "https://schema.org", "@type": "ProfilePage", "mainEntity": stated}
