"""What the picture beside a shared link shows, as the plain data that its template gets."""

from typing import Any
from urllib.parse import urlsplit

from portfolio_gen.model.strings import clip
from portfolio_gen.render.colours import accent_shades
from portfolio_gen.render.markdown import to_text
from portfolio_gen.render.theme import Theme
from portfolio_gen.text import career as words
from portfolio_gen.text.statements import headline
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.site.overview import SiteView

TEMPLATE = "share.typ"
_MOST_FACTS = 3


def site_picture(theme: Theme, site: SiteView) -> dict[str, Any]:
    if theme.one_person:
        (person,) = site.people
        about = to_text(theme.description) or person.face.headline
        return _picture(theme, theme.personal(person).title, about)
    figures = words.labelled(
        person=len(site.people), repository=len(site.repositories), commit=site.counts.commits
    )
    return _picture(theme, theme.title, to_text(theme.description)) | {"figures": figures}


def person_picture(theme: Theme, person: PersonView) -> dict[str, Any]:
    totals = person.totals
    face, jobs = person.face, [view.job for view in person.career.experience]
    facts = [words.position(job) for job in jobs if job.start and not job.end][:1]
    facts += [headline([statement]) for statement in person.known_for]
    facts += [" · ".join(use.name for use in (*person.languages[:3], *person.skills)[:4])]
    return _picture(theme, face.name, face.headline or face.organization) | {
        "initials": face.initials,
        "facts": [clip(fact, 100) for fact in facts if fact][:_MOST_FACTS],
        "figures": words.labelled(
            commit=totals.commits, feature=totals.features, fix=totals.bugs, review=totals.reviewed
        )[:3],
    }


def _picture(theme: Theme, title: str, subtitle: str) -> dict[str, Any]:
    return {
        "title": clip(title, 100),
        "subtitle": clip(" ".join(subtitle.split()), 170),
        "address": clip(urlsplit(theme.base_url).hostname or "", 32),
        "accent": accent_shades(theme.accent)["light"],
        **{"picture": None, "initials": "", "facts": [], "figures": []},
    }
