"""A person's CV as a PDF, with as much from git as its pages have room for."""

from functools import cache
from typing import NamedTuple

from portfolio_gen.model.career import Career, CvVersion
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.merged import Person
from portfolio_gen.model.parsing import suggestion
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.model.settings import Settings
from portfolio_gen.render import fonts
from portfolio_gen.render.colours import accent_shades
from portfolio_gen.render.cv_contacts import contacts
from portfolio_gen.render.cv_content import Amount, CvContent
from portfolio_gen.render.cv_entries import Data
from portfolio_gen.render.typesetter import Typesetter
from portfolio_gen.text.wording import plural
from portfolio_gen.views.addresses import site_address
from portfolio_gen.views.person.view import person_view

DEFAULT = "default"
_TEMPLATE = "cv.typ"
# Anything less than this is not worth saving a page for, unless the page limit demands it.
_ENOUGH = Amount(repositories=3, statements=2, skills=6, spacing="compact")
_AMOUNTS = (
    Amount(repositories=8, statements=6, skills=10, spacing="wide"),
    Amount(repositories=8, statements=6, skills=10),
    Amount(repositories=5, statements=4, skills=8),
    Amount(repositories=5, statements=3, skills=8, spacing="compact"),
    _ENOUGH,
    Amount(repositories=2, statements=1, skills=4, spacing="compact"),
    Amount(repositories=0, statements=0, skills=0, spacing="compact"),
)


class Cv(NamedTuple):
    pdf: bytes
    pages: int
    warnings: list[str]


def version_of(record: Career, name: str = DEFAULT) -> CvVersion:
    versions = {DEFAULT: CvVersion()} | record.cv_versions
    if name not in versions:
        advice = suggestion(name, versions) or f"; it has {', '.join(versions)}"
        raise UserError(f"the record has no version {name!r} under cv_versions{advice}")
    return versions[DEFAULT].model_copy(update=versions[name].model_dump(exclude_unset=True))


def make_cv(
    typesetter: Typesetter,
    person: Person,
    settings: Settings,
    version: CvVersion,
    *,
    base_url: str | None,
    written: PersonRecord | None = None,
) -> Cv:
    view = person_view(person)
    portfolio = base_url and site_address(base_url) + view.folder
    content, record = CvContent(person, view, version), person.record

    @cache
    def data(amount: Amount) -> Data:
        return {
            "name": record.name,
            "headline": version.headline or record.headline,
            "contacts": contacts(record, written, portfolio),
            "sections": content.sections(amount),
            "paper": version.paper,
            "spacing": amount.spacing,
            "accent": accent_shades(settings.accent)["light"],
            "extra": record.extra,
        }

    @cache
    def pages(amount: Amount) -> int:
        return typesetter.count_pages(_TEMPLATE, data(amount))

    fewest = pages(_ENOUGH)
    if fewest > version.pages:
        fewest = max(version.pages, pages(_AMOUNTS[-1]))
    amount = next(amount for amount in _AMOUNTS if pages(amount) <= fewest)
    warnings = []
    if fewest > version.pages:
        warnings.append(
            f"the CV has {plural(fewest, 'page')}, not {version.pages}, because what you wrote is "
            "never cut; shorten it, or set `sections`, `leave_out` or `pages` under cv_versions"
        )
    if missing := typesetter.missing(data(amount)):
        warnings.append(fonts.missing_message(missing))
    return Cv(typesetter.pdf(_TEMPLATE, data(amount)), pages(amount), warnings)
