"""The files that are copied rather than rendered."""

from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.files.assets import read_asset
from portfolio_gen.render.colours import accent_css
from portfolio_gen.render.theme import Theme


def static_files(catalog: Catalog, theme: Theme) -> dict[str, bytes]:
    """By path in the site."""
    settings = catalog.settings
    files = {path: read_asset(file.parent, file.name) for path, file in theme.assets().items()}
    files["assets/site.css"] += accent_css(theme.accent).encode()
    if settings.css:
        files["assets/custom.css"] = read_asset(catalog.profiles, settings.css)
    if settings.logo:
        files[theme.logo] = read_asset(catalog.profiles, settings.logo)
    return files
