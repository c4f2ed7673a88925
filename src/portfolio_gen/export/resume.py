"""One person as JSON Resume (jsonresume.org). Git knows projects, not jobs or degrees."""

import json
from typing import Any
from urllib.parse import unquote, urlsplit

from portfolio_gen.forge.links import remote_of
from portfolio_gen.render.markdown import to_text
from portfolio_gen.text.phrases import deeds
from portfolio_gen.text.summaries import about
from portfolio_gen.text.wording import tally
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.highlights import HighlightView
from portfolio_gen.views.person.pieces import foremost
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.prose import Prose

_MOST_HIGHLIGHTS = 5
_MOST_KEYWORDS = 8


def resume(profile: PersonView, base_url: str | None) -> str:
    document = {
        "basics": _basics(profile, f"{base_url.rstrip('/')}/" if base_url else ""),
        "projects": [*map(_highlight, profile.highlights), *map(_project, profile.repositories)],
        "skills": [
            {"name": name, "keywords": [use.name for use in uses]}
            for name, uses in (("Languages", profile.languages), ("Skills", profile.skills))
            if uses
        ],
    }
    return json.dumps(_without_blanks(document), indent=2, ensure_ascii=False) + "\n"


def _basics(profile: PersonView, site: str) -> dict[str, object]:
    face = profile.face
    mail = [link for link in profile.links if link.href.startswith("mailto:")]
    return {
        "name": face.name,
        "label": face.headline,
        "image": site and face.avatar and site + face.avatar,
        "email": mail and unquote(urlsplit(mail[0].href).path),
        "url": site and site + profile.folder,
        "summary": (summary := about(profile)) and _summary(summary),
        "location": {"city": profile.location},
        "profiles": [
            {"network": to.name, "url": to.href} for to in profile.links if to not in mail
        ],
    }


def _summary(prose: Prose) -> str:
    if prose.source == "model":
        return f"{prose.text} (Model-written, by {prose.model}.)"
    return to_text(prose.text) if prose.source == "written" else prose.text


def _highlight(highlight: HighlightView) -> dict[str, object]:
    return {
        "name": highlight.title,
        "description": to_text(highlight.summary),
        "url": highlight.url,
        "entity": highlight.repository and highlight.repository.name,
        "type": "highlight",
    }


def _project(work: ContributionView) -> dict[str, object]:
    own, place = work.merged, work.merged.repository
    months = sorted(work.months)
    finished = [piece for piece in work.pieces if not piece.counts_in]
    named = [(piece.title, piece.kind) for piece in foremost(finished, _MOST_HIGHLIGHTS)]
    roles = {"Author": own.is_authored, "Co-author": own.coauthored, "Reviewer": own.reviewed}
    return {
        "name": place.name if place else "Private repository",
        "description": place and to_text(place.description),
        "url": place and remote_of(place.url, place.forge).url,
        "startDate": months and months[0],
        "endDate": months and months[-1],
        "roles": [role for role, held in roles.items() if held],
        "highlights": [*deeds(named), tally(own.counts, own.coauthored, own.reviewed)],
        "keywords": [use.name for use in (*work.languages[:3], *work.skills)][:_MOST_KEYWORDS],
        "type": "repository",
    }


def _without_blanks(value: Any) -> Any:
    """The schema has no nulls, and themes print a heading for whatever is present."""
    if isinstance(value, dict):
        return {key: kept for key, item in value.items() if (kept := _without_blanks(item))}
    if isinstance(value, list):
        return [kept for item in value if (kept := _without_blanks(item))]
    return value
