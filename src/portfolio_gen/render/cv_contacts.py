"""The contact line of a CV. On paper a label leads nowhere, so it shows the addresses."""

import re
from urllib.parse import quote

from portfolio_gen.model.person import PersonRecord
from portfolio_gen.views.person.view import bare_address

_LONGEST_ADDRESS = 48


def contacts(
    record: PersonRecord, written: PersonRecord | None, portfolio: str | None
) -> list[dict[str, str | None]]:
    """`written` has the private fields. A CV that the site offers is made without it."""
    phone, email = (written.phone, written.cv_email) if written else (None, None)
    found: list[tuple[str, str | None]] = [(record.location, None)] if record.location else []
    if email:
        found.append((email, f"mailto:{quote(email, '@+')}"))
    mail = [link for link in record.links if link.url.startswith("mailto:")]
    found += [(bare_address(link.url), link.url) for link in mail]
    if phone:
        # "+44 (0)20 …" and "… ext. 4" cannot be dialled as they stand.
        can_dial = re.fullmatch(r"\+?[\d ()./-]+", phone) and "(0)" not in phone
        found.append((phone, f"tel:{_number(phone)}" if can_dial else None))
    for link in record.links:
        address = bare_address(link.url)
        if not (phone and link.url.startswith("tel:") and _number(address) == _number(phone)):
            label = link.label if len(address) > _LONGEST_ADDRESS and link not in mail else None
            found.append((label or address, link.url))
    if portfolio:
        found.append((bare_address(portfolio), portfolio))
    return [{"text": text, "url": url} for text, url in dict(found).items()]


def _number(phone: str) -> str:
    return re.sub(r"[^\d+]", "", phone)
