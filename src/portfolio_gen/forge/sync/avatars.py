"""People's pictures. A missing or broken one is no reason for a sync to fail."""

from urllib.parse import quote

import httpx

from portfolio_gen.forge.api.errors import ForgeError, HostError, TryAgain
from portfolio_gen.forge.api.reader import Reader
from portfolio_gen.records.files.images import AVATAR, clean_image


def read_avatar(reader: Reader, login: str) -> bytes | None:
    """Re-encoded; empty if there is none to be had; None if a later run should ask again.

    It comes from the forge's own hosts only, and not from a service such as Gravatar.
    """
    url = httpx.URL(f"{reader.home}/{quote(login, safe='')}.png", params={"size": AVATAR.width})
    host = url.netloc.decode()
    pictures = "avatars.githubusercontent.com" if host == "github.com" else f"avatars.{host}"
    try:
        return clean_image(reader.client.send(url, also=(host, pictures)).content, ".jpg", AVATAR)
    except (TryAgain, HostError):
        return None
    except (ForgeError, ValueError):
        return b""
