"""The files that are copied rather than rendered."""

from collections.abc import Mapping
from pathlib import Path

from portfolio_gen.output.recovery import STYLE_SHEET, note
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import read_asset, read_image
from portfolio_gen.records.files.images import LOGO
from portfolio_gen.render.colours import accent_css
from portfolio_gen.render.theme import Theme
from portfolio_gen.runtime.cache import fingerprint


def static_files(
    catalog: Catalog, theme: Theme, own: Mapping[str, bytes], drawn: dict[str, bytes]
) -> dict[str, bytes]:
    """By path in the site. `own` has the fingerprints of the pages that the user added."""
    settings = catalog.settings
    files = {path: _read(file) for path, file in theme.files("assets").items()}
    if settings.css:
        files["assets/custom.css"] = read_asset(catalog.profiles, settings.css)
    if settings.logo:
        files[theme.logo] = read_image(catalog.profiles, settings.logo, LOGO)
    files = drawn | files
    sheets = (file for name, file in sorted(theme.files("styles").items()) if name.endswith(".css"))
    styles = files.pop(STYLE_SHEET, None) or b"\n".join(map(_read, sheets))
    others = note({path: fingerprint(content) for path, content in files.items()} | dict(own))
    return files | {STYLE_SHEET: styles + accent_css(theme.accent).encode() + others}


def _read(file: Path) -> bytes:
    return read_asset(file.parent, file.name)
