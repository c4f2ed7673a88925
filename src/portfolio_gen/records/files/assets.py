"""The files that records point to: avatars, the logo and the style sheet."""

from collections.abc import Iterator
from pathlib import Path

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.settings import Settings
from portfolio_gen.records.files.folder import OUTSIDE, leads_outside, settings_file
from portfolio_gen.records.files.images import AVATAR, LOGO, Size, clean_image

LARGEST_ASSET = 5 << 20
IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".svg")


def asset_file(profiles: Path, name: str) -> Path:
    return profiles / name.replace("\\", "/")


def read_asset(folder: Path, name: str) -> bytes:
    """Text is the same whichever line ends the checkout gave it."""
    content = asset_file(folder, name).read_bytes()
    is_text = name.lower().endswith((".css", ".js", ".svg", ".txt"))
    return content.replace(b"\r\n", b"\n") if is_text else content


def read_image(profiles: Path, name: str, size: Size = AVATAR) -> bytes:
    """As it is published. Raises ValueError for one that `check_image` refuses."""
    return clean_image(read_asset(profiles, name), Path(name).suffix.lower(), size)


def check_image(profiles: Path, name: str, size: Size = AVATAR) -> str | None:
    """What is wrong with it, if anything."""
    if fault := check_file(profiles, name, IMAGE_ENDINGS):
        return fault
    try:
        read_image(profiles, name, size)
    except ValueError as error:
        return str(error)
    return None


def check_site_assets(profiles: Path, settings: Settings) -> Iterator[Problem]:
    faults = {
        "logo": settings.logo and check_image(profiles, settings.logo, LOGO),
        "css": settings.css and check_file(profiles, settings.css, (".css",)),
    }
    for field, fault in faults.items():
        if fault:
            yield Problem(str(settings_file(profiles)), (field,), fault)


def check_file(profiles: Path, name: str, endings: tuple[str, ...]) -> str | None:
    file = asset_file(profiles, name)
    if "://" in name:
        return "pages load nothing from other hosts; put a copy in the profiles folder"
    if leads_outside(file, profiles):
        return f"{OUTSIDE}, and write its path from that folder, like images/ann.png"
    # The ending of what a link leads to counts too: records hold addresses and private titles.
    if not {file.suffix.lower(), file.resolve().suffix.lower()} <= set(endings):
        return f"this file's name must end in {', '.join(endings)}"
    if file.stat().st_size > LARGEST_ASSET:
        return f"larger than {LARGEST_ASSET >> 20} MiB; make it smaller"
    return None
